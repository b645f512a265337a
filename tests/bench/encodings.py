"""How often a short list of names is misread. Run: python -m tests.bench.encodings"""

from random import Random

from gamelib.sheet.encoding import decode

FIRST = (
    "Zoé Inès Élodie Léo François Anaïs Jérôme Noël Chloé Benoît Gaëlle Tom Awa Paul Hélène Maël Loïc Théo"
)
FIRST += " Lucas Emma"
LAST = "Martin Lefèvre Durand Müller Roy Bézier Morel Petit Leroy"

if __name__ == "__main__":
    rng = Random(1)
    for length in (1, 3, 12):
        for encoding in ("cp1252", "mac_roman", "cp850"):
            misread = 0
            for _ in range(300):
                names = (f"{rng.choice(FIRST.split())} {rng.choice(LAST.split())}" for _ in range(length))
                text = "\n".join(names)
                misread += decode(text.encode(encoding)) != text
            print(f"{length} names in {encoding}: {misread} of 300")
