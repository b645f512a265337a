"""The ready-made sessions against the clock. Run: python -m tests.bench.sessions"""

from gamelib.club.paper.pack import Pack
from gamelib.club.sessions import compose
from gamelib.club.sessions.plan import seconds
from gamelib.club.sessions.teach.model import Slide
from gamelib.storage.club import Club

from ..support import pdf_pages

if __name__ == "__main__":
    for game in (club := Club()).games.all():
        for level in compose.READY_MADE:
            pack = Pack(club, game, held := compose.ready_made(game, level))
            slides = [s.shows for s in pack.order.screens if isinstance(s.shows, Slide)]
            longest = max(len(words.split(" ")) for slide in slides for words in (slide.text, slide.answer))
            start = next(start for start, block in held.timetable if block.kind == "jeu")
            pages = [len(pdf_pages(pack.make(name))) for name in ("deroule.pdf", "tout-imprimer.pdf")]
            print(
                f"{game.sheet.name}, {level}: plays from {start}, for {held.playing} of {held.length}",
                end="; ",
            )
            print(f"{len(pack.order.screens) + 1} screens, {longest} words at most; pages {pages}")
            for short in pack.order.short_games:
                print(f"  {short.game.title}: {short.minutes} min at {short.pace} s, fits: {short.fits}")
            for passage in pack.order.passages:
                shown = [screen.shows for screen in passage.screens]
                told = sum(
                    seconds(one, passage.part.at_the_tables) for one in shown if isinstance(one, Slide)
                )
                told += held.wishes.seconds_a_question * sum(one in held.questions for one in shown)
                if told:
                    print(f"  {passage.block.name}: {told:.0f} s of {60 * passage.block.minutes}")
