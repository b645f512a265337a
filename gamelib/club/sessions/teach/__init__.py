"""How a game is taught: as its `animation.toml` says, and for all that this leaves out, from its sheet."""

from dataclasses import replace

from gamelib.panels.presenter import ClubGame
from gamelib.sheet.tables import TomlTable, saved_as

from .file import written_over, written_pitch
from .model import CASES, CHILDREN, HOSTS, TURN, Audience, Teach
from .plain import plain_teach
from .volunteers import with_volunteers

MOST_OWN = 3


def teach_of(game: ClubGame) -> Teach:
    paths = (saved_as(folder / "animation.toml") for folder in reversed(game.sheet.folders))
    files = [TomlTable.read(path) for path in paths if path.exists()]
    teach = plain_teach(game)
    for top in files:  # The hosts' session is made from the pitch, and a file may then change that session.
        teach = replace(teach, pitch=written_pitch(top.section("expliquer"), teach.pitch, game))
    teach = with_volunteers(teach, game)
    for top in files:
        teach = written_over(teach, top, game)
    # What the club added to one of our games is what it argues about: the latest disputes, then its rules.
    own = [entry.replace("s.", ":", 1) for entry in game.sheet.own]
    topics = [*(id for id in reversed(own) if id.startswith("litige")), *own]
    first = [*dict.fromkeys(topics)][:MOST_OWN]
    audiences = {
        level: _opening_on(first[: {CHILDREN: 1, HOSTS: 0}.get(level)], one)
        for level, one in teach.audiences.items()
    }
    return replace(teach, audiences=audiences)


def _opening_on(topics: list[str], audience: Audience) -> Audience:
    """In its first pause. The latest dispute is shown whatever the time."""
    parts = list(audience.parts)
    for n in sorted(
        range(len(parts)),
        key=lambda n: (parts[n].kind != CASES or parts[n].shortest > 0, parts[n].kind != TURN),
    )[:1]:
        part = parts[n]
        sure = {topic for topic in topics[:1] if topic.startswith("litige")}
        new = [topic for topic in topics if topic not in part.topics]
        parts[n] = replace(part, topics=(*new, *part.topics), optional=(part.optional | set(new)) - sure)
    return replace(audience, parts=tuple(parts))
