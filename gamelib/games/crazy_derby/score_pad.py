"""The score pad for a real table. The sums, the opener and the end all come from the rules."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import cast
from urllib.parse import unquote

from gamelib.engine import UserError, fields
from gamelib.engine.french import capital, counted, listed
from gamelib.engine.record import clean_name, protect
from gamelib.panels import board
from gamelib.panels.markup import Input, alert, button, folded, form, lines, note, para, row, text
from gamelib.panels.panel import OpenPanel, Typed
from gamelib.panels.presenter import Presenter

from .deck import ANIMAL, COPIES, LOSERS, VALUE
from .rules import Rules
from .story import NAMES

VERSION, MAX_ROUNDS = 1, 100
WINNABLE = Counter(ANIMAL[card] for card in COPIES.elements() if card not in LOSERS)


@dataclass(frozen=True)
class Round:
    won: tuple[tuple[int, ...], ...]  # Per player, how many cards of each animal.
    last: int | None = None  # Who laid the last card; asked only if it breaks a tie.


@dataclass(frozen=True)
class Model:
    names: tuple[str, ...] = ()
    rounds: tuple[Round, ...] = ()
    editing: str = "noms"  # "noms", a round's number, or nothing.
    typed: tuple[tuple[str, str], ...] = ()
    message: str = ""


class ScorePad(OpenPanel[Model]):
    title = "La feuille de marque"
    purpose = "Note les cartes gagnées à chaque manche : la feuille fait les comptes."
    recall = "Retrouver une feuille récente"
    start = Model()

    def __init__(self, presenter: Presenter) -> None:
        self.sheet, self.game = presenter.sheet, cast(Rules, presenter.game)

    def act(self, model: Model, action: str, typed: Typed) -> Model:
        rounds = list(model.rounds)
        match action.split():
            case ["noms"]:
                return self._named(model, typed)
            case ["corriger", what]:
                return replace(model, editing=what)
            case ["manche", number]:
                won = [
                    " ".join(typed.get(f"{seat}-{a}") or "0" for a in VALUE)
                    for seat in range(len(model.names))
                ]
                entry = self._round([fields.Field(name, line) for name, line in zip(model.names, won)])
                rounds[int(number) - 1 : int(number)] = [entry]
            case ["supprimer", number]:
                del rounds[int(number) - 1 : int(number)]
            case ["dernier", seat]:
                rounds[-1] = replace(rounds[-1], last=int(seat))
            case ["effacer"]:
                return Model(model.names)
        if len(rounds) > MAX_ROUNDS:
            raise UserError(f"La feuille est limitée à {MAX_ROUNDS} manches.")
        return replace(model, rounds=tuple(rounds), editing="")

    def replaces(self, model: Model, action: str) -> bool:
        verb, _, number = action.partition(" ")
        if verb == "manche":
            return int(number) <= len(model.rounds)
        return verb in ("supprimer", "effacer") or (verb == "noms" and bool(model.rounds))

    def summary(self, model: Model) -> str:
        if not model.rounds:
            return f"{listed(model.names)} : aucune manche" if model.names else ""
        scores = ", ".join(f"{name} {total}" for name, total in zip(model.names, self._totals(model.rounds)))
        return f"{counted(len(model.rounds), 'manche')} : {scores}"

    def _named(self, model: Model, typed: Typed) -> Model:
        given = [clean_name(typed.get(f"nom{seat}", "")) for seat in range(len(NAMES))]
        names = tuple(name for name in given if name)
        self.game.start(len(names))
        if model.rounds and len(names) != len(model.names):
            raise UserError("On ne change pas le nombre de joueurs en cours de partie.")
        return replace(model, names=names, editing="")

    def _round(self, entries: list[fields.Field]) -> Round:
        won = tuple(tuple(entry.numbers(range(100))) for entry in entries)
        if wrong := [entry for entry, counts in zip(entries, won) if len(counts) != len(VALUE)]:
            raise wrong[0].error("il faut un nombre par animal.")
        for animal, counts in zip(VALUE, zip(*won)):
            if sum(counts) > WINNABLE[animal]:
                raise UserError(
                    f"Cela fait {counted(sum(counts), animal)} en tout, mais le paquet n'en a que "
                    f"{WINNABLE[animal]}, Star comprise (règle D1). Recomptez les piles."
                )
        return Round(won)

    def _points(self, entry: Round) -> list[int]:
        return [self.game.points(tuple(Counter(dict(zip(VALUE, won))).elements())) for won in entry.won]

    def _totals(self, rounds: tuple[Round, ...]) -> list[int]:
        return [sum(column) for column in zip(*map(self._points, rounds))]

    def view(self, model: Model) -> str:
        typed = dict(model.typed)
        if model.editing == "noms":
            names = [*model.names, *[""] * len(NAMES)]
            boxes = (
                Input(f"nom{n}", NAMES[n], typed.get(f"nom{n}", names[n])).html() for n in range(len(NAMES))
            )
            ask = "Qui joue ? Commence par le plus jeune, puis continue dans le sens du jeu."
            return lines(
                para(ask, "gl-goal"), alert(model.message), form("noms", "Valider les prénoms", *boxes)
            )
        over = bool(model.rounds) and self.game.decided(self._totals(model.rounds))
        number = int(model.editing or len(model.rounds) + 1)
        return lines(
            self._table(model),
            self._next(model),
            alert(model.message),
            "" if over and not model.editing else self._entry(model, number, typed),
            row(button("corriger noms", "Corriger les prénoms", "gl-quiet")),
            folded("Nouvelle partie", row(button("effacer", "Effacer toutes les manches"))),
        )

    def _table(self, model: Model) -> str:
        if not model.rounds:
            return ""

        def line(head: str, cells: list[int]) -> str:
            return f'<tr><th scope="row">{head}</th>{"".join(f"<td>{cell}</td>" for cell in cells)}</tr>'

        names = "".join(f'<th scope="col">{text(name)}</th>' for name in model.names)
        numbers = range(1, len(model.rounds) + 1)
        return lines(
            f'<table class="gl-table"><tr><th scope="col">N°</th>{names}</tr>',
            *(line(str(number), self._points(entry)) for number, entry in zip(numbers, model.rounds)),
            line("Total", self._totals(model.rounds)) + "</table>",
            row(*(button(f"corriger {n}", f"Corriger la manche {n}", "gl-quiet") for n in numbers)),
        )

    def _next(self, model: Model) -> str:
        names, rounds = model.names, model.rounds
        if not rounds:
            return self._says("info", f"{names[0]} ouvre la première manche.", "D3")
        ends = [n for n in range(1, len(rounds) + 1) if self.game.decided(self._totals(rounds[:n]))]
        if ends:
            totals = self._totals(rounds[: ends[0]])
            ranks = self.game.ranks(self.game.new_round(tuple(totals), 0)._replace(over=True)) or ()
            best = [name for name, rank in zip(names, ranks) if rank == 1]
            extra = (
                f" Elle s'arrête à la manche {ends[0]} : supprime les suivantes." if rounds[ends[0] :] else ""
            )
            return self._says("good", f"La partie est finie : victoire de {listed(best)} !{extra}", "D17")
        tied, last = self.game.openers(self._totals(rounds), self._points(rounds[-1])), rounds[-1].last
        settled = len({self.game.break_tie(tied, seat) for seat in range(len(names))}) == 1
        opens = ""
        if settled or last is not None:
            opener = names[self.game.break_tie(tied, last or 0)]
            opens = self._says("info", f"{opener} ouvre la manche {len(rounds) + 1}.", "D16")
        if settled:
            return opens
        ask = f"{listed(names[seat] for seat in tied)} sont à égalité. Qui a posé la dernière carte ?"
        buttons = (button(f"dernier {seat}", name, on=seat == last) for seat, name in enumerate(names))
        return lines(opens or note("info", "Il faut départager."), row(*buttons, label=ask))

    def _says(self, tone: str, sentence: str, rule: str) -> str:
        return note(tone, "", board.cited(self.sheet, [(sentence, rule)]))

    def _entry(self, model: Model, number: int, typed: dict[str, str]) -> str:
        known = model.rounds[number - 1].won if number <= len(model.rounds) else None
        players = []
        for seat, name in enumerate(model.names):
            values = [str(n or "") for n in known[seat]] if known else [""] * len(VALUE)
            boxes = (
                Input(f"{seat}-{a}", capital(a), typed.get(f"{seat}-{a}", v), counts=True).html()
                for a, v in zip(VALUE, values)
            )
            grid = "".join(boxes)
            players.append(
                f'<fieldset><legend>{text(name)}</legend><div class="gl-counts">{grid}</div></fieldset>'
            )
        undo = row(
            button("garder", "Ne rien changer"), button(f"supprimer {number}", "Supprimer cette manche")
        )
        return lines(
            para(f"Manche {number} : combien de cartes dans chaque pile ?", "gl-goal"),
            para("Une Star compte ici comme une seule carte de son animal."),
            form(f"manche {number}", "Noter la manche", *players),
            undo if known else "",
        )

    def dump(self, model: Model) -> str:
        named: list[tuple[str, object]] = [
            (f"nom {n}", protect(name)) for n, name in enumerate(model.names, 1)
        ]
        for number, entry in enumerate(model.rounds, 1):
            named.append((f"manche {number}", " / ".join(" ".join(map(str, won)) for won in entry.won)))
            named += [(f"dernier {number}", entry.last + 1)] if entry.last is not None else []
        return fields.join([("version", VERSION), *named])

    def load(self, text: str) -> Model:
        numbers = range(1, MAX_ROUNDS + 1)
        known = [
            *(f"nom {n}" for n in range(1, 6)),
            *(f"{w} {n}" for w in ("manche", "dernier") for n in numbers),
        ]
        named = fields.index(fields.versioned(fields.split(text), VERSION), known)
        if not named:
            return self.start
        typed = {f"nom{n}": unquote(named[key].value) for n, key in enumerate(known[:5]) if key in named}
        model, rounds = self._named(self.start, typed), []
        for number in (n for n in numbers if f"manche {n}" in named):
            field, last = named[f"manche {number}"], named.get(f"dernier {number}")
            if field.value.count("/") + 1 != len(model.names):
                raise field.error("il faut les cartes de chaque joueur, séparées par « / ».")
            entry = self._round([replace(field, value=part) for part in field.value.split("/")])
            rounds.append(
                replace(entry, last=last.number(range(1, len(model.names) + 1)) - 1 if last else None)
            )
        return replace(model, rounds=tuple(rounds))
