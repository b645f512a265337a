from gamelib.notebook import Course

game = Course("plis")
game.exercise(
    "Remporte au moins deux plis.",
    "joueurs: 2",
    solution="(+2 +5 +9 +1 +4 +7) 9 (1) 2 (7 4) 5",
    ranks=[1, 2],
    miss="Commence par ta plus forte carte, et garde le 5 pour la fin.",
    teaches="P1 P2 P3",
)
