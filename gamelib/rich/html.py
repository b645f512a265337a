"""From HTML to a sheet's Markdown: for a saved page, a document, and the workshop's text box."""

import re

from bs4 import Tag

BLOCKS = (
    "p",
    "div",
    "ul",
    "ol",
    "dl",
    "section",
    "article",
    "header",
    "blockquote",
    "center",
    "main",
    "figure",
    "hr",
    "pre",
    "address",
)
MOST_SPANNED = 50


def markdown(page: Tag) -> str:
    """Each element gives way to its text, from the inside out. A picture needs its `data-file`."""
    for words in page.find_all(string=True):
        words.replace_with("" if words.PREFIX else re.sub(r"[ \t\r\n]+", " ", words))
    for table in page.find_all("table"):
        if table.select("table, h1, h2, h3"):  # It only lays the page out.
            for part in [
                table,
                *(one for one in table.select("tr, td") if one.find_parent("table") is table),
            ]:
                part.name = "div"
    for table in page.find_all("table"):
        _unmerge(table)
    for numbered in page.find_all("ol"):
        number = _number(numbered, "start", 1) - 1
        for item in numbered.find_all("li", recursive=False):
            number = _number(item, "value", number + 1)
            item["data-mark"] = f"{number}."
    for tag in reversed(page.find_all(True)):
        tag.replace_with(_written(tag))
    return re.sub(r"\n\s*\n(?: (?! ))?", "\n\n", page.get_text()).replace("****", "").strip()


def _number(tag: Tag, attribute: str, default: int) -> int:
    value = str(tag.get(attribute))
    return int(value) if re.fullmatch(r"[0-9]{1,3}", value) else default


def _unmerge(table: Tag) -> None:
    """A merged cell is repeated in each place that it covers, so that every row reads alone."""
    rows = table.find_all("tr")
    grid: list[dict[int, str]] = [{} for _ in rows]
    for number, row in enumerate(rows):
        for cell in row.find_all(["td", "th"]):
            first = next(column for column in range(len(grid[number]) + 1) if column not in grid[number])
            columns = range(first, first + min(_number(cell, "colspan", 1), MOST_SPANNED))
            words = " ".join(markdown(cell).replace("|", "/").split())
            for covered in grid[number : number + _number(cell, "rowspan", 1)]:
                covered |= dict.fromkeys(columns, words)
    used = sorted({column for cells in grid for column, words in cells.items() if words})
    filled = [cells for cells in grid if any(cells.values())]
    lines = [f"| {' | '.join(cells.get(column, '') for column in used)} |" for cells in filled]
    lines[1:1] = ["|---" * len(used) + "|"] if lines else []
    caption = table.caption.get_text() if table.caption else ""
    table.string = "\n".join([caption, *lines])


def _written(tag: Tag) -> str:
    text = tag.get_text()
    if re.fullmatch("h[1-6]", tag.name):
        words = " ".join(text.replace("**", "").split())
        return words and f"\n\n{'#' * int(tag.name[1])} {words}\n\n"
    if tag.name in ("b", "strong") or re.search(r"font-weight: *(bold|[6-9]00)", str(tag.get("style"))):
        text = re.sub(r"\S(?:.*\S)?", r"**\g<0>**", text.replace("**", ""))
    match tag.name:
        case "img" if tag.get("data-file"):
            return f"\n\n![{tag.get('alt', '')}](<{tag['data-file']}>)\n\n"
        case "li" if text.strip():
            return f"{tag.get('data-mark', '-')} " + re.sub(r"\n+", "\n   ", text.strip()) + "\n"
        case "dt":
            return f"\n\n**{text.replace('**', '').strip().rstrip(' :')} :** "
        case "br":
            return "\n"
        case "p" if "gl-example" in tag.get_attribute_list("class") and "exemple" not in text[:10].lower():
            text = f"> {text}"
        case "table" | "ul" | "ol":
            text = re.sub(r"(?m)^ (?=[-|\d])", "", re.sub(r"\n\s*\n", "\n", text))
            return f"\n\n{text.strip()}\n\n"
    return f"\n\n{text.strip()}\n\n" if tag.name in BLOCKS else text
