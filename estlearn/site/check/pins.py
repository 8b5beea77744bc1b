"""Every published result equals its doctest."""

from collections import defaultdict
from collections.abc import Iterator
from difflib import unified_diff
from typing import NamedTuple

from estlearn.site.core.doctests import as_expected, docstrings, normal_form
from estlearn.site.core.faults import Fault, Place
from estlearn.site.core.results import Pin
from estlearn.site.run.runner import Runner

_MEND = "if the result is right, run `estlearn accept` and review the diff"


class Recorded(NamedTuple):
    """One example: whose docstring holds it, its number there, its line and what it expects."""

    owner: str
    number: int
    line: int
    expected: str

    def differs_from(self, output: str) -> bool:
        return _words(self.expected) != _words(as_expected(output))


class Records:
    """What the doctests of `snippets` expect."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._modules: dict[str, dict[str, list[Recorded]]] = {}

    def check(self, pin: Pin) -> Iterator[Fault]:
        file = self._runner.modules[pin.module]
        try:
            lacking = self.lacks(pin)
        except (ValueError, SyntaxError) as error:
            yield Fault(Place(file), f"its doctests cannot be read: {error}", "correct that line")
            return
        if lacking:
            form, now = next(iter(pin.forms.items()))
            place = self._runner.place_of(pin.module, pin.name)
            yield Fault(place, f"no doctest pins this result:\n>>> {form}\n{now}".rstrip(), _MEND)
        for form, old in self.recorded(pin):
            if old.differs_from(pin.forms[form]):
                change = _change(old.expected, as_expected(pin.forms[form]))
                yield Fault(Place(file, old.line), f"`{form}` has changed\n{change}", _MEND)

    def lacks(self, pin: Pin) -> bool:
        return not self.recorded(pin) and pin.required

    def recorded(self, pin: Pin) -> list[tuple[str, Recorded]]:
        if pin.module not in self._modules:
            source = (self._runner.root / self._runner.modules[pin.module]).read_text("utf-8-sig")
            examples = defaultdict(list)
            for owner, docstring in docstrings(source).items():
                for number, example in enumerate(docstring.examples):
                    assert docstring.node
                    line = docstring.node.lineno + example.lineno
                    found = Recorded(owner, number, line, example.want)
                    examples[normal_form(example.source)].append(found)
            self._modules[pin.module] = examples
        known = self._modules[pin.module]
        return [(form, found) for form in pin.forms for found in known.get(normal_form(form), [])]


def _words(output: str) -> list[list[str]]:
    return [line.split() for line in output.splitlines()]


def _change(old: str, new: str) -> str:
    lines = list(unified_diff(old.splitlines(), new.splitlines(), n=0, lineterm=""))[2:]
    labels = {"-": "old: ", "+": "new: "}
    return "\n".join(labels[line[0]] + line[1:] for line in lines if line[0] in labels)
