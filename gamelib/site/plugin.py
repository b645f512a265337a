"""The MkDocs plugin that adds the games to the pages of `docs/`."""

import re
from html import escape, unescape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url
from mkdocs.utils.templates import TemplateContext

from gamelib import bundle, look
from gamelib.engine import UserError
from gamelib.engine.french import typeset
from gamelib.notebook.outline import DOORS
from gamelib.storage.club import Club
from gamelib.templates import piece

from . import menus, offline
from .api import with_docstrings
from .build import NOTICE
from .engine_zip import engine_files
from .links import broken_links
from .pages import Content
from .search import Entry, search_index
from .theme_files import THEME, generated, stemmer

log = get_plugin_logger("gamelib")
UNUSED = ("assets/javascripts/lunr/", "assets/javascripts/workers/", "assets/images/")


class RulesSite(BasePlugin):  # type: ignore[no-untyped-call, type-arg]
    def on_config(self, config: MkDocsConfig) -> None:
        config.theme.dirs.insert(0, str(THEME))
        config.theme.static_templates.discard("404.html")
        config.watch += [str(bundle.ROOT / "notebooks"), *map(str, bundle.PACKAGE.glob("games/*/fr.toml"))]

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        club = config.extra.get("club") or Club()  # `mkdocs serve` is an entry point of its own.
        try:
            self.content = content = Content.gather(club, log.info)
            config.extra |= {"settings": club.settings, "logo": content.logo}
            config.site_name = escape(club.settings.name) or config.site_name
        except UserError as error:
            raise PluginError(str(error)) from None
        try:
            engine = engine_files(club.games, log.info)
        except UserError as error:
            engine = {}
            content.notices.append(f"Les parties dans le navigateur ne sont pas construites : {error}")
        self.has_engine = bool(engine)
        for notice in content.notices:
            log.info(NOTICE + typeset(notice))
        added: dict[str, str | bytes] = {
            **dict.fromkeys(content.pages, ""),
            **{name: make() for name, make in content.files.items()},
            "assets/engine.json": "{}",  # Marks the folder as a site of ours, even with no engine.
            **engine,
            **offline.app_files(unescape(config.site_name)),
            **{f"assets/{name}": data for name, data in generated().items()},
            # MkDocs would take it for a template.
            "assets/storage.html": (THEME / "assets/storage.html").read_bytes(),
            "credits/nunito.txt": look.LICENCE.read_bytes(),
            "assets/stemmer.js": stemmer(),
            "assets/search-index.js": search_index(content, [*_guides(files)]),
        }
        files = Files(f for f in files if not f.src_uri.startswith(UNUSED) and not f.src_uri.endswith(".map"))
        for name, data in added.items():
            files.append(File.generated(config, name, content=data))
        # mkdocs-jupyter reads notebooks from disk.
        self.scratch = TemporaryDirectory()
        for name, notebook in content.notebooks.items():
            path = Path(self.scratch.name, name)
            path.parent.mkdir(parents=True)
            path.write_text(notebook.prose(), "utf-8")
            files.append(File(name, self.scratch.name, config.site_dir, config.use_directory_urls))
        log.info("Mise en page…")
        home, *guides = config.nav or []
        [backstage] = guides[-1].values()
        backstage[1:1] = menus.escaped(content.backstage)
        config.nav = [home, *menus.escaped(content.nav), *guides]
        return files

    def on_nav(self, nav: Navigation, /, **_: Any) -> None:
        menus.keep_to_sections(nav)

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        if page.file.src_uri.startswith("dev/"):
            return with_docstrings(markdown)
        parts = re.split(r"(?s)(```.*?```|`.*?`|<.*?>)", markdown)
        return "".join(part if n % 2 else typeset(part) for n, part in enumerate(parts))

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        content = self.content
        source = page.file.src_uri
        notebook = content.notebooks.get(source)
        box = content.boxes.get(source.partition("/")[0])
        if notebook:
            html = str(notebook.page(html, self.has_engine, box.setting(notebook.folder) if box else None))
            page.meta["lesson"] = notebook.folder if notebook.panels else ""
        html = re.sub(
            r"<!-- gamelib: (\w+) -->",
            lambda found: str(content.blocks[found[1]]),
            content.pages.get(source, html),
        )
        if notebook or source in content.pages:
            page.toc = menus.contents(html)
        if box:
            page.meta.update(game=box.sheet.name, game_title=escape(box.sheet.title))
            door = DOORS.get(source.split("/")[1])
            html = str(piece("site/course.html", "doors", box.sheet.title, box.doors, door)) + html
        root = get_relative_url("index.html", page.url).removesuffix("index.html")
        return re.sub(r'((?:href|src)=\\?")@/', rf"\g<1>{root}", html)

    def on_page_context(self, context: TemplateContext, /, *, page: Page, nav: Navigation, **_: Any) -> None:
        context["nav"] = menus.for_page(nav, len(self.content.games))
        if re.search('class="gl-lesson"|data-live=', page.content or ""):
            menus.unclutter(page)
        elif 'class="gl-game"' in (page.content or ""):
            page.meta["hide"] = ["toc", "navigation"]

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self.scratch.cleanup()
        for broken in broken_links(Path(config.site_dir)):
            log.warning(broken)
        offline.write_service_worker(Path(config.site_dir))


def _guides(files: Files) -> list[Entry]:
    guides = []
    for file in files.documentation_pages():
        if file.src_uri.startswith("club/"):
            title, *headings = map(
                typeset, re.findall("(?m)^##? (.+)", re.sub("(?s)```.*?```", "", file.content_string))
            )
            guides.append(("Page", "", file.url, title, "", " · ".join(headings)))
    return guides
