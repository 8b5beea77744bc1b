"""For doctests: what the code that is written in a page prints."""

from pathlib import Path

from estlearn.site.core.faults import Fault
from estlearn.site.core.results import Result
from estlearn.site.glue.commands import config_in, open_course

_known: dict[str, dict[int, str]] = {}


def outputs(page: str) -> dict[int, str]:
    """Run the fences or cells of a page, named from docs/, and give each one's text by number."""
    if page not in _known:
        with open_course(config_in(Path.cwd()) or Path("mkdocs.yml"), page) as (sources, runner):
            requests = [u.request for s in sources for u in s.uses() if u.request.fences]
            runner.begin(requests)
            outcomes = runner.outcomes(requests)
        _known[page] = {}
        for request, outcome in outcomes.items():
            if not isinstance(outcome, Result):
                raise Fault(outcome.cause, outcome.mend, outcome.place)
            (text,) = outcome.pins[0].forms.values()
            _known[page][int(request.spec.partition(":")[0])] = text.rstrip()
    return _known[page]
