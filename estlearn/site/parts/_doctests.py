"""Runs a module's doctests for `estlearn accept`. No page can ask for this."""

import doctest
import re
from types import ModuleType
from typing import Any

from estlearn.site.core.faults import Mistake
from estlearn.site.core.results import Result

# By docstring owner and example number: what it prints now, or None if its name is gone.
Changes = dict[tuple[str, int], str | None]
_NAME = r"[\w.]+(?:\[[^\]]*\][\w.]*)*"
# What `accept` itself writes. Any other example is an author's own, and is never removed.
_PIN = re.compile(
    rf"""{_NAME}(?:\(\))?|f"\{{{_NAME}:[^}}]*\}}"|\[f".*" for x in {_NAME}\]"""
    rf"""|print\((?:printed\(__name__\)\.)?{_NAME}(?:\(\))?\)|numbers_in\({_NAME}\("\w+"\)\)"""
)


class _Recorder(doctest.DocTestRunner):
    def __init__(self, module: ModuleType) -> None:
        super().__init__(verbose=False, optionflags=doctest.NORMALIZE_WHITESPACE)
        self.module = module
        self.changes: Changes = {}

    def _record(self, test: doctest.DocTest, example: doctest.Example, got: str | None) -> None:
        owner = test.name.removeprefix(self.module.__name__).lstrip(".")
        number = next(i for i, known in enumerate(test.examples) if known is example)
        self.changes[owner, number] = got

    def report_failure(
        self, out: Any, test: doctest.DocTest, example: doctest.Example, got: str
    ) -> None:
        if {example.want, got} == {"True\n", "False\n"}:
            cause = f"the claim `{example.source.strip()}` is now {got.strip()}"
            raise Mistake(cause, "revisit it yourself: it is no result to accept")
        if got.startswith("Traceback"):
            got = f"Traceback (most recent call last):\n{got.splitlines()[-1]}\n"
        self._record(test, example, got)

    def report_unexpected_exception(
        self, out: Any, test: doctest.DocTest, example: doctest.Example, exc_info: Any
    ) -> None:
        error, trace = exc_info[1], exc_info[2]
        # Two frames are doctest's and the example's own: the fault is in no code that it called.
        gone = isinstance(error, NameError | AttributeError | IndexError)
        if gone and not trace.tb_next.tb_next and _PIN.fullmatch(example.source.strip()):
            self._record(test, example, None)
        else:
            cause = f"the doctest `{example.source.strip()}` raises {type(error).__name__}: {error}"
            raise Mistake(cause, "correct it or remove it")


def compute(module: ModuleType, name: str, spec: str) -> Result:
    recorder = _Recorder(module)
    for test in doctest.DocTestFinder().find(module):
        recorder.run(test)
    return Result(recorder.changes)
