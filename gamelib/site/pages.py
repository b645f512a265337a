"""All that the site gets from the games: pages, files, and their place in the menu."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

from markupsafe import Markup

from gamelib.engine.french import fold, listed
from gamelib.notebook.fragments import Fragment, cell_piece
from gamelib.notebook.layout import lay_out
from gamelib.notebook.outline import path_of
from gamelib.notebook.sheet_course import SheetCourse
from gamelib.notebook.shown import Illustration
from gamelib.panels.lessons.self_test import SelfTest
from gamelib.panels.presenter import ClubGame
from gamelib.panels.quiz.selection import askable
from gamelib.rich.pictures import THUMBNAIL, Album
from gamelib.sheet.keys import ENTRIES, HEAD
from gamelib.sheet.model import WANTED
from gamelib.storage.club import Club, logo_album
from gamelib.templates import piece, render
from gamelib.templates.prose import Prose, illustrated

from . import reference, training
from .lessons import Notebook, PageTables
from .offline import CLUB_PICTURES
from .published import Published
from .reference import Reference
from .shelf import MANY, ShelfEntry

LAB = "labo"


@dataclass
class Content:
    club: Club
    games: list[ClubGame]
    published: Published
    notebooks: dict[str, Notebook] = field(default_factory=dict)  # By their page's source path.
    pages: dict[str, str] = field(default_factory=dict)
    files: dict[str, Callable[[], bytes]] = field(default_factory=dict)  # Made when called.
    nav: list[dict[str, Any]] = field(default_factory=list)
    backstage: list[dict[str, Any]] = field(default_factory=list)  # The menu of what players do not need.
    notices: list[str] = field(default_factory=list)
    boxes: dict[str, ShelfEntry] = field(default_factory=dict)
    banner: str = ""
    logo: str = ""  # Its address.

    @classmethod
    def gather(cls, club: Club, tell: Callable[[str], None]) -> "Content":
        content = cls(club, club.games.all(), Published(club))
        content.notices += club.games.strays().values()
        for game in content.games:
            tell(f"{game.sheet.title} : leçons, règles et papiers…")
            content._add_game(game)
        content.backstage.append(
            {"Laboratoire": [content._entry(notebook) for notebook in content.published.run(LAB)]}
        )
        content._add_club()
        if not club.settings.address:
            content.notices.append(
                "Les papiers n'ont pas de QR code : il manque l'adresse du site, à la page « Club »."
            )
        return content

    def _prose(self, album: Album) -> Prose:
        return Prose(album, lambda picture: f"@/{CLUB_PICTURES}/{picture.file}")

    def _take_pictures(self, prose: Prose, whose: str) -> None:
        self.files |= {
            f"{CLUB_PICTURES}/{file}": partial(bytes, picture.data) for file, picture in prose.shown.items()
        }
        self.notices += [f"{whose} : {problem}" for problem in prose.problems]

    def _add_club(self) -> None:
        settings = self.club.settings
        prose = self._prose(logo_album(self.club.folder))
        logo = prose.picture(settings.logo, side=THUMBNAIL)
        self.banner = piece("site/parts.html", "banner", settings, logo)
        self.logo = "".join(f"{CLUB_PICTURES}/{file}" for file in prose.shown)
        self._take_pictures(prose, "Le logo du club")
        self.notices += self.published.left_out()

    def _entry(self, notebook: Notebook) -> dict[str, str]:
        source = f"{notebook.folder}/index.ipynb"
        self.notebooks[source] = notebook
        self.files[f"{notebook.folder}/{notebook.download}"] = notebook.file
        return {notebook.title: source}

    def _page(self, title: str, folder: str, html: str) -> dict[str, str]:
        self.pages[source := f"{folder}/index.md"] = str(html)
        return {title: source}

    def _add_game(self, game: ClubGame) -> None:
        reference.check(game)
        name = game.sheet.name
        has_points = game.sheet.points or game.sheet.slips or game.sheet.rulings
        taken = ["regles", "litiges", "seance", *(["points-ouverts"] if has_points else [])]
        notebooks = self.published.run(name, taken)
        folders = [notebook.folder for notebook in notebooks]
        prose = self._prose(Album(game.sheet.folders))
        game = illustrated(game, prose)
        pages = Reference(game, notebooks, prose)
        lessons = [n for n in notebooks if n.is_lesson]
        for quiz in (
            panel for notebook in notebooks for panel in notebook.panels if isinstance(panel, SelfTest)
        ):
            quiz.steps = pages.steps  # Those of the lessons as they have just run.
        has_a_course = game.on_screen or f"{name}/cours" in folders
        told = None if has_a_course else SheetCourse(game, prose)
        path = path_of([*(told.lessons() if told else ()), *(notebook.lesson for notebook in lessons)])
        has_a_match = f"{name}/jouer" in folders
        box = ShelfEntry(game.sheet, pages.cover(), path, has_a_match)
        self.boxes[name] = box
        others = sorted((n for n in notebooks if not n.is_lesson), key=lambda n: n.title != "Jouer")
        tools = [n for n in others if n.fold]
        course = [self._page("Le cours", told.page, _sheet_course(told, box))] if told else []
        course += map(self._entry, lessons)
        points = pages.open_points() if has_points else ""
        for_the_club = training.Training(self.club, game, self.files, has_a_match)
        # A club's notebook of the same name keeps its address.
        pitch = "" if f"{name}/expliquer" in folders else for_the_club.pitch(prose)
        test = "" if f"{name}/epreuve" in folders else training.referee_test(game, box)
        self.notices += for_the_club.notices()
        menu = [
            self._page("Page du jeu", name, _front_page(game, box, tools, bool(points), bool(test))),
            self._page("Règles", f"{name}/regles", pages.rules()),
            self._page("Un doute\xa0?", f"{name}/litiges", pages.disputes()),
            *([{"Apprendre": course}] if course[1:] else course),
            *map(self._entry, tools),
            *([self._page("Points ouverts", f"{name}/points-ouverts", points)] if points else []),
            *([self._page("Expliquer en deux minutes", f"{name}/expliquer", pitch)] if pitch else []),
            *([self._page(training.TEST, f"{name}/epreuve", test)] if test else []),
            {"Séances": [self._page(*page) for page in for_the_club.sessions()]},
        ]
        about_code = [self._entry(n) for n in reversed(others) if not n.fold]
        self.backstage += [{game.sheet.title: about_code}] if about_code else []
        self.nav.append({game.sheet.title: menu})
        self._take_pictures(prose, game.sheet.title)
        self._remark_on(game, notebooks, pages)

    def _remark_on(self, game: ClubGame, notebooks: Sequence[Notebook], pages: Reference) -> None:
        sheet = game.sheet
        lacks = [what for what in sheet.lacks if what != WANTED["length"]]
        if lacks:
            self.notices.append(f"{sheet.title} : il manque {listed(lacks)}.")
        if sheet.unplaced:
            self.notices.append(
                f"{sheet.title} : il reste des passages à ranger, publiés tels quels sous les règles."
            )
        if not game.on_screen and "position" in str(self.club.games.own_values(sheet.name)).split("'"):
            self.notices.append(f"{sheet.title} n'a pas de moteur : ses positions ne sont pas dessinées.")
        self.notices += [
            f"{sheet.title} : la question « {one.text} » attend d'être relue, à la page « Décisions »."
            for one in sheet.questions
            if sheet.awaiting(one) and (one.own or not game.on_screen)
        ]
        stale = [
            f"la leçon « {n.title} »" for n in notebooks if any(panel.contradicted for panel in n.panels)
        ]
        stale += [f"le litige « {d.question} »" for d in game.sheet.disputes if game.sheet.overruling(d)]
        stale += [
            f"l'exemple du litige « {d.question} »"
            for d in game.sheet.disputes
            if pages.contradicting(d.example) and not game.sheet.overruling(d)
        ]
        self.notices += [
            f"{game.sheet.title} : la décision « {made.question} » est publiée, "
            "mais les parties à l'écran ne la suivent pas."
            for made in game.sheet.decisions
            if made.off_screen
        ]
        self.notices += [
            f"Une décision du club contredit {what} ; sa page dit la décision." for what in stale
        ]

    @cached_property
    def blocks(self) -> dict[str, str]:
        """What a page of `docs/` can ask for, with `<!-- gamelib: name -->`."""
        boxes = sorted(self.boxes.values(), key=lambda box: fold(box.sheet.title))
        return {
            "jeux": render("site/shelf.html", boxes=boxes, many=len(boxes) >= MANY),
            "club": self.banner,
            "coulisses": render(
                "site/backstage.html", notebooks=[*self.notebooks.values()], boxes=self.boxes
            ),
            "rubriques": piece("site/parts.html", "keys", HEAD, ENTRIES),
            "crédits": piece("site/parts.html", "credits", [box.sheet for box in boxes]),
        }


def _sheet_course(course: SheetCourse, box: ShelfEntry) -> str:
    """As its notebook would show it. Not running one keeps a hundred sheets quick to build."""
    tables = PageTables()
    parts = [
        Fragment(Markup(one.html))
        if isinstance(one, Illustration)
        else Fragment(tables.panel(one), one.key, one.teaches)
        for one in course.shown()
    ]
    steps = lay_out(course.sheet.title, parts, True, box.setting(course.page))
    return cell_piece("remembered", course.page, steps + tables.shared())


def _front_page(
    game: ClubGame, box: ShelfEntry, tools: Sequence[Notebook], has_points: bool, has_a_test: bool
) -> str:
    tables = PageTables()
    return render(
        "site/game.html",
        box=box,
        tools=sorted(
            (tool for tool in tools if tool.title != "Jouer"), key=lambda tool: tool.name, reverse=True
        ),
        quiz=tables.panel(SelfTest(game, {})) + tables.shared() if askable(game) and not box.path else "",
        has_points=has_points,
        has_a_test=has_a_test,
    )
