"""Sheets as people really have them: one file for each kind of fault, then others of the same kinds."""

import re
import tomllib

import pytest

from gamelib.cli import main
from gamelib.engine.french import fold, slug

from .support import FIXTURES, games

DRAFTS = FIXTURES / "drafts"
EXPECTED = tomllib.loads((DRAFTS / "expected.toml").read_text("utf-8"))


def texts(value):
    if isinstance(value, dict):
        return [text for inner in value.values() for text in texts(inner)]
    return ["\n\n".join(value) if isinstance(value, list) else str(value)]


def paragraphs(sheet):
    written = texts(tomllib.loads(sheet.path.read_text("utf-8")))
    return [fold(part.replace("**", "")) for text in written for part in text.split("\n\n")]


@pytest.mark.parametrize("file", EXPECTED)
def test_each_kind_of_fault_is_drafted_as_the_file_says(home, file):
    expected = EXPECTED[file]
    assert main(["new", expected["name"], "--from", str(DRAFTS / file)]) == 0
    sheet = games().game(slug(expected["name"])).sheet
    numbers = [*map(int, re.findall(r"\d+", sheet.players))]
    found = {
        "title": sheet.title,
        "players": numbers and [numbers[0], numbers[-1]],
        "age": sheet.age,
        "minutes": int(sheet.length.removesuffix(" minutes") or 0),
    }
    assert {key: found[key] for key in found if key in expected} == {
        key: expected[key] for key in found if key in expected
    }
    fewest, most = expected.get("rules", (1, 9))
    assert fewest <= len(sheet.rules) <= most
    for words in expected.get("present", ()):
        assert any(fold(words) in part for part in paragraphs(sheet)), words
    for words in expected.get("absent", ()):
        assert not any(fold(words) in part.replace("\n", " ") for part in paragraphs(sheet)), words
