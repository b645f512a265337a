"""The board: its holes, their names, and where each colour's steps lead."""

MAISON = -1
DEPART = 0
LAP = 28
LAST_SLOT = 31
DEPARTS = {"rouge": 1, "bleu": 8, "jaune": 15, "vert": 22}
SEATING = {2: ("rouge", "jaune"), 3: ("rouge", "bleu", "jaune"), 4: tuple(DEPARTS)}

# For each colour, the name of the place that each step leads to, and the other way round.
PLACE = {
    colour: {MAISON: "M"}
    | {step: str((depart + step - 1) % LAP + 1) for step in range(LAP)}
    | {step: f"A{step - LAP + 1}" for step in range(LAP, LAST_SLOT + 1)}
    for colour, depart in DEPARTS.items()
}
STEP = {colour: {place: step for step, place in places.items()} for colour, places in PLACE.items()}
# The same steps by the picture's names, from the Maison on: off the track, a place belongs to a colour.
WAY = {
    colour: tuple(place if place.isdigit() else f"{place} {colour}" for place in places.values())
    for colour, places in PLACE.items()
}
NAME = {colour: colour.title() for colour in DEPARTS}

Pegs = tuple[int, ...]


def way(colour: str, origin: int, target: int) -> tuple[str, ...]:
    """The places from one step to another, both included."""
    if target < origin:  # Only under a reader's own rule.
        return way(colour, target, origin)[::-1]
    return WAY[colour][origin - MAISON : target - MAISON + 1]
