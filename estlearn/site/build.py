"""The flow of a build: read, check, run, render. It knows nothing of MkDocs."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from estlearn.site.check.boxes import check_boxes
from estlearn.site.check.built import check_rendered
from estlearn.site.check.code import check_code
from estlearn.site.check.files import check_addresses, check_files
from estlearn.site.check.numbers import check_numbers, check_products
from estlearn.site.check.pins import Records
from estlearn.site.check.results import check_literals, check_outcomes, check_pins, places_of_uses
from estlearn.site.check.twins import check_twins
from estlearn.site.core.faults import Fault
from estlearn.site.core.languages import LANGUAGES
from estlearn.site.core.markdown import Converter
from estlearn.site.core.pages import Source, read_page
from estlearn.site.core.results import Result
from estlearn.site.core.sheet import Sheet
from estlearn.site.core.site import Site
from estlearn.site.downloads import pack_downloads
from estlearn.site.editions.edition import Edition
from estlearn.site.notebooks.convert import warm_up
from estlearn.site.run.runner import Runner
from estlearn.site.search import add_search
from estlearn.site.theme import dress


def read_pages(docs: Path, paths: Iterable[str]) -> list[Source]:
    return [read_page(docs, path) for path in sorted(paths) if path.endswith(".md")]


def build_site(
    docs: Path,
    paths: Sequence[str],
    runner: Runner,
    converter: Converter,
    edition: Edition,
    *,
    directory_urls: bool,
) -> Site:
    """`paths` are the files to publish under `docs`. Faults are collected, never raised."""
    sources = read_pages(docs, paths)
    uses = places_of_uses(sources)
    site = Site(runner.root, directory_urls, edition.offline)
    with runner.running(uses) as wait:
        # All that needs no result is done while the workers run.
        site.faults += [*check_files(docs, paths), *check_twins(sources)]
        for source in sources:
            site.faults += [*_check_page(source), *converter.draft(source).faults]
        warm_up(uses)
        outcomes = wait()
    site.modules = runner.modules
    site.results = {r: outcome for r, outcome in outcomes.items() if isinstance(outcome, Result)}
    site.faults += check_outcomes(outcomes, uses)
    site.unpinned += check_pins(site.results, uses, Records(runner))
    for source, lang in _in_both_languages(sources):
        sheet = Sheet(source, converter.draft(source), lang, site)
        site.sheets.append(sheet)
        site.faults += [*check_literals(source, site.results), *check_rendered(sheet)]
    pack_downloads(site)
    edition.adapt(site)
    dress(site)
    add_search(site)
    site.faults += check_addresses(site, docs, paths)
    return site


@lru_cache(maxsize=2048)
def _check_page(source: Source) -> list[Fault]:
    return [
        *source.scan.faults,
        *check_numbers(source),
        *check_products(source),
        *check_code(source),
        *check_boxes(source),
    ]


def _in_both_languages(sources: Sequence[Source]) -> Iterator[tuple[Source, str]]:
    """Each page in each language. One without a twin, as in the manual, serves both."""
    by_name: dict[str, dict[str | None, Source]] = {}
    for source in sources:
        by_name.setdefault(source.name, {})[source.lang] = source
    for written in by_name.values():
        for lang in LANGUAGES:
            yield written.get(lang) or next(iter(written.values())), lang
