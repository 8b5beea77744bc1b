"""Runs MkDocs for the command line."""

import socket
from pathlib import Path
from typing import Any

from mkdocs.__main__ import cli
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import get_files

from estlearn.site.build import read_pages
from estlearn.site.core.faults import Mistake
from estlearn.site.core.pages import Source
from estlearn.site.glue.plugin import CoursePlugin, published_paths
from estlearn.site.run.runner import Runner


def build(config_file: Path, folder: Path | None) -> None:
    load_course(config_file)  # Without the plugin, MkDocs would publish the pages unchecked.
    output = ["--site-dir", str(folder.absolute())] if folder else []
    _mkdocs("build", "--config-file", str(config_file), *output)


def serve(config_file: Path, address: str | None) -> None:
    host, port = load_course(config_file, dev_addr=address)[0].dev_addr
    # MkDocs would only find out after the whole first build, and with a traceback.
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        mend = f"stop what is using it, or choose another: `estlearn serve -a {host}:{port + 1}`"
        raise Mistake(f"cannot serve on {host}:{port}: {error.strerror}", mend) from None
    _mkdocs("serve", "--config-file", str(config_file), "--dev-addr", f"{host}:{port}")


def open_course(config_file: Path) -> tuple[Path, list[Source], Runner]:
    """A course's docs folder, its pages, and a runner for its snippets."""
    config, plugin = load_course(config_file)
    docs = Path(config.docs_dir)
    sources = read_pages(docs, published_paths(get_files(config), config))
    return docs, sources, plugin.tools(config)[0]


def load_course(config_file: Path, **overrides: Any) -> tuple[MkDocsConfig, CoursePlugin]:
    config = load_config(str(config_file), **overrides)
    plugin = config.plugins.get("estlearn")
    if not isinstance(plugin, CoursePlugin):
        raise Mistake(f"{config_file} does not use estlearn", "add `estlearn` to its `plugins`")
    return config, plugin


def _mkdocs(*arguments: str) -> None:
    cli.main(list(arguments), prog_name="mkdocs", standalone_mode=False)
