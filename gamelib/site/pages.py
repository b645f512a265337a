"""All that the site gets from the games: pages, files, and their place in the menu."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from gamelib import bundle
from gamelib.club import pack, session
from gamelib.club.home import Club
from gamelib.engine.french import listed
from gamelib.panels import board
from gamelib.panels.kit import AnyKit
from gamelib.panels.markup import SITE, lines, para, text
from gamelib.panels.questions import Questions
from gamelib.panels.quiz import askable, make_quiz

from . import reference
from .lessons import Notebook, finite_panel
from .reference import Reference, chips, heading, link

LAB = "labo"


@dataclass
class Content:
    club: Club
    kits: list[AnyKit]
    notebooks: dict[str, Notebook] = field(default_factory=dict)  # By their page's source path.
    pages: dict[str, str] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)
    nav: list[dict[str, Any]] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)

    @classmethod
    def gather(cls, club: Club, tell: Callable[[str], None]) -> "Content":
        content = cls(club, club.games.kits())
        for kit in content.kits:
            tell(f"{kit.sheet.title} : leçons, règles et papiers…")
            content._add_game(kit)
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
        self.pages[source := f"{folder}/index.md"] = html
        return {title: source}

    def _add_game(self, kit: AnyKit) -> None:
        reference.check(kit)
        name, notebooks = kit.sheet.name, self._run(kit.sheet.name)
        pages, lessons = Reference(kit, notebooks), [notebook for notebook in notebooks if notebook.is_lesson]
        tools = sorted(
            (n for n in notebooks if not n.is_lesson), key=lambda n: (not n.fold, n.title != "Jouer")
        )
        menu = [
            {
                "Apprendre": [
                    self._page(kit.sheet.title, name, _course(pages, lessons)),
                    *map(self._entry, lessons),
                ]
            },
            self._page("Règles", f"{name}/regles", pages.rules()),
            self._page("Litiges", f"{name}/litiges", pages.disputes()),
            *(self._entry(tool) for tool in tools if tool.fold),
            self._page("Séance", f"{name}/seance", self._session(kit)),
            *(
                [self._page("Points ouverts", f"{name}/points-ouverts", pages.open_points())]
                if kit.sheet.points or kit.sheet.slips
                else []
            ),
            *(self._entry(tool) for tool in tools if not tool.fold),
        ]
        self.nav.append({kit.sheet.title: menu})
        stale = [f"la leçon {n.name}" for n in notebooks if any(panel.contradicted for panel in n.panels)]
        stale += [f"le litige « {d.question} »" for d in kit.sheet.disputes if pages.overruled(d)]
        self.notices += [f"Une décision du club contredit {what} ; sa page le signale." for what in stale]

    def _session(self, kit: AnyKit) -> str:
        held = session.ready_made(self.club, kit)
        if gone := [block.rule for block in held.plan if block.rule and block.rule not in kit.sheet.rules]:
            self.notices.append(
                f"La séance n° 1 de {kit.sheet.title} parle encore de {listed(gone)}, que la fiche n'a plus. "
                f"Pour qu'elle suive la fiche, déplacez {session.folder(self.club, held.game, held.number)}."
            )
        files, folder = pack.session_files(self.club, kit, held), f"{kit.sheet.name}/seance"
        self.files |= {f"{folder}/{name}": content for name, (_, content) in files.items()}
        downloads = [
            f'<a {SITE}{folder}/{name}">{text(what)} ({name.rpartition(".")[2].upper()})</a>'
            for name, (what, _) in files.items()
        ]
        return lines(
            heading(1, f"Une séance de {kit.sheet.title} toute prête"),
            para(
                f"{held.minutes} minutes pour des débutants, sans rien installer. "
                f"C'est la séance n° {held.number}."
            ),
            chips(downloads, "gl-index"),
            para(
                "La salle n'a pas de réseau ? Enregistrez le projecteur sur une clé USB. "
                "Il se pilote aux flèches, ou à la télécommande."
            ),
            chips(
                [
                    f'<a download {SITE}{folder}/projecteur.html">Enregistrer le projecteur</a>',
                    link("club", "Préparer sa propre séance"),
                ]
            ),
            heading(2, "Le déroulé"),
            pack.plan_html(kit, held),
        )

    def game_cards(self) -> str:
        return chips(map(_card, self.kits), "gl-cards")

    def session_links(self) -> str:
        return chips(
            link(f"{kit.sheet.name}/seance", f"Séance toute prête : {kit.sheet.title}") for kit in self.kits
        )

    def dispute_links(self) -> str:
        return chips(
            link(f"{kit.sheet.name}/litiges", f"Litiges : {kit.sheet.title}", "gl-strong")
            for kit in self.kits
        )

    def credits(self) -> str:
        return lines(*(para(kit.sheet.credit) for kit in self.kits))


def _card(kit: AnyKit) -> str:
    sheet = kit.sheet
    examples = [rule.example for rule in sheet.rules.values() if kit.playable and rule.example.position]
    return lines(
        "<div>",
        kit.picture(board.illustration(kit, examples[0])) if examples else "",
        heading(3, sheet.title),
        para(f"{sheet.audience}."),
        chips([link(sheet.name, f"Apprendre {sheet.title}", "gl-strong")]),
        "</div>",
    )


def _course(pages: Reference, lessons: Sequence[Notebook]) -> str:
    kit, top = pages.kit, heading(1, f"Apprendre {pages.sheet.title}")
    if not lessons:
        questions = make_quiz(kit, "cours", askable(kit), 8)
        quiz = finite_panel(Questions(kit, questions, "quiz")) if questions else ""
        return lines(top, pages.glance(), chips([pages.link("regles", "Lire les règles", "gl-strong")]), quiz)
    steps = (
        f'<li data-lesson="{n.folder}" '
        f'data-keys="{" ".join(panel.key for panel in n.panels)}">{link(n.folder, n.title)}</li>'
        for n in lessons
    )
    return lines(
        top,
        para(f"{pages.sheet.audience}. {pages.sheet.goal}"),
        chips([link(lessons[0].folder, "Commencer", "gl-strong gl-resume")]),
        '<ol class="gl-map">',
        *steps,
        "</ol>",
        para("Les exercices réussis sont retenus sur cet appareil seulement, sans compte."),
    )
