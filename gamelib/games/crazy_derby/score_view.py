"""The score pad on the stage. The sums, the opener and the end all come from the rules."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import cast

from gamelib.engine.french import counted, listed, of
from gamelib.panels import citing
from gamelib.panels.markup import button, control, form, lines, row, text
from gamelib.panels.presenter import Presenter
from gamelib.panels.stage import Say, Stage, over, page, tool, why
from gamelib.sheet.inputs import Input

from .cards import card_icon
from .deck import VALUE
from .rules import Rules
from .score_sheet import PadModel, Round, Won

SEATS = ("Le plus jeune", "À sa gauche", "Troisième", "Quatrième", "Cinquième")


def _sums(rows: Iterable[list[int]]) -> list[int]:
    return [sum(column) for column in zip(*rows)]


class PadView:
    def __init__(self, presenter: Presenter) -> None:
        self.sheet = presenter.sheet
        self.game = cast(Rules, presenter.for_matches)

    def _points(self, won: Won) -> list[int]:
        return [self.game.points(tuple(Counter(dict(zip(VALUE, pile))).elements())) for pile in won]

    def totals(self, rounds: tuple[Round, ...]) -> list[int]:
        return _sums(self._points(entry.won) for entry in rounds)

    def stage(self, model: PadModel) -> Stage:
        stage = self._naming(model) if model.naming or not model.names else self._counting(model)
        return replace(stage, say=Say(model.message, tone="bad")) if model.message else stage

    def _naming(self, model: PadModel) -> Stage:
        names = [*model.names, *[""] * len(SEATS)]
        typed = dict(model.typed)
        boxes = (
            control(Input(f"nom{n}", label), typed.get(f"nom{n}", names[n])) for n, label in enumerate(SEATS)
        )
        ask = "Qui joue ? Commence par le plus jeune, puis suis le sens du jeu."
        back = tool("garder noms", "Annuler", "Annuler") if model.names else ""
        return Stage(ask, page(form("noms", "Valider les prénoms", *boxes)), controls_height=0, tools=back)

    def _counting(self, model: PadModel) -> Stage:
        number = model.number
        noted = range(1, len(model.rounds) + 1)
        corrections = [
            button(
                f"corriger {n}",
                f"Corriger la manche {n} ({', '.join(map(str, self._points(entry.won)))})",
                "gl-quiet",
            )
            for n, entry in zip(noted, model.rounds)
        ]
        again = button("effacer", "Nouvelle partie", "gl-quiet")
        menu = row(button("corriger noms", "Corriger les prénoms", "gl-quiet"), again)
        tools = over("Corriger", "Annuler", row(*corrections), self._table(model, 0)) if corrections else ""
        if model.rounds and self.game.decided(self.totals(model.rounds)) and not model.corrected:
            return Stage(
                "La partie est finie.",
                page(self._table(model, 0)),
                self._next(model),
                row(again),
                menu=menu,
                tools=tools,
            )
        if model.corrected:
            undo = (
                button("garder", "Ne rien changer"),
                button(f"supprimer {number}", "Supprimer cette manche"),
            )
            say = Say(f"Tu corriges la manche {number}.", over("Annuler", "Annuler", row(*undo)))
        else:
            say = self._next(model)
        if model.doubting:
            empty = listed(model.names[seat] for seat in model.uncounted)
            say = Say(
                f"Rien n'est compté pour {empty}.", button(f"manche {number} sûr", "C'est bien 0"), "bad"
            )
        following = (model.seat + 1) % len(model.names)
        buttons = row(
            button(f"joueur {following}", "Joueur suivant", "gl-main" if following else ""),
            button(f"manche {number}", "Noter la manche", "" if following else "gl-main"),
        )
        return Stage(
            f"Touche chaque carte de la pile {of(model.names[model.seat])}.",
            page(self._table(model, number)),
            say,
            lines(self._cards(model, number), buttons),
            longest_prompt=f"Touche chaque carte de la pile de {max(model.names, key=len)}.",
            where=f"Manche {number} · une Star se compte une fois",
            menu=menu,
            tools=tools,
        )

    def _table(self, model: PadModel, counting: int) -> str:
        """A column per player, so that all show on any phone. Its rows always add up to the total."""
        rounds = {n: self._points(entry.won) for n, entry in enumerate(model.rounds, 1)}
        if counting:
            rounds[counting] = self._points(model.counting)
        folded = [n for n in rounds if n != counting] if counting else []
        folded = folded if model.corrected else folded[:-1]  # The last one stays in view, to be checked.
        rows = {f"Manche {n}": points for n, points in rounds.items() if not (folded[1:] and n in folded)}
        if folded[1:]:
            rows = {
                f"Sans la n° {counting}" if model.corrected else f"Manches 1-{folded[-1]}": _sums(
                    rounds[n] for n in folded
                ),
                **rows,
            }
        rows["Total"] = _sums(rounds.values())
        heads = (
            button(f"joueur {seat}", name, on=seat == model.seat)
            if counting
            else f"<span>{text(name)}</span>"
            for seat, name in enumerate(model.names)
        )
        table = [
            '<table class="gl-table gl-pad"><tr><td></td>',
            *(f'<th scope="col">{h}</th>' for h in heads),
        ]
        for title, scores in rows.items():
            style = "gl-open" if title == f"Manche {counting}" else ""
            table += [
                f'</tr><tr class="{style}"><th scope="row">{title}</th>',
                *(f"<td>{n}</td>" for n in scores),
            ]
        return lines(*table, "</tr></table>")

    def _cards(self, model: PadModel, number: int) -> str:
        cards = []
        for animal, count in zip(VALUE, model.counting[model.seat]):
            which = f"{number} {model.seat} {animal}"
            more = button(
                f"plus {which}", counted(count, animal), "gl-piece gl-repeats", icon=card_icon(animal)
            )
            less = button(
                f"moins {which}",
                f"Ôter {self.sheet.nouns['un'][animal]}",
                "gl-token gl-repeats",
                icon="<b aria-hidden='true'>−</b>",
            )
            cards.append(lines("<div>", more, less, "</div>"))
        return lines('<div class="gl-counters">', *cards, "</div>")

    def _next(self, model: PadModel) -> Say:
        names = model.names
        rounds = model.rounds
        if not rounds:
            return self._says(f"{names[0]} ouvre la première manche.", "D3")
        ends = [n for n in range(1, len(rounds) + 1) if self.game.decided(self.totals(rounds[:n]))]
        if ends:
            totals = self.totals(rounds[: ends[0]])
            ranks = self.game.ranks(self.game.new_round(tuple(totals), 0)._replace(over=True)) or ()
            best = [name for name, rank in zip(names, ranks) if rank == 1]
            extra = (
                f" La partie s'arrête à la manche {ends[0]} : supprime les suivantes."
                if rounds[ends[0] :]
                else ""
            )
            return replace(self._says(f"Victoire {of(listed(best))} !{extra}", "D17"), tone="good")
        tied = self.game.openers(self.totals(rounds), self._points(rounds[-1].won))
        last = rounds[-1].last
        opens = f"{names[self.game.break_tie(tied, last or 0)]} ouvre la manche {len(rounds) + 1}."
        if len({self.game.break_tie(tied, seat) for seat in range(len(names))}) == 1:
            return self._says(opens, "D16")
        buttons = (button(f"dernier {seat}", name, on=seat == last) for seat, name in enumerate(names))
        ask = over("Départager", "Pourquoi", row(*buttons, label="Qui a posé la dernière carte ?"))
        return Say(
            f"{listed(names[seat] for seat in tied)} sont à égalité pour ouvrir la manche."
            if last is None
            else opens,
            ask,
        )

    def _says(self, sentence: str, rule: str) -> Say:
        return Say(sentence, why(citing.cited(self.sheet, [(self.sheet.rules[rule].statement, rule)])))
