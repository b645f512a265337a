"""Positions and records as people type and save them."""

import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gamelib
from gamelib.cli import main

from .support import games, plain

RECORD = "jeu: crazy-derby\nmain 1: éléphant chien-star; main 2: coq\ncoups: chien-star +éléphant coq\n"


@pytest.mark.parametrize(
    ("name", "typed", "clean"),
    [
        ("trouble", "ROUGE\xa0: 05,  a2 ;\r\n\r\nJaune\u202f:8 ; DE : 3 ;", "rouge: 5 A2; jaune: 8; dé: 3"),
        ("trouble", "\ufeffde\u0301: 3; jaune:; rouge: A 2, m", "rouge: A2; jaune: M; dé: 3"),
        (
            "trouble",
            "rouge: A1 A2 A3 A4; bleu: M; jaune: M",
            "rouge: A1 A2 A3 A4; bleu:; jaune:; arrivés: rouge; trait: bleu",
        ),
        (
            "crazy-derby",
            'Main1 : chien star, ELEPHANT; main 2: Coq "Star"',
            "main 1: chien-star éléphant; main 2: coq-star",
        ),
        (
            "crazy-derby",
            "main 1: chien « Loser » coq – star; scores: 3, 4",
            "main 1: chien-loser coq-star; scores: 3 4",
        ),
    ],
)
def test_typed_positions_read_like_clean_ones(name, typed, clean):
    game = gamelib.load(name)
    assert game.parse(typed) == game.parse(clean)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("trouble", "rouge: 1 2 3 4 5; jaune: M", "5 piquets"),
        ("trouble", "rouge: 5; jaune: 5", "sur la case 5"),
        ("trouble", "rouge: A1 A1; jaune: M", "sur la case A1"),
        ("trouble", "rouge: 29; jaune: M", "de 1 à 28"),
        ("trouble", "rouge: 5", "2 à 4 joueurs"),
        ("trouble", "rouge: 5; jaune: M; dé: 7", "de 1 à 6"),
        ("trouble", "rouge: 5; jaune: M; trait: bleu", "Bleu ne joue pas"),
        ("trouble", "rouge: 5; jaune: M; ROUGE: 6", "deux fois"),
        ("trouble", "rouge: 5; jaune: M; arrivés: rouge", "4 piquets dans l'Arrivée"),
        ("trouble", "rouge: 5\njaun: M", "Ligne 2 : champ inconnu « jaun » : est-ce plutôt « jaune » ?"),
        ("trouble", "rouge 5", "deux-points"),
        (
            "crazy-derby",
            "main 1: coq\nmain 2: elefant",
            "Ligne 2, champ « main 2 » : « elefant » : est-ce plutôt « éléphant » ?",
        ),
        ("crazy-derby", f"main 1: {'chameau ' * 6}; main 2: chameau chameau", "8 cartes « chameau »"),
        ("crazy-derby", "main 1: coq; table 2: chameau chameau-star", "déjà arrivé"),
        ("crazy-derby", f"main 1: {'coq ' * 7}; main 2: coq", "plus de 6 cartes"),
        ("crazy-derby", "main 1: coq; table 2: coq-loser", "Loser sort du jeu"),
        ("crazy-derby", "main 1: coq; main 3: coq; scores: 0 0", "2 joueurs"),
        ("crazy-derby", "main 1: coq; scores: 120 3", "déjà finie"),
        ("crazy-derby", "main 1: coq; main 2:; trait: 2", "main est vide"),
    ],
)
def test_impossible_and_unreadable_positions_name_their_cause(name, text, cause):
    with pytest.raises(gamelib.NotationError) as error:
        gamelib.load(name).parse(text)
    assert cause in plain(error.value)


@pytest.mark.parametrize("name", games().presenters())
@settings(max_examples=400)
@given(data=st.data())
def test_parsers_raise_nothing_but_notation_errors(name, data):
    game = gamelib.load(name)
    names = [*game.field_names, *game.options, "coups", "joueurs", "version", "nom 1", "places", "graine"]
    values = [*game.move_names, *game.field_names, "oui", "?", "-", "0", "1", "2", "100", "²", "9" * 5000]
    value = st.lists(st.sampled_from(values) | st.text(max_size=3), max_size=4).map(" ".join)
    changes = data.draw(st.dictionaries(st.sampled_from(names), value, max_size=3))
    sound = [rule.example.position for rule in game.rules if ":" in rule.example.position]
    base = dict(part.split(":") for part in data.draw(st.sampled_from(sound)).replace("; ", ";").split(";"))
    text = "; ".join(f"{key}: {v}" for key, v in (base | changes).items()) + data.draw(
        st.just("") | st.text()
    )
    try:
        state = game.parse(text)
    except gamelib.NotationError:
        pass
    else:
        assert game.parse(game.format(state)) == state
        assert bool(game.moves(state)) == (game.ranks(state) is None)
        for move in game.moves(state):
            after, _ = game.play(state, move)
            assert game.moves(after) or game.ranks(after)
    with contextlib.suppress(gamelib.NotationError):
        gamelib.read_record(f"jeu: {name}\n{text}")


def check(tmp_path, capsys, data):
    (tmp_path / "partie.txt").write_bytes(data)
    status = main(["check", str(tmp_path / "partie.txt")])
    return status, plain("".join(capsys.readouterr()))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\n\n"])
def test_check_reads_files_as_they_are_saved(tmp_path, capsys, encoding, newline):
    status, said = check(tmp_path, capsys, RECORD.replace("\n", newline).encode(encoding))
    assert status == 0
    assert "3 coups" in said and "main 1: éléphant éléphant; table 1: chien-star; table 2: coq" in said


@pytest.mark.parametrize(
    ("text", "status", "said"),
    [
        ("JEU : Crazy Derby\njoueurs : 2\ncoups : + Chien Star, +coq\n+coq", 0, "3 coups"),
        (
            "jeu: trouble; rouge: 5 8; jaune: 11\ncoups: d3 8\ncoups: d2 M",
            1,
            "Coup 4 « M » refusé par la règle T4",
        ),
        ("jeu: trouble; rouge: A1; jaune: M; coups: d1 A1", 1, "T12"),
        ("jeu: trouble; finish_pegs_move: oui; rouge: A1; jaune: M; coups: d1 A1", 0, "rouge: A2"),
        (
            "jeu: trouble; joueurs: 2\ncoups: d3 pase",
            2,
            "Ligne 2, champ « coups » : « pase » : est-ce plutôt « passe »",
        ),
        ("jeu: trouble; joueurs: 2; rouge: 5", 2, "pas les deux"),
        ("jeu: trouble; joueurs: 9", 2, "de 2 à 4"),
        ("jeu: trouble; coups: d3", 2, "point de départ"),
        ("jeu: trouble; version: 3; joueurs: 2; neuf: oui", 2, "plus récente"),
        ("jeu: échecs; joueurs: 2", 2, "Jeu inconnu"),
        ("", 2, "« jeu »"),
        pytest.param("jeu: trouble; joueurs: 2; coups: " + "d1 " * 400_000, 2, "1 Mo", id="too big"),
    ],
)
def test_check(tmp_path, capsys, text, status, said):
    result = check(tmp_path, capsys, text.encode())
    assert result[0] == status and said in result[1]


def test_check_refuses_a_picture(tmp_path, capsys):
    status, said = check(tmp_path, capsys, b"\x89PNG\0\0\0")
    assert status == 2 and "pas du texte" in said


def test_check_names_a_missing_file(tmp_path, capsys):
    assert main(["check", str(tmp_path / "absent.txt")]) == 2
    assert "introuvable" in capsys.readouterr().err


def test_a_saved_record_writes_every_option_and_keeps_names():
    game = gamelib.load("trouble", play_on=False)
    record = gamelib.Record(game, game.start(players=2), ("d3",), names=("Zoé; 100%", "<b>: x"))
    assert all(f"{option}: " in str(record) for option in game.options)
    assert gamelib.read_record(str(record)) == record
