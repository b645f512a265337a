"""A saved web page, without the site that surrounds it."""

import re

from bs4 import BeautifulSoup, Tag

from gamelib.engine import UserError
from gamelib.rich.html import markdown

from .source import EQUATION, GAP, STRUCK, Source

AROUND = "nav, footer, aside, dialog, button, select, [role=navigation], [role=dialog], [role=contentinfo]"
# What sites call those same parts, in a class or an id.
NAMED = re.compile(
    r"(?i)(?<![a-z])(cookies?|consent|rgpd|menu|nav|navbar|navigation|breadcrumbs?|ariane|sidebar|footer|pied"
    r"|newsletter|share|partage|social|comments?|commentaires?|related|pub|ads?|banner|bandeau|toc)(?![a-z])"
)
MAX_TAGS = 20_000
MOSTLY = 0.7
SITE = "Autour des règles, sur la page"


def read(html: str) -> Source:
    if html.count("</") > MAX_TAGS or html.count("<") > 3 * MAX_TAGS:
        raise UserError("Cette page est trop chargée pour une fiche. Ouvrez-la, et copiez son texte.")
    source = Source()
    page = BeautifulSoup(re.sub(r"^\s*<\?xml.*?>", "", html), "lxml")
    for unseen in page.select("title, script, style, noscript, template, svg, [hidden]"):
        unseen.extract()
    whole = _letters(page)
    main = max(page.select("main, [role=main]"), key=_letters, default=None)
    for tag in page.find_all(True):
        reason = _unwanted(tag, main, whole) if _is_in(tag, page) else ""
        if reason:
            source.leave_out(reason, tag.replace_with(GAP if reason == EQUATION else "").get_text(" "))
    if page.select("img"):
        source.left_out.append("Les images de la page")
    source.text = markdown(page)
    return source


def _letters(tag: Tag) -> int:
    return len(tag.get_text(strip=True))


def _is_in(tag: Tag, outer: Tag) -> bool:
    return any(one is outer for one in (tag, *tag.parents))


def _unwanted(tag: Tag, main: Tag | None, whole: int) -> str:
    if tag.name in ("s", "del", "strike") or "line-through" in str(tag.get("style")):
        return STRUCK
    if tag.name == "math":
        return EQUATION
    # A site may name its whole page « has-sidebar », or the rules' own heading « banner ».
    if main and main.h1 and not (_is_in(tag, main) or _is_in(main, tag)):
        return SITE
    if tag.name == "h1" or (main and _is_in(main, tag)) or tag.select_one("article, h1 ~ p, h1 ~ h2"):
        return ""
    is_named = NAMED.search(f"{tag.get('id')} {tag.get('class')}") and _letters(tag) < MOSTLY * whole
    links = tag.select("a[href]") if tag.name in ("ul", "ol", "div", "p", "td") else []
    is_a_menu = len(links) > 1 and sum(map(_letters, links)) > MOSTLY * _letters(tag)
    is_outside = main and not _is_in(tag, main)
    unwanted = tag.css.match(AROUND) or is_named or is_a_menu or is_outside
    return SITE if unwanted and not tag.h1 else ""
