"""What Material's drawer, table of contents and « previous, next » are given."""

import re
from html import escape
from typing import Any

from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, TableOfContents

from .shelf import MANY


def escaped(menu: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Material writes titles as they come, and a club writes some of them."""
    return [
        {escape(title, quote=True): escaped(target) if isinstance(target, list) else target}
        for entry in menu
        for title, target in entry.items()
    ]


def keep_to_sections(nav: Navigation) -> None:
    """A game's last page does not lead on to another game."""
    for page, following in zip(nav.pages, nav.pages[1:]):
        if [*page.ancestors][-1:] != [*following.ancestors][-1:]:
            page.next_page = following.previous_page = None


def for_page(nav: Navigation, games: int) -> Navigation:
    """The games come after the first entry. The last is for the curious, whom the footer leads there."""
    home = nav.items[0]
    listed = nav.items[1 : games + 1]
    *rest, backstage = nav.items[games + 1 :]
    rest += [backstage] if backstage.active else []
    return Navigation([home, *(game for game in listed if game.active or games < MANY), *rest], nav.pages)


def contents(html: str) -> TableOfContents:
    """Of a page that was not made from Markdown."""
    found: list[AnchorLink] = []
    for level, id, title in re.findall(r'(?s)<h([23])[^>]* id="([^"]+)"[^>]*>(.*?)</h\1>', html):
        link = AnchorLink(re.sub("<[^>]*>", "", title), id, int(level))
        (found[-1].children if found and found[-1].level < link.level else found).append(link)
    return TableOfContents(found)


def unclutter(page: Page) -> None:
    """A stage takes the width of the columns, and no stray key may turn the page."""
    page.toc = TableOfContents([])
    page.previous_page = None
    page.next_page = None
    page.meta["hide"] = ["toc", "navigation"] if 'class="gl-lesson"' in (page.content or "") else ["toc"]
