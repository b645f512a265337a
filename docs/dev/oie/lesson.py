from gamelib.notebook import Course, Step

game = Course("oie")
game.story(
    "joueurs: 2",
    Step("Tu joues Rouge. Touche les dés : ton pion avance de leur total.", "3-1 (4-2)"),
    Step("Bleu a pris le pont. Lance les dés : une oie t'attend.", "3-2 (1-1)"),
    then="cases: 12 14",
    teaches="O1 O2 O3 O4",
    bravo="Bleu est tombé sur ta case : vous avez échangé vos places.",
)
game.story(
    "cases: 57 47; trait: 2",
    Step("Bleu est en prison, et tu joues seul. Lance les dés.", "(3-2) 5-3"),
    Step("Trop loin : tu as reculé. Relance !", "1-1"),
    ranks=[1, 2],
    teaches="O1 O5 O6",
)
