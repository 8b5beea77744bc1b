"""The MkDocs plugin. MkDocs finds the files, applies the theme and serves; the rest is `build`."""

import logging
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal

from jinja2 import Environment
from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, ConfigurationError, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from estlearn.site.build import build_site
from estlearn.site.check.built import check_built
from estlearn.site.core.faults import Fault, Mistake
from estlearn.site.core.languages import LANGUAGES, pick
from estlearn.site.core.markdown import Converter
from estlearn.site.core.site import Site
from estlearn.site.editions.edition import Edition
from estlearn.site.glue.pages import SheetPage, navigation
from estlearn.site.glue.theme import Theme
from estlearn.site.output import Output
from estlearn.site.run.runner import Runner

log = logging.getLogger("mkdocs.plugins.estlearn")
_BILINGUAL_SETTINGS = ("site_name", "site_description", "copyright")


class Settings(Config):
    time_limit = config_options.Type[float]((int, float), default=30)


class CoursePlugin(BasePlugin[Settings]):
    """One instance lasts through all the rebuilds of a `serve`."""

    site: Site
    edition = Edition()
    _serving = False
    _server: LiveReloadServer | None = None
    _output: Output | None = None
    _tools: tuple[object, Runner, Converter] | None = None

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        self._serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        self._theme = Theme(config)
        self._written = {key: config[key] for key in (*_BILINGUAL_SETTINGS, "nav")}

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        self._theme.on_pre_build()
        if not self._serving:
            try:
                self._output = Output(Path(config.site_dir))
            except Mistake as mistake:
                raise PluginError(str(mistake)) from None
            config.site_dir = str(self._output.staging)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        runner, converter = self.tools(config)
        self.site = build_site(
            Path(config.docs_dir),
            published_paths(files, config),
            runner,
            converter,
            self.edition,
            directory_urls=config.use_directory_urls,
        )
        self._watch()
        self.pages = [SheetPage(sheet, config) for sheet in self.site.sheets]
        made = [_generated(path, content, config) for path, content in self.site.files.items()]
        kept = [f for f in files if not f.is_documentation_page()]
        self.navs = {
            lang: navigation(self._written["nav"], self.pages, lang, config) for lang in LANGUAGES
        }
        # MkDocs makes one navigation of its own next, which nothing uses.
        config.nav = []
        config.validation.nav.omitted_files = logging.DEBUG
        return Files([*kept, *made, *(page.file for page in self.pages)])

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> Environment:
        self._theme.on_env(env, files)
        return env

    def on_template_context(
        self, context: TemplateContext, /, *, template_name: str, config: MkDocsConfig
    ) -> TemplateContext:
        self._theme.on_template_context()
        return self._speak(LANGUAGES[0], context, config)

    def on_page_context(
        self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> TemplateContext:
        assert isinstance(page, SheetPage)
        self._speak(page.sheet.lang, context, config)
        self._theme.on_page_context(context, page)
        return context

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        built = check_built(
            Path(config.site_dir), self.site, Path(config.docs_dir), Path(config.config_file_path)
        )
        faults = {*self.site.faults, *built}
        if self._serving:
            _report(self.site.unpinned, logging.WARNING)
            _report(faults, logging.ERROR)
            return
        assert self._output
        if faults := faults | set(self.site.unpinned):
            _report(faults, logging.ERROR)
            count = f"{len(faults)} fault{'s' * (len(faults) > 1)}"
            raise PluginError(f"{count}. Nothing was published.")
        try:
            self._output.commit()
        except Mistake as mistake:
            raise PluginError(str(mistake)) from None
        config.site_dir = str(self._output.folder)
        log.info("The site is in %s", config.site_dir)

    def on_build_error(self, *, error: Exception) -> None:
        self.on_shutdown()

    def on_shutdown(self) -> None:
        if self._output:
            self._output.discard()

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any
    ) -> LiveReloadServer:
        def rebuild() -> None:
            try:
                builder()
            except ConfigurationError as error:
                raise Abort(str(error)) from None  # which MkDocs prints without a traceback

        self._server, server.builder = server, rebuild
        self._watch()
        return server

    def tools(self, config: MkDocsConfig) -> tuple[Runner, Converter]:
        """The same pair as long as their settings stay, so that they remember their work."""
        root = Path(config.config_file_path).absolute().parent
        markdown = (config.markdown_extensions, config.mdx_configs)
        settings = (root, self.config.time_limit, markdown)
        if not self._tools or self._tools[0] != settings:
            self._tools = (settings, Runner(root, self.config.time_limit), Converter(*markdown))
        return self._tools[1:]

    def _watch(self) -> None:
        if self._server and self._tools:
            code, data = self._tools[1].inputs()
            for path in filter(Path.exists, code):
                self._server.watch(str(path))
            # Each watch is a thread. A folder's serves many files, and sees a missing one arrive.
            crowds = Counter(path.parent for path in data)
            watched = {p if p.exists() and crowds[p.parent] < 4 else p.parent for p in data}
            for path in filter(Path.exists, watched):
                self._server.watch(str(path), recursive=False)

    def _speak(self, lang: str, context: TemplateContext, config: MkDocsConfig) -> TemplateContext:
        for key in _BILINGUAL_SETTINGS:
            config[key] = self._written[key] and pick(self._written[key], lang)
        context["nav"] = self.navs[lang]
        return context


def published_paths(files: Files, config: MkDocsConfig) -> list[str]:
    """The author's files, without the theme's and without those that mkdocs.yml excludes."""
    paths = [f.src_uri for f in files if f.src_dir == config.docs_dir and f.inclusion.is_included()]
    if unreadable := next((path for path in paths if re.search("[\udc80-\udcff]", path)), None):
        mend = "set the environment variable PYTHONUTF8=1, or rename the file"
        raise PluginError(str(Mistake(f"this locale cannot spell the name {unreadable!a}", mend)))
    return paths


def _generated(path: str, content: bytes | Path, config: MkDocsConfig) -> File:
    if isinstance(content, bytes):
        return File.generated(config, path, content=content)
    return File.generated(config, path, abs_src_path=str(content))


class _Repeatable(str):
    """MkDocs drops a message that it has logged before, which would hide a fault made again."""

    __slots__ = ()
    __hash__ = object.__hash__


def _report(faults: Iterable[Fault], level: int) -> None:
    for fault in sorted(faults):
        log.log(level, _Repeatable(fault))
