"""The notebooks as `gamelib lab` opens them."""

import json
import re

import pytest
from playwright.sync_api import expect

from gamelib.club.drafting.scaffold import new_game
from gamelib.storage import progress
from gamelib.storage.club import Club

from ..support import FIXTURES, ROOT, Lab, eventually, pdf_text
from .checks import faults, violations
from .playing import MOVES, PHONE, button, finish_match, on_stage, press, press_and_wait

pytestmark = pytest.mark.thorough

LAPTOP = {"viewport": {"width": 1366, "height": 650}}


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    club = Club(tmp_path_factory.mktemp("club é"))
    new_game(club, "Oie", engine=False)
    new_game(club, "Course", engine=True)
    with Lab(club.folder) as started:
        yield started


def test_the_welcome_page_lists_everything_and_needs_no_kernel(open_page, lab):
    page = open_page(lab.printed)
    expect(page.get_by_role("heading", name="Bienvenue")).to_be_visible()
    assert "token" not in page.url and not lab.kernels()
    linked = set(page.eval_on_selector_all("main a", "links => links.map(a => a.getAttribute('href'))"))
    ours = {path.relative_to(ROOT / "notebooks").as_posix() for path in ROOT.glob("notebooks/*/*.ipynb")}
    in_jupyterlab = {name for name in ours if re.search("labo/|moteur|inventer", name)}
    ours = ours - in_jupyterlab | {f"/lab/tree/{name}?reset" for name in in_jupyterlab}
    assert linked >= {*ours, "course/1-premiere-partie.ipynb", "course/jouer.ipynb"}
    expect(page.locator("#oie")).to_contain_text("Relire les règles")
    expect(page.locator(".gl-notebook", has_text="Invente ta règle").first).to_contain_text(
        "Change une règle"
    )
    assert not faults(page)
    page.goto(lab.page("trouble/moteur"))
    expect(page.get_by_text("Coup refusé").first).to_be_visible()
    assert not lab.kernels()


def test_a_lesson_cannot_be_broken_and_keeps_its_place(open_page, lab):
    page = open_page(lab.page("accueil"), viewport=PHONE)
    page.get_by_role("link", name="Sur la piste").click(no_wait_after=True)
    expect(page.get_by_text("la page se prépare")).to_be_visible()
    expect(panel := on_stage(page)).to_be_in_viewport(ratio=1)
    before = (file := lab.club / "carnets/trouble/4-sur-la-piste.ipynb").read_bytes()
    panel.locator(".gl-words").dblclick()
    page.keyboard.type("xbdd")
    page.keyboard.press("ControlOrMeta+s")
    expect(panel).to_contain_text("Ton piquet avance")
    assert "import" not in page.inner_text("body") and not page.locator(".cm-editor").count()
    press(panel, "@suite", "3")
    expect(panel).to_contain_text("Bravo")
    assert not violations(page)
    page.reload()
    expect(panel).to_contain_text("Bravo")
    assert file.read_bytes() == before
    press(panel, "@suite")
    expect(panel).to_contain_text("Avec un 6")
    page.go_back()
    expect(panel).to_contain_text("Bravo")
    page.get_by_role("link", name="Quitter la leçon").click()
    expect(trouble := page.locator("#trouble")).to_contain_text("1 sur 7")
    expect(trouble.get_by_role("link", name="Reprendre")).to_have_attribute("href", re.compile("piste.*-2$"))
    trouble.get_by_role("button", name="Effacer").click()
    expect(trouble).not_to_contain_text("1 sur 7")
    trouble.get_by_role("button", name="Retrouver").click()
    expect(trouble).to_contain_text("1 sur 7")


def test_a_press_that_waits_for_the_kernel_counts_once(open_page, lab):
    page = open_page(lab.page("trouble/6-gagner") + "#etape-3", **LAPTOP)
    quiz = page.locator("#etape-3 .gamelib-panel")
    button(quiz, "A").click()
    # Both reach the kernel, which has moved on by the second: it would answer the next question.
    button(quiz, "suite").evaluate("next => { next.click(); next.dataset.act = 'A'; next.click(); }")
    expect(quiz).to_contain_text("2 sur 8")
    press_and_wait(quiz, button(quiz, "B"))
    expect(button(quiz, "suite")).to_be_visible()
    for action in ["suite", *["A", "suite"] * 6]:
        press_and_wait(quiz, button(quiz, action))
    quiz.get_by_role("link").first.click()
    expect(page).to_have_url(re.compile(r"/voila/render/trouble/[2-6]-[\w-]+.ipynb\?revoir#etape-\d"))
    page.get_by_role("link", name="Retour au quiz").click()
    expect(on_stage(page)).to_contain_text("Ton score")
    learnt = progress.of(Club(lab.club), "trouble")
    assert learnt.last == "trouble/6-gagner.ipynb"
    page.get_by_role("link", name="Quitter la leçon").click()
    expect(page.locator("#trouble .gl-next")).to_contain_text("Le grand quiz")
    page.goto(lab.page("trouble/reviser"))
    press(on_stage(page), "@suite")
    expect(page.locator(".gl-current")).to_have_attribute("data-teaches", learnt.missed[0])


def test_games_outlast_a_restart_on_another_port_and_their_controls_agree(open_page, lab):
    page = open_page(lab.page("crazy-derby/jouer"), **LAPTOP)
    panel = page.locator(".gamelib-panel")
    page.get_by_role("button", name="Joueurs et règles").click()
    page.get_by_label("Prénom").first.fill("Maé")
    page.get_by_text("Règles de la maison").click()
    page.locator("[name=target]").fill("35")
    page.locator("[name=tie_extra_round]").check()
    page.get_by_role("button", name="Commencer la partie").click()
    expect(panel).to_contain_text("À Maé de jouer")
    press_and_wait(panel, panel.locator("button.gl-target").first)
    picture = panel.get_by_role("img").first.get_attribute("aria-label")
    lab.stop()
    expect(page.get_by_role("dialog")).to_contain_text("Le programme est fermé")
    lab.start()
    page = open_page(lab.page("crazy-derby/jouer"), **LAPTOP)
    expect(panel := page.locator(".gamelib-panel")).to_be_in_viewport(ratio=1)
    assert panel.get_by_role("img").first.get_attribute("aria-label").endswith(picture[-60:])
    expect(panel).to_contain_text("Partie en 35 points")
    finish_match(panel)
    press(panel.locator(".gl-controls"), "nouvelle")
    expect(page.locator("[name=target]")).to_have_value("35")
    expect(page.locator("[name=tie_extra_round]")).to_be_checked()


def test_kernels_leave_with_their_pages_even_half_loaded(open_page, lab):
    page = open_page(lab.page("trouble/arbitre"))
    expect(page.locator(MOVES).first).to_be_visible()
    assert lab.kernels()
    for _ in range(3):
        page.goto(lab.page("trouble/jouer"), wait_until="commit")
    page.goto(lab.page("accueil"))
    page.wait_for_timeout(3000)  # A kernel is listed only once it has started.
    assert eventually(lambda: not lab.kernels(), seconds=80)


@pytest.mark.parametrize("damage", ["cut short", "cell deleted", "error"])
def test_a_damaged_notebook_is_restored_in_one_step(open_page, lab, damage):
    notebook = json.loads((file := lab.club / "carnets/crazy-derby/marque.ipynb").read_bytes())
    notebook["cells"][2:3] = [notebook["cells"][2] | {"source": "1 / 0"}] if damage == "error" else []
    file.write_text(damaged := json.dumps(notebook)[: 50 if damage == "cut short" else None])
    page = open_page(lab.page("crazy-derby/marque"))
    page.get_by_role("button", name="Rétablir").dblclick()
    expect(page.get_by_text("L’original est rétabli")).to_be_attached()
    expect(page.locator(".gl-stage")).to_be_visible()
    assert [path.read_text() for path in lab.club.glob("carnets/mis-de-cote/*")].count(damaged) == 1


def test_a_whole_training_session(open_page, lab, tmp_path):
    page = open_page(lab.page("club/seance"), **LAPTOP)
    page.get_by_label("Jeu", exact=True).select_option(label="Trouble")
    expect(page.get_by_text("Trouble : nouvelle séance")).to_be_visible()
    page.get_by_label("Minutes").fill("20")
    page.get_by_role("button", name="Préparer cette séance").dblclick()
    expect(page.get_by_text("Trouble, séance n° 2 : découverte, 20 minutes")).to_be_visible()
    page.get_by_role("tab", name="Membres").click()
    (huge := tmp_path / "photos.xlsx").write_bytes(bytes(12_000_000))
    for file, answer in {
        huge: "trop volumineux",
        FIXTURES / "rosters/excel-windows.csv": "Ligne 1 laissée",
    }.items():
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Choisir un fichier").click()
        chooser.value.set_files(file)
        expect(page.get_by_text(answer)).to_be_visible()
    page.get_by_role("button", name="Enregistrer cette liste").click()
    expect(page.get_by_text("le club a 5 membres")).to_be_visible()
    page.get_by_role("tab", name="Séance").click()
    for label in ("pages à imprimer", "Télécharger le diaporama"):
        with page.expect_download() as download:
            page.get_by_role("button", name=label).click()
        download.value.save_as(tmp_path / download.value.suggested_filename)
    assert "pour 5 personnes" in pdf_text((tmp_path / "trouble-2-tout-imprimer.pdf").read_bytes())
    wall = open_page((tmp_path / "trouble-2-projecteur.html").as_uri(), offline=True)
    wall.keyboard.press("PageDown")
    expect(wall.locator(".gl-goal")).to_contain_text("Une course")
    page.get_by_role("tab", name="Copies").click()
    # A paper one letter short, and the next one with no pause: each stays in its own box.
    page.get_by_role("textbox", name="Zoé Martin").click()
    page.keyboard.type("AAA\n----\n")
    expect(page.get_by_text("Le quiz a 4 questions")).to_be_visible()
    expect(page.get_by_text("enregistré", exact=False).last).to_be_visible()
    expect(page.get_by_role("textbox", name="Zoé Martin")).to_have_value("AAA")
    expect(page.get_by_role("textbox", name="Lœtitia")).to_have_value("----")
    page.get_by_role("textbox", name="Zoé Martin").fill("----")
    page.get_by_role("textbox", name="Léa Morel").fill("absent")
    page.get_by_role("tab", name="Bilan").click()
    expect(page.get_by_role("row", name="Léa Morel")).to_be_visible()
    page.reload()
    expect(page.get_by_role("row", name="Léa Morel")).to_contain_text("absent")
    expect(page.get_by_role("row", name="Zoé Martin")).to_contain_text("0/4")
    page.get_by_role("button", name="Préparer la séance de reprise").dblclick()
    expect(page.get_by_text("La séance n° 3 reprend")).to_be_visible()
    expect(page.get_by_role("button", name="pages à imprimer")).to_be_in_viewport()
    assert [path.parent.name for path in sorted(lab.club.glob("seances/*/corrige.pdf"))] == [
        "trouble-2",
        "trouble-3",
    ]
    page.get_by_role("tab", name="Qui sait quoi").click()
    mark = page.get_by_role("button", name="Zoé Martin sait expliquer (Trouble)")
    mark.dblclick()
    expect(mark).to_have_attribute("aria-pressed", "true")
    page.reload()
    expect(page.get_by_text("Pour l’expliquer\xa0: Zoé Martin.")).to_be_visible()


def test_a_slip_spoils_its_own_step_and_no_other(open_page, lab):
    page = open_page(lab.page("accueil"))
    notebook = json.loads((file := lab.club / "carnets/trouble/3-sortir.ipynb").read_bytes())
    exercises = [cell for cell in notebook["cells"] if "trouble.exercise(" in "".join(cell["source"])]
    for cell, slip in zip(exercises, [("rouge: 3", "rouge: 10"), ('"rouge: M;', "rouge: M;")]):
        cell["source"] = "".join(cell["source"]).replace(*slip)
    file.write_text(json.dumps(notebook))
    page.goto(lab.page("trouble/3-sortir"))
    for step, words in {
        1: "le remplacer par « 10 »",
        2: "Peux-tu passer",
        3: "Python dit",
        4: "Ta cousine",
    }.items():
        page.wait_for_selector(".gl-current")
        page.evaluate(f"location.hash = 'etape-{step}'")
        expect(page.locator(".gl-current")).to_contain_text(words)
    page.evaluate("location.hash = 'etape-1'")
    press(on_stage(page), "@suite")
    expect(page.locator(".gl-current")).to_contain_text("tu dois le jouer")
    assert "Change cette position" not in page.content()
    page.get_by_role("button", name="Rétablir").click()
    expect(page.get_by_text("L’original est rétabli")).to_be_attached()


def test_a_simulation_follows_its_menu_goes_on_and_stops(open_page, lab):
    page = open_page(lab.page("labo/1-points-ouverts"), **LAPTOP)
    expect(page.get_by_text("Terminé.")).to_be_visible()
    page.get_by_label("Et si").select_option(index=1)
    expect(page.get_by_role("img", name="Combien de coups dure")).to_contain_text("Le troisième 6")
    page.get_by_role("button", name="parties de plus").click()
    expect(page.get_by_text("parties sur 2100")).to_be_visible()
    page.get_by_role("button", name="Arrêter").click()
    expect(page.get_by_text("Arrêté.")).to_be_visible()
