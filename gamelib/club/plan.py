"""A timed plan: what to say, what to show, and what to set up on the real board."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from gamelib.engine import NotationError, examples
from gamelib.engine.french import typeset
from gamelib.engine.sheet import Example, Rule
from gamelib.panels import board
from gamelib.panels.kit import Scene
from gamelib.panels.presenter import ClubGame, Presenter

CHILDREN = "enfants"
LEVELS = {
    "découverte": "Découverte : ils n'ont jamais joué",
    "confirmé": "Confirmé : ils jouent déjà",
    CHILDREN: "Enfants : ils ne lisent pas encore",
}
# For each length: minutes of welcome, how many rules, how many questions.
LENGTHS = {20: (2, 5, 4), 45: (3, 8, 8), 90: (5, 17, 12)}
MINUTES_PER_RULE, CLOSING = 2, 2


@dataclass(frozen=True)
class Block:
    minutes: int
    title: str
    say: tuple[str, ...]
    show: str
    rule: str = ""
    example: Example = field(default_factory=Example)


def rules_to_teach(taught: ClubGame, minutes: int, level: str, stress: Sequence[str]) -> list[str]:
    """The most useful first: beginners need the essentials, regulars the rules that get misread."""
    sheet = taught.sheet
    disputed = [m.rule for m in sheet.misreadings.values()] + [d.rule for d in sheet.disputes]
    usual = sorted(disputed, key=disputed.count, reverse=True) if level == "confirmé" else sheet.essentials
    return [*dict.fromkeys([*stress, *usual, *sheet.rules])][: LENGTHS[minutes][1]]


def make_plan(
    taught: ClubGame, minutes: int, level: str, rules: Sequence[str], questions: int
) -> tuple[Block, ...]:
    sheet = taught.sheet
    welcome = (f"Le but : {sheet.goal}", "Un tour de jeu : " + " ".join(sheet.turn))
    blocks = [Block(LENGTHS[minutes][0], "Accueil", welcome, "Le matériel, et l'écran de titre.")]
    blocks += [_teach(taught, rule, level) for rule in sheet.rules.values() if rule.id in rules]
    if questions:
        alone = "Chacun répond seul. Ce n'est pas un examen : les erreurs nous disent quoi réexpliquer."
        vote = "Levez la carte A, B ou C. Qui veut défendre sa réponse ?"
        blocks += [
            Block(
                questions,
                "Quiz sur papier",
                (alone,),
                "Distribuez le quiz, lisez-le aux plus jeunes, puis ramassez-le.",
            ),
            Block(
                (questions + 1) // 2,
                "Correction",
                (vote,),
                "Au projecteur : la question, le vote, puis la réponse.",
            ),
        ]
    if (left := minutes - CLOSING - sum(block.minutes for block in blocks)) > 0:
        play = "Jouez, en annonçant chaque coup à voix haute. En cas de doute, cherchez dans l'aide-mémoire."
        blocks.append(Block(left, "On joue", (play,), "Un jeu et un aide-mémoire par table."))
    blocks.append(
        Block(
            CLOSING,
            "Pour finir",
            ("Quelle règle vous a le plus surpris ?",),
            "Chacun garde son aide-mémoire.",
        )
    )
    return tuple(
        Block(b.minutes, typeset(b.title), tuple(map(typeset, b.say)), typeset(b.show), b.rule, b.example)
        for b in blocks
    )


def _teach(taught: ClubGame, rule: Rule, level: str) -> Block:
    sheet, say = taught.sheet, [rule.statement]
    say += [f"Chez nous, par décision du club : {made.published}" for made in sheet.house_rules(rule.id)]
    disputes = [d for d in sheet.disputes if d.rule == rule.id and not sheet.departs(rule.id)]
    say += [f"Demandez : « {d.question} » {d.answer}" for d in disputes[: 3 if level == "confirmé" else 1]]
    show = f"L'écran {rule.id}."
    if rule.example.position:
        show += f" Sur la table, la carte de position {rule.id}."
    return Block(MINUTES_PER_RULE, f"{rule.id} · {rule.title}", tuple(say), show, rule.id, rule.example)


def scenes(presenter: Presenter, example: Example) -> tuple[Scene[Any], Scene[Any]]:
    """Before and after, as the club plays; as the sheet does, if the club's target rules the position out."""
    game = presenter.at_the_table
    try:
        examples.position(game, example.position)
    except NotationError:
        game = presenter.default
    return board.illustration(presenter, Example(example.position), game), board.illustration(
        presenter, example, game
    )


def staging(presenter: Presenter, example: Example) -> tuple[str, str, str]:
    """The position in words, what to play on it, and what comes of that."""
    before, after = scenes(presenter, example)
    moves = example.moves.split()[: len(examples.play(before.game, example).accepted)]
    told = board.told(presenter, before.game, before.state, moves)
    return typeset(presenter.kit.describe(before)), typeset(told), " ".join(map(str, after.events))
