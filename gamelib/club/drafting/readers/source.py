"""What any reader gives."""

from dataclasses import dataclass, field

from gamelib.engine import UserError
from gamelib.engine.french import quote
from gamelib.rich.pictures import KEPT, prepared

STRUCK = "Un passage barré"
EQUATION = "Une équation"
GAP = " [formule à recopier] "  # Without it, the sentence around an equation would read as whole.


@dataclass
class Source:
    text: str = ""  # Where the file knows its headings, lists and tables, they come as Markdown.
    pictures: dict[str, bytes] = field(default_factory=dict)  # By the name that the text gives them.
    left_out: list[str] = field(default_factory=list)
    pages: int = 0  # Of a PDF.
    margins: list[str] = field(default_factory=list)  # Headers and footers: no rule, but perhaps a title.

    def leave_out(self, what: str, words: str) -> None:
        if words.strip():
            self.left_out.append(f"{what} : {quote(' '.join(words.split()))}")

    def keep_picture(self, data: bytes) -> str:
        """Gives its name, or nothing if it cannot be read."""
        try:
            picture = prepared(data, KEPT)
        except UserError:
            self.left_out.append("Une image illisible")
            return ""
        self.pictures[picture.file] = picture.data
        return picture.file
