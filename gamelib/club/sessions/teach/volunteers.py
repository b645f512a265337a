"""The sessions for those who will explain a game or referee it. Any game gets both, from its own words."""

from collections.abc import Sequence
from dataclasses import replace

from gamelib.engine.examples import has_a_refusal
from gamelib.panels.presenter import ClubGame
from gamelib.panels.quiz import refereeing
from gamelib.rich.text import blocks
from gamelib.sheet.model import WrittenQuestion

from .model import HOSTS, REFEREES, Audience, Part, Pitch, Slide, Teach, Topic

CASE = "cas:"
SOURCE = "source:"
LONG = 70  # Minutes.
METHOD = (
    "On ne touche plus à rien.",
    "Chacun dit ce qu'il a vu.",
    "L'arbitre donne le verdict, puis la règle.",
)
FEEDBACK = (
    "Celui qui écoute fait le débutant : il ne devine rien, et chronomètre.",
    "Après chaque essai : une réussite, puis une seule chose à changer.",
)


def _listing(heading: str, lines: Sequence[str], say: str, do: str = "") -> Topic:
    body = blocks("\n".join(f"- {line}" for line in lines))
    return (Slide(" ".join(lines), say=say, do=do, heading=heading, body=body),) if lines else ()


def _for_hosts(pitch: Pitch) -> dict[str, Topic]:
    welcome = "Quelqu'un s'arrête à votre table : dans deux minutes, il doit jouer. Je vous montre."
    table = (
        "Installez cette table avant la séance. Asseyez un volontaire en face de vous, et les autres autour. "
        "Dites-lui chacune des étapes qui suivent, le jeu en main."
    )
    topics = {
        "expliquer:accueil": (Slide("Deux minutes pour donner envie de jouer.", say=welcome),),
        "expliquer:modele": (
            replace(pitch.table, heading="La table à préparer", do=table),
            *(replace(step, heading=f"Étape {n} · {step.heading}") for n, step in enumerate(pitch.steps, 1)),
        ),
        "expliquer:plus-tard": _listing(
            "À garder pour plus tard",
            [one.text for one in pitch.later],
            "Qui a été tenté d'en parler ? Attendez que le cas arrive sur la table.",
        ),
        "expliquer:erreurs": _listing(
            "Les erreurs à guetter",
            [one.text for one in pitch.mistakes],
            "Restez pour les premiers tours. Corrigez d'une phrase, sans prendre les pièces.",
        ),
        "expliquer:fin": (
            Slide(
                "Qui tient une table à la prochaine soirée ?",
                say="Votre fiche est aussi sur le site, à la page du jeu.",
                do="Relevez les grilles d'écoute, pour remplir la page « Qui sait quoi ».",
            ),
        ),
    }
    rounds = (
        "Par deux. L'un explique avec la fiche, l'autre coche la grille. Puis on échange.",
        "On change de partenaire. Cette fois, on explique sans regarder la fiche.",
        "On change encore. Celui qui écoute a cinq ans, et ne sait pas lire.",
        "Dernier essai. Celui qui écoute est pressé, et coupe la parole une fois.",
    )
    topics |= {
        f"expliquer:essai-{n}": (Slide(words, heading=f"Essai {n}"),) for n, words in enumerate(rounds, 1)
    }
    asking = "Dites cette phrase comme un mauvais animateur. La salle trouve le défaut."
    for n, flaw in enumerate(pitch.flaws):
        topics[f"faute:{n}"] = (replace(flaw, heading="Qu'est-ce qui cloche ?", do="" if n else asking),)
    return topics


def _hosts(pitch: Pitch) -> Audience:
    flaws = tuple(f"faute:{n}" for n in range(len(pitch.flaws)))
    debrief = ("expliquer:plus-tard", "expliquer:erreurs")

    def pairs(name: str, n: int, title: str, shortest: int) -> Part:
        say = "Refaites la table du modèle avant chaque essai." if n == 1 else ""
        return Part(
            name, title, (f"expliquer:essai-{n}",), shortest=shortest, say=say, watch=FEEDBACK * (n == 1)
        )

    parts = (
        Part(
            "accroche",
            "Le modèle",
            ("expliquer:accueil", "expliquer:modele"),
            frozenset({"expliquer:accueil"}),
        ),
        Part("cas", "Une mauvaise explication", flaws, frozenset(flaws[1:])),
        pairs("explication", 1, "On explique, avec la fiche", 0),
        Part("cas-2", "Ce qu'on garde pour plus tard", debrief, frozenset(debrief), 30),
        pairs("explication-2", 2, "On explique, sans la fiche", 30),
        pairs("explication-3", 3, "On explique à un enfant", 60),
        pairs("explication-4", 4, "On explique à un pressé", 90),
        Part("quiz", "Les questions des débutants"),
        Part(
            "jeu", "On joue", say="À chaque table, l'un de vous lance la partie, comme un soir d'ouverture."
        ),
        Part("fin", "Le mot de la fin", ("expliquer:fin",), shortest=25),
    )
    prepare = (
        "Si possible, une boîte par paire. Sinon, les paires d'une table expliquent à tour de rôle.",
        "Répétez une fois le modèle, montre en main.",
    )
    return Audience(
        parts, prepare, "Sautez le quiz, puis la partie. Ne raccourcissez pas les essais par deux."
    )


def _asked(case: WrittenQuestion, answer: str, heading: str) -> Topic:
    slide = Slide(case.text, answer, case.why, heading=heading, rules=(case.rule,), example=case.example)
    return (replace(slide, image=case.image, reveal=not has_a_refusal(case.example), debated=True),)


def _for_referees(game: ClubGame) -> dict[str, Topic]:
    sheet = game.sheet
    decided = [f"Le club a tranché. {made.summary}" for made in sheet.decisions[:2]]
    topics = {
        "arbitre:methode": _listing(
            "Trancher un litige",
            METHOD,
            "Pour chaque cas, mettez-vous d'accord à votre table, et trouvez la règle sur votre feuille.",
        ),
        "arbitre:sources": _listing(
            "D'où vient la réponse ?",
            [
                "De la fiche des règles : elle vaut partout.",
                "D'une décision du club : elle vaut chez nous.",
                "Personne n'a tranché : l'arbitre propose, et le note pour le club.",
            ],
            " ".join(["Dites toujours dans lequel des trois cas on est.", *decided]),
        ),
        "arbitre:fin": (
            Slide(
                "Le verdict, la règle, et d'où elle vient.",
                say="L'épreuve se repasse seul, sur le site, à la page du jeu.",
                do="Gardez les litiges restés sans réponse : le club pourra les trancher.",
            ),
        ),
    }
    for id, case in refereeing.cases(game).items():
        answer = f"{case.right.rstrip('.')}. C'est la règle « {sheet.rules[case.rule].title} »."
        topics[CASE + id] = _asked(case, answer, "Le verdict, puis la règle")
    for id, source in refereeing.sources(sheet).items():
        topics[SOURCE + id] = _asked(source, f"{source.right}.", "La fiche, le club, ou personne ?")
    return topics


def _referees(game: ClubGame, topics: Sequence[str]) -> Audience:
    cases, sources = (
        refereeing.worked([id for id in topics if id.startswith(kind)]) for kind in (CASE, SOURCE)
    )
    later = [*cases[7:], *(f"litige:{dispute.id}" for dispute in game.sheet.disputes[:4]), "fiche:doutes"]

    def pause(name: str, title: str, shown: Sequence[str], sure: int = 0, shortest: int = 0) -> Part:
        return Part(name, title, tuple(shown), frozenset(shown[sure:]), shortest)

    watch = (
        "L'arbitre cite la règle, et dit d'où elle vient.",
        "Notez les litiges que personne ne sait trancher.",
    )
    refereed = "Celui qui vient de jouer arbitre le suivant. Une fois chacun, tentez exprès un coup interdit."
    parts = (
        Part("accroche", "Le rôle de l'arbitre", ("arbitre:methode", "arbitre:sources")),
        pause("cas", "Premiers litiges", [*cases[:2], *sources[:3]], sure=1),
        Part("jeu", "On joue, avec un arbitre", say=refereed, watch=watch),
        pause(
            "cas-2",
            "Quand deux règles se croisent" if game.sheet.cases else "D'autres cas",
            [*cases[2:7]] or ["fiche:doutes"],
            shortest=30,
        ),
        Part(
            "jeu-2",
            "On reprend",
            shortest=30,
            say="Reprenez la partie. Cette fois, contestez un coup permis.",
        ),
        pause("cas-3", "Les derniers litiges", later, shortest=LONG),
        Part(
            "jeu-3", "La revanche", shortest=LONG, say="Changez de table, pour une autre partie.", afresh=True
        ),
        Part("quiz", "L'épreuve"),
        Part("fin", "Le mot de la fin", ("arbitre:fin",)),
    )
    return Audience(
        parts, (), "Sautez les écrans facultatifs. Gardez l'épreuve : elle dit qui peut arbitrer."
    )


def with_volunteers(teach: Teach, game: ClubGame) -> Teach:
    topics = _for_hosts(teach.pitch) | _for_referees(game)
    audiences = {HOSTS: _hosts(teach.pitch), REFEREES: _referees(game, [*topics])}
    return replace(teach, topics={**teach.topics, **topics}, audiences={**teach.audiences, **audiences})
