"""What went wrong in the snippets, told with the pages that it touches."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from estlearn.site.check.pins import Records
from estlearn.site.core.faults import Fault, Mistake, Place
from estlearn.site.core.holes import Literal, Request
from estlearn.site.core.pages import Source
from estlearn.site.core.results import Result
from estlearn.site.run.runner import Outcome

Uses = dict[Request, list[Place]]


def places_of_uses(sources: Sequence[Source]) -> Uses:
    places = defaultdict(list)
    for source in sources:
        for use in source.uses():
            places[use.request].append(Place(source.file, use.line))
    return places


def check_outcomes(outcomes: Mapping[Request, Outcome], uses: Uses) -> Iterator[Fault]:
    for request, outcome in outcomes.items():
        if isinstance(outcome, Mistake):
            yield from map(outcome.at, uses[request])
    yield from _with_pages(((o, r) for r, o in outcomes.items() if isinstance(o, Fault)), uses)


def check_pins(results: Mapping[Request, Result], uses: Uses, records: Records) -> Iterator[Fault]:
    pins = ((pin, request) for request, result in results.items() for pin in result.pins)
    return _with_pages(((f, request) for pin, request in pins for f in records.check(pin)), uses)


def check_literals(source: Source, results: Mapping[Request, Result]) -> Iterator[Fault]:
    """A literal is not one of the page's own results. Whole numbers may coincide."""
    values = (use.request for use in source.uses() if use.request.kind == "value")
    shown = {results[request].data.text: request for request in values if request in results}
    for hole in source.scan.holes:
        if isinstance(hole, Literal) and hole.text in shown and re.search(r"[./%(]", hole.text):
            cause = f"the literal `{hole.text}` is a result that this page computes"
            yield Fault(Place(source.file, hole.line), cause, f"write `{shown[hole.text]}`")


def _with_pages(faults: Iterable[tuple[Fault, Request]], uses: Uses) -> Iterator[Fault]:
    """Each fault once, with its first use on every page."""
    places: dict[Fault, list[Place]] = defaultdict(list)
    for fault, request in faults:
        places[fault] += uses[request]
    for fault, found in places.items():
        first = {place.file: place for place in sorted(found, reverse=True)}
        yield replace(fault, shown_at=tuple(sorted(first.values())))
