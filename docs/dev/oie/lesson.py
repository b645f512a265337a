from gamelib.notebook import Course, Step

game = Course("oie")
game.story(
    "joueurs: 2",
    Step("Tu joues Rouge. Touche les dés : ton pion avance de leur total.", "3-1 (4-2)"),
    Step("Bleu a pris le pont. À toi : une oie t'attend.", "3-2 (1-1)"),
    Step("Bleu est tombé sur ta case : vous avez échangé. Relance.", "4-2 (6-6)"),
    Step("Encore une oie ! Continue.", "6-4 (3-2)"),
    Step("Bleu est dans le puits : tu joues seul. Lance trois fois.", "6-6 6-5 5-4"),
    Step("Trop loin, tu as reculé. Il faut tomber juste sur 63.", "2-1"),
    ranks=[1, 2],
    teaches="O1 O2 O3 O4 O5 O6",
)
