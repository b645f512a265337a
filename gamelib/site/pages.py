"""All that the site gets from the games: pages, files, and their place in the menu."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

from markupsafe import Markup

from gamelib import bundle
from gamelib.club import compose, session
from gamelib.club.home import Club
from gamelib.club.pack import Pack
from gamelib.club.session import Session
from gamelib.engine.french import fold, listed
from gamelib.panels import board
from gamelib.panels.presenter import ClubGame
from gamelib.panels.quiz import askable
from gamelib.panels.self_test import SelfTest
from gamelib.templates import piece, render

from . import reference
from .lessons import Notebook, finite_panel
from .reference import Reference

LAB = "labo"


@dataclass
class Content:
    club: Club
    games: list[ClubGame]
    notebooks: dict[str, Notebook] = field(default_factory=dict)  # By their page's source path.
    pages: dict[str, str] = field(default_factory=dict)
    files: dict[str, Callable[[], bytes]] = field(default_factory=dict)  # Made when called.
    nav: list[dict[str, Any]] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)

    @classmethod
    def gather(cls, club: Club, tell: Callable[[str], None]) -> "Content":
        content = cls(club, club.games.all())
        for game in content.games:
            tell(f"{game.sheet.title} : leçons, règles et papiers…")
            content._add_game(game)
        content.nav.append({"Laboratoire": [content._entry(notebook) for notebook in content._run(LAB)]})
        if not club.settings.address:
            content.notices.append(
                "Les aide-mémoire n'ont pas de QR code : écrivez l'adresse du site dans club.toml."
            )
        return content

    def _run(self, folder: str) -> list[Notebook]:
        return [
            Notebook.run(name, path)
            for name, path in bundle.notebooks(self.club.games).items()
            if name.startswith(f"{folder}/")
        ]

    def _entry(self, notebook: Notebook) -> dict[str, str]:
        self.notebooks[source := f"{notebook.folder}/index.ipynb"] = notebook
        return {notebook.title: source}

    def _page(self, title: str, folder: str, html: str) -> dict[str, str]:
        self.pages[source := f"{folder}/index.md"] = str(html)
        return {title: source}

    def _add_game(self, game: ClubGame) -> None:
        reference.check(game)
        name, notebooks = game.sheet.name, self._run(game.sheet.name)
        pages, lessons = (
            Reference(game, notebooks),
            [notebook for notebook in notebooks if notebook.is_lesson],
        )
        tools = sorted(
            (n for n in notebooks if not n.is_lesson), key=lambda n: (not n.fold, n.title != "Jouer")
        )
        menu = [
            {
                "Apprendre": [
                    self._page(game.sheet.title, name, _course(game, notebooks)),
                    *map(self._entry, lessons),
                ]
            },
            self._page("Règles", f"{name}/regles", pages.rules()),
            self._page("Litiges", f"{name}/litiges", pages.disputes()),
            *(self._entry(tool) for tool in tools if tool.fold),
            {"Séance": self._sessions(game)},
            *(
                [self._page("Points ouverts", f"{name}/points-ouverts", pages.open_points())]
                if game.sheet.points or game.sheet.slips or game.sheet.rulings
                else []
            ),
            *(self._entry(tool) for tool in tools if not tool.fold),
        ]
        self.nav.append({game.sheet.title: menu})
        stale = [f"la leçon {n.name}" for n in notebooks if any(panel.contradicted for panel in n.panels)]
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
        self.notices += [f"Une décision du club contredit {what} ; sa page le signale." for what in stale]

    def _pack(self, game: ClubGame, held: Session, folder: str) -> Pack:
        pack = Pack(self.club, game, held)
        self.files |= {f"{folder}/{name}": partial(pack.make, name) for name in pack.files}
        return pack

    def _sessions(self, game: ClubGame) -> list[dict[str, str]]:
        """The page that offers them, then one for each audience."""
        sheet, home, held = game.sheet, f"{game.sheet.name}/seance", compose.first(self.club, game)
        if gone := [rule for rule in held.rules if rule not in sheet.rules]:
            self.notices.append(
                f"La séance n° 1 de {sheet.title} cite encore {listed(gone)}, que la fiche n'a plus. "
                f"Pour qu'elle suive la fiche, déplacez {session.folder(self.club, held.game, held.number)}."
            )
        folders = {level: f"{home}/{fold(level)}" for level in compose.READY_MADE}
        ready = {at: self._pack(game, compose.ready_made(game, level), at) for level, at in folders.items()}
        offer = render(
            "site/sessions.html", sheet=sheet, ready=ready, first=self._pack(game, held, home), home=home
        )
        return [
            self._page("Séance", home, offer),
            *(
                self._page(pack.order.title, at, render("site/session.html", pack=pack, folder=at, home=home))
                for at, pack in ready.items()
            ),
        ]

    @cached_property
    def blocks(self) -> dict[str, str]:
        """What a page of `docs/` can ask for, with `<!-- gamelib: name -->`."""
        sheets, part = [game.sheet for game in self.games], partial(piece, "site/parts.html")
        return {
            "jeux": part("game_cards", [(game.sheet, Markup(board.cover(game))) for game in self.games]),
            "litiges": part("game_links", sheets, "litiges", "Litiges", "gl-main"),
            "séances": part("game_links", sheets, "seance", "Séances toutes prêtes"),
            "crédits": part("credits", sheets),
        }


def _course(game: ClubGame, notebooks: Sequence[Notebook]) -> str:
    lessons = [notebook for notebook in notebooks if notebook.is_lesson]
    quiz = finite_panel(SelfTest(game, {})) if askable(game) and not lessons else ""
    for_children = next((n for n in notebooks if any(panel.kind == "petits" for panel in n.panels)), None)
    return render("site/course.html", sheet=game.sheet, lessons=lessons, quiz=quiz, for_children=for_children)
