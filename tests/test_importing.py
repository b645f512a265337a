"""Sheets as people really have them: one file for each kind of fault, then others of the same kinds."""

import re
import tomllib

import pytest
import typst

from gamelib.cli import main
from gamelib.club.drafting import readers
from gamelib.club.drafting.draft import draft
from gamelib.engine import UserError
from gamelib.engine.french import fold, slug

from .support import FIXTURES, games, plain
from .test_rich import photo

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


def drafted(data, name=""):
    return draft(name, readers.read(data if isinstance(data, bytes) else data.encode()))


def rules(made):
    return {rule["titre"]: plain(rule["texte"].replace("**", "")) for rule in made.rules}


@pytest.mark.parametrize("kind", ["docx", "odt", "pdf", "html"])
def test_one_sheet_reads_alike_from_word_and_from_what_libreoffice_makes_of_it(kind):
    """It has a header, facts in a table, struck-out words, a resumed list, merged cells and a shop."""
    made = drafted((DRAFTS / f"marche.{kind}").read_bytes())
    assert [made.head[key] for key in ("titre", "joueurs", "age", "duree")] == [
        "Le Marché aux épices",
        "2 à 5 joueurs",
        7,
        "45 minutes",
    ]
    assert [*map(plain, made.head["contenu"])] == ["48 cartes Épice", "20 pièces d'or", "1 dé"]
    setup, turn, sale, _, _ = rules(made).values()
    assert setup.startswith("Chaque joueur reçoit 5 cartes et trois pièces")
    assert "à l'étape 4. 3. Vendre" in turn and "| trois | 5 |" in sale
    left_out = " ".join(made.left_out)
    assert all(words in left_out for words in ("six", "sept", "Trois Ponts", "Où acheter"))
    assert not re.search("Trois Ponts|euros|interdite", str([made.head, made.rules]))


@pytest.mark.parametrize("file", ["marche-en-colonnes.pdf", "marche-justifie.pdf"])
def test_justified_columns_are_read_one_after_the_other(file):
    found = rules(drafted((DRAFTS / file).read_bytes()))
    first, _, third, *_, last = found
    assert [first, third, last] == ["Mise en place", "La vente", "Fin de la partie"]
    assert "il vole une carte à son voisin de gauche, sans la regarder. Il est interdit" in found["Le voleur"]


@pytest.mark.parametrize(
    ("opening", "expected"),
    [
        ("Nb de joueurs : 2-6\nÂge : 7 ans et +\nDurée : 1h30", ("2 à 6 joueurs", 7, "1 h 30")),
        ("2-4 j. / 10+ / 20'", ("2 à 4 joueurs", 10, "20 minutes")),
        ("3 joueurs ou plus, de 7 à 77 ans, un quart d'heure", ("3 joueurs ou plus", 7, "15 minutes")),
        ("Il se joue à deux. Une partie dure une vingtaine de minutes.", ("2 joueurs", None, "20 minutes")),
        ("Pour 2 joueurs, retirez dix cartes du jeu. À partir de 9 ans, ajoutez le loup.", (None,) * 3),
        ("Ce jeu plaît depuis 50 ans et plus. Chacun a 3 minutes pour mimer.", (None,) * 3),
        ("2 à 4 joueurs\n\nIl se joue de 2 à 6 joueurs.", (None,) * 3),
    ],
)
def test_a_fact_is_read_in_its_short_forms_and_asked_when_it_is_uncertain(opening, expected):
    made = drafted(f"Le Loup\n\n{opening}\n\nTour de jeu\nOn pioche.", "Le Loup")
    assert tuple(map(made.head.get, ("joueurs", "age", "duree"))) == expected
    assert any(expected) or any(made.hints.values())


def test_the_volunteer_is_shown_the_sentence_of_an_uncertain_fact(home, capsys):
    main(["new", "Radis", "--from", str(DRAFTS / "01-invented-fact.txt")])
    told = plain(capsys.readouterr().out)
    assert "À vous de dire l'âge" in told and "il y a 30 ans" in told and "Pas trouvé" not in told


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("Celui qui pioche le loup marque alors\n-2 points, et rejoue.", "marque alors -2 points"),
        ("On distribue toutes les cartes, puis on en retire\n1. Elle reste cachée.", "en retire 1. Elle"),
        ("À son tour, le joueur doit faire ceci\n1. Piocher.\n2. Poser.", "ceci\n\n1. Piocher.\n2. Poser."),
        ("On a le choix :\n\tpiocher une carte\n\tpasser son tour", "- piocher une carte\n- passer"),
        ("Au choix :\n\tpiocher une carte de la pile\n\t\trouge : on la garde", "pile\n   - rouge : on"),
        ("On pioche, puis on en pose une\n\n  – 1 –\n\n\fautre.\n\nPage 2/2", "on en pose une autre."),
        ("On pioche" + " " * 190_000 + "vite.", "On pioche vite."),
        ("Chacun reçoit ~~six~~ cinq [cartes](https://a.example).", "Chacun reçoit cinq cartes."),
    ],
    ids=lambda words: words[:30],
)
def test_lines_are_joined_only_where_a_margin_cut_them(lines, expected):
    assert expected in drafted(f"Loup\n\nTour de jeu\n{lines}", "Loup").rules[0]["texte"]


def test_a_choice_of_actions_is_never_taken_for_the_steps_of_a_turn():
    assert "tour" not in drafted("Tour de jeu\nOn choisit une action :\n- piocher ;\n- poser.", "x").head


def test_a_page_with_no_landmarks_loses_its_site_and_keeps_its_rules():
    made = drafted(
        '<body class="has-sidebar"><div id="top"><a href="/">Accueil</a> <a href="/j">Jeux</a></div>'
        '<div class="content"><h1>Le Loup</h1><h2>Tour de jeu</h2><ol start="3"><li>Piocher.<li>Poser.</ol>'
        "<table><tr><td colspan=2>Carte<td>Points<tr><td>Loup<td>gris<td>2</table></div>"
        '<div class="cookie-notice">Acceptez nos cookies.</div><div id="comments"><p>Super jeu !</div>'
    )
    assert rules(made) == {
        "Tour de jeu": "3. Piocher. 4. Poser. | Carte | Carte | Points | |---|---|---| | Loup | gris | 2 |"
    }
    assert len(made.left_out) == 3


def test_a_photo_of_a_sheet_is_told_what_to_do():
    with pytest.raises(UserError, match=r"aucun texte à lire.*téléphone"):
        readers.read(photo((80, 60)))


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        (
            "## Tour\nOn joue.\n## Crédits\nUn joueur peut emprunter.\n## Du même auteur\nLe Loup.",
            ["Tour", "Crédits"],
        ),
        (
            "Décompte\nVase = 3 pts\nFaux = -2 pts\nLe plus riche gagne un bonus de quatre points à la fin",
            ["Décompte"],
        ),
        (
            "## Dans cette fiche\nTout.\n## Emprunter un outil\nC'est payant.\n## Emprunter ce jeu\nIci.",
            ["Emprunter un outil"],
        ),
        (
            "<html><center><b>X</b></center>Un jeu.<hr>Tour de jeu<br>On joue.<p>Les points<br>Un par loup.",
            ["Tour de jeu", "Les points"],
        ),
        ("Comment jouer : on pose.\nQui gagne ? Le premier qui a fini.", ["Comment jouer", "Qui gagne ?"]),
        (
            "<meta charset=utf-8><header><h1>Site</h1></header><main><h1>X</h1><h2>Fin</h2><p>Vite.</main>",
            ["Fin"],
        ),
    ],
)
def test_a_heading_is_told_from_what_only_looks_like_one(text, titles):
    assert [*rules(drafted(text, "X"))] == titles


def test_headers_that_alternate_and_a_lone_pages_footer_stay_out():
    pages = (
        "On avance d'une case, puis on pose un animal sur une #pagebreak() colline libre. #pagebreak() Fin."
    )
    header = "context if calc.odd(here().page()) [Éditions du Héron] else [Livret de la Crue]"
    assert "sur une colline libre." in str(
        drafted(typst.compile(f"#set page(header: {header})\n= Tour\n{pages}".encode()), "X").rules
    )
    assert "Fiche" not in str(
        drafted(typst.compile(b"#set page(footer: [Fiche 12, page 1])\n= Tour\nOn joue."), "X").rules
    )


def test_a_blogs_sharing_line_is_no_rule_and_its_reading_time_no_length_of_play():
    made = drafted("# X\n4 min de lecture\n## Tour\nOn joue.\n\nPartager : Facebook.\n## Fin\nVite.", "X")
    assert rules(made) == {"Tour": "On joue.", "Fin": "Vite."} and not made.hints["duree"]
    assert "Facebook" in str(made.left_out)


def test_a_ruled_table_in_a_pdf_keeps_its_wrapped_and_merged_cells():
    table = """#table(columns: (auto, 2cm, auto), align: horizon, inset: 3pt,
        [*Carte*], [*Points en fin de partie*], [*Bonus*],
        table.cell(rowspan: 2)[Loup], [2], [un], [1], [#strike[deux] trois])"""
    assert rules(drafted(typst.compile(f"= Décompte\nVoici.\n{table}\nOn compte.".encode()), "X")) == {
        "Décompte": "Voici. | Carte | Points en fin de partie | Bonus | |---|---|---| "
        "| Loup | 2 | un | | Loup | 1 | trois | On compte."
    }


@pytest.mark.parametrize("text", ["mot\n" * 10_001, "<html>" + "<p>mot</p>" * 20_001], ids=["text", "page"])
def test_a_file_past_the_limits_is_refused(text):
    with pytest.raises(UserError, match=r"trop (long|chargée) pour une fiche"):
        drafted(text)


def test_headings_that_run_into_their_paragraphs_make_rules_and_a_list_ends_at_its_margin():
    made = drafted(
        typst.compile(
            """#set page(width: 11cm)\n#set par(spacing: .65em)
= Port\nUn jeu de Maëlle Kervran\n== Tour de jeu
+ Lancez le dé.
+ En mer, piochez une carte. Au quai, posez devant vous jusqu'à trois cartes prises dans votre main.

Vous ne pouvez pas garder plus de six cartes en main à la fin de votre tour.\n== Règles spéciales
*Les récifs.* Si votre barque s'arrête sur un récif, vous y perdez une de vos cartes, au hasard.

*La tempête.* Sur un 6, déplacez le Phare.""".encode()
        )
    )
    assert [*rules(made)] == ["Tour de jeu", "Les récifs", "La tempête"]
    assert made.head["tour"][1].endswith("dans votre main.") and "Kervran" in made.head["credit"]
