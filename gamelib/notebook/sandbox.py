"""Reading a game's engine, and changing one of its rules."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from markupsafe import Markup

from gamelib.engine import NotationError, UserError, examples, readings
from gamelib.engine.errors import known
from gamelib.engine.french import counted
from gamelib.engine.game import AnyGame
from gamelib.engine.record import Record
from gamelib.engine.words import Example
from gamelib.lab import variant
from gamelib.lab.comparison import Measured, questions
from gamelib.lab.guard import guarded
from gamelib.lab.variant import Variant
from gamelib.panels.markup import lines
from gamelib.panels.play.match_model import HUMAN
from gamelib.panels.presenter import Presenter
from gamelib.panels.tryout import Tryout, cover
from gamelib.storage.club import Club
from gamelib.templates import piece
from gamelib.templates.prose import illustrated

from .experiment import Experiment, Following, Simulation, TrialMatch, holding
from .listing import listing, marked_pieces
from .shown import Figure, Shown, charted, pictured
from .widget import PanelWidget, python

THE_SHEET = "La règle de la fiche"
MOST_GAMES = 100_000


class Sandbox:
    """A game to read and to tinker with. A variant is a subclass of its `Rules`, or an instance of one."""

    def __init__(self, name: str) -> None:
        self._club = Club()
        self._game = illustrated(self._club.games.game(name))

    @property
    def Rules(self) -> type[Variant]:
        """The class that a variant extends, overriding some of the engine's pieces or options.

        Its docstring says the rule in French, with `{valeur}` for its class attribute of that name, which
        `MyRule(valeur=4)` sets. It refuses a move with a sentence: `raise self.refuse("…")`.
        """
        return variant.base_for(self._game.presenter.kit.engine)

    def reading(self, point: str, number: int = 2) -> Variant:
        """One of the listed readings of an open point, as a variant."""
        points = self._game.sheet.points
        words = points[known(point, points, "Point ouvert inconnu")].reading(number)
        game = readings.following(self._game.presenter.by_the_sheet, {point: number})
        made: Variant = type("Reading", (self.Rules, type(game)), {"__doc__": words})(**game.options)
        return made

    def source(self, rule: str) -> Shown:
        """A rule in French, then the code that decides it. A piece that is first another rule's is named."""
        sheet = self._game.sheet
        stated = sheet.rules[known(rule, sheet.rules, "Règle inconnue")]
        pieces = marked_pieces(self._game.presenter.kit.engine, rule)
        homes = {piece: vars(piece)["rules"][0] for piece in pieces}
        shown = [piece for piece in pieces if homes[piece] == rule] or pieces
        elsewhere = {piece.__name__: homes[piece] for piece in pieces if piece not in shown}
        code = listing(shown)
        passage = partial(piece, "notebook/parts.html", "source", stated, elsewhere)
        return Shown(
            lines(f"{rule} : {stated.title}", stated.statement, code),
            passage(python(code)),
            markdown=passage(Markup(f"\n```python\n{code}\n```\n")),
        )

    def try_moves(self, position: str, moves: str = "", *variants: object) -> Shown:
        """The table before and after these moves, and what happened: by the sheet, then by each variant."""
        presenter = self._game.presenter
        games = [variant.narrated(variant.checked(given, self.Rules)) for given in variants]
        with guarded():
            usual = self._tried(presenter.by_the_sheet, position, moves)
            others = [self._tried(game, position, moves) for game in games]
            figures = [Figure(presenter.picture(usual.opening), "Avant" if moves else "")]
            if moves:
                figures.append(self._after(usual, "Après, selon la fiche" if others else "Après"))
                figures += [self._after(tried, "Après, avec la variante") for tried in others]
            remarks = dict.fromkeys(filter(None, (_remark(tried, usual) for tried in others)))
        told = (lines(figure.caption, *figure.sentences) for figure in figures[1:])
        return pictured(lines(position, *told), figures, *remarks)

    def _tried(self, game: AnyGame, position: str, moves: str) -> Tryout:
        """A position is read by the sheet's rules, so that every variant starts from the same."""
        presenter = self._game.presenter
        state = examples.position(game if "joueurs" in position else presenter.by_the_sheet, position)
        start = Tryout.at(presenter, state, game)
        return start.seen(numbered=True, near=0).play(examples.split_moves(game, str(moves)))

    def _after(self, tried: Tryout, caption: str) -> Figure:
        sentences = []
        for attempt in tried.attempts:
            said = dict.fromkeys(
                event.sentence(tried.opening.names, self._game.sheet) for event in attempt.events
            )
            sentences += [f"Coup refusé. {words}" if attempt.refused else words for words in said]
        return Figure(self._game.presenter.picture(tried.scene), caption, sentences)

    def play(
        self, rules: object = None, *, position: str = "", players: int = 0, level: str = ""
    ) -> Experiment:
        """A match against the computer, under a variant or else the club's rules. It is not saved.

        From a `position`, the reader has the seat whose turn it is. `level` names an opponent.
        """
        presenter = self._game.presenter
        game = reader = presenter.for_matches
        if rules is not None:
            game = variant.narrated(variant.checked(rules, self.Rules))
            reader = presenter.by_the_sheet
            presenter = _presenting(presenter, game)
        with guarded():
            start = (
                examples.position(reader, position) if position else game.start(players or game.players[0])
            )
        seats = [self._level(level)] * len(game.names(start))
        seats[game.seat(start)] = HUMAN
        table = Tryout.at(presenter, start).seen(numbered=True).opening
        figure = Figure(presenter.picture(table) if position else cover(self._game))
        match = TrialMatch(presenter, Record(game, start, seats=tuple(seats)))
        still = pictured(f"Une partie contre l'ordinateur. {position}".strip(), [figure])
        return holding(still, PanelWidget(match, self._club))

    def _level(self, level: str) -> str:
        """By default, the first that does better than chance."""
        levels = [*self._game.presenter.levels]
        return known(level, levels, "Niveau inconnu") if level else levels[:2][-1]

    def measure(self, *variants: object, games: int = 300, players: int = 0, level: str = "") -> Experiment:
        """Simulates the sheet's rule and each variant, with a progress bar and a stop.

        It charts a game's length, the first player's wins and, given `Kit.standings`, the changes of leader.
        """
        presenter = self._game.presenter
        usual = presenter.by_the_sheet
        players = len(usual.names(usual.start(players or usual.players[0])))
        if type(games) is not int or not 2 <= games <= MOST_GAMES:
            raise UserError(f"Il faut un nombre de parties entre 2 et {MOST_GAMES}, pas {games!r}.")
        level = self._level(level)
        opponents = (presenter.levels[level],) * players
        trials = {THE_SHEET: Measured(presenter.kit, usual, opponents)}
        for number, given in enumerate(variants, 1):
            game = variant.checked(given, self.Rules)
            name = variant.title(game)
            trials[f"{name} ({number})" if name in trials else name] = Measured(
                presenter.kit, game, opponents
            )

        def draw(tallies: Any) -> Shown:
            played = counted(tallies[THE_SHEET].games, "partie")
            how = f"Chaque règle est jouée sur {played}, entre {players} ordinateurs de niveau « {level} »."
            return charted([*questions(tallies, players)], how)

        return Simulation(lines("Simulation.", *trials), trials, games, draw)

    def follow(self, control: Any, work: Callable[[Any], object]) -> Experiment:
        """An ipywidgets slider or menu, over what `work` gives for its value: a try, a match or a measure."""
        return Following(control, work)

    def check(self, rules: object, *tests: Sequence[str], hint: str = "") -> Shown:
        """Says kindly whether a variant meets a challenge, and never fails for a wrong answer.

        A test is a position, moves, and the fields expected afterwards. `!5` is a move to be refused.
        """
        game = variant.narrated(variant.checked(rules, self.Rules))
        for number, test in enumerate(tests, 1):
            example = Example(*test)  # type: ignore[arg-type]
            with guarded():
                tried = self._tried(game, example.position, example.moves)
                fault = _fault(tried, example)
                if fault:
                    figures = [Figure(self._game.presenter.picture(tried.opening), "Avant")]
                    figures.append(self._after(tried, "Après, avec ta règle"))
                    verdict = f"Ce défi reste à relever. Dans l'essai n° {number} sur {len(tests)}, {fault}"
                    return pictured("", figures, verdict, *([f"Un indice : {hint}"] if hint else []))
        return pictured("", [], f"Bravo, défi réussi ! Ta règle passe les {len(tests)} essais.")


def _remark(tried: Tryout, usual: Tryout) -> str:
    if (tried.state, tried.line) == (usual.state, usual.line):
        return (
            "Les deux règles donnent le même résultat : soit la variante n'agit pas dans cette position, "
            "soit son code ne change rien."
        )
    try:
        tried.game.parse(tried.game.format(tried.state))
    except NotationError as error:
        return f"À vérifier : la variante mène à une position que la fiche n'admet pas. {error}"
    return ""


def _fault(tried: Tryout, example: Example) -> str:
    game = tried.game
    for wanted, attempt in zip(examples.split_moves(game, example.moves), tried.attempts):
        if wanted != str(attempt):
            return f"le coup « {attempt.move} » devrait être {'permis' if attempt.refused else 'refusé'}."
    reached = game.write(tried.state)
    for name, field in examples.stated(game, example.then).items():
        if sorted(game.words(field.value)) != sorted(game.words(reached.get(name, ""))):
            return (
                f"on attend « {name}: {field.value} », et ta règle donne « {name}: {reached.get(name, '')} »."
            )
    return ""


def _presenting(presenter: Presenter, game: Variant) -> Presenter:
    """One that tells the variant's events before a plain move, and does not quote a rule as if unchanged."""
    kit = presenter.kit
    changed = variant.changed_rules(game)
    own = [f"{id}.{variant.OWN}" for id in changed]
    highlights = [*kit.highlights[:-1], " ".join(own), *kit.highlights[-1:]]
    rules = {
        id: replace(rule, statement=f"{rule.statement} Mais tu joues avec « {variant.title(game)} »")
        for id, rule in presenter.sheet.rules.items()
        if id in changed
    }
    told = type("Kit", (type(kit),), {"highlights": highlights, "sequels": [*kit.sequels, *own]})
    return Presenter(told, replace(presenter.sheet, rules={**presenter.sheet.rules, **rules}))
