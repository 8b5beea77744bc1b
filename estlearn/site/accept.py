"""`estlearn accept`: rewrites the doctests of `snippets` to today's results."""

import ast
import difflib
import doctest
import io
import textwrap
from collections import defaultdict
from collections.abc import Sequence

from estlearn.site.check.pins import Records
from estlearn.site.check.results import check_outcomes, places_of_uses
from estlearn.site.core.doctests import Docstring, as_expected, docstrings
from estlearn.site.core.faults import Fault, Mistake, Place
from estlearn.site.core.holes import Request
from estlearn.site.core.pages import Source
from estlearn.site.core.results import Pin, Result
from estlearn.site.parts._doctests import Changes
from estlearn.site.run.runner import Runner


def accept(sources: Sequence[Source], runner: Runner) -> tuple[str, list[Fault]]:
    """The diff that was applied, or else the faults that kept every file as it was."""
    uses = places_of_uses(sources)
    with runner.running(uses) as wait:
        outcomes = wait()
    if faults := list(check_outcomes(outcomes, uses)):
        return "", faults
    files = {name: runner.root / file for name, file in runner.modules.items() if name}
    with_doctests = [name for name, file in files.items() if b">>>" in file.read_bytes()]
    with runner.running(Request("_doctests", name) for name in with_doctests) as wait:
        reruns = {request.path: outcome for request, outcome in wait().items()}
    changes: dict[str, Changes] = {}
    for name, outcome in reruns.items():
        if isinstance(outcome, Result):
            changes[name] = outcome.data
        else:
            place = Place(runner.modules[name])
            faults.append(outcome.at(place) if isinstance(outcome, Mistake) else outcome)
    if faults:
        return "", faults

    records = Records(runner)
    missing: dict[str, list[Pin]] = defaultdict(list)
    for request in uses:
        result = outcomes[request]
        assert isinstance(result, Result)
        for pin in result.pins:
            if records.lacks(pin):
                missing[pin.module].append(pin)
            for form, example in records.recorded(pin):
                key, built = (example.owner, example.number), pin.forms[form]
                tested = changes[pin.module].get(key)
                if tested is not None and tested.split() != built.split():
                    cause = f"`{form}` prints one thing in its module and another when pasted"
                    mend = "change no input after the statement that makes it, and seed generators"
                    faults.append(
                        Fault(Place(runner.modules[pin.module], example.line), cause, mend)
                    )
                elif example.differs_from(built):
                    # The build is stricter than doctest, which may skip it or ignore a line break.
                    changes[pin.module][key] = built
    if faults:
        return "", faults
    diff = ""
    for name in sorted({name for name in changes if changes[name]} | missing.keys()):
        with files[name].open(encoding="utf-8-sig") as file:
            old, newline = file.read(), "\r\n" if file.newlines == "\r\n" else "\n"
        new = rewrite(old, changes.get(name, {}), missing[name])
        files[name].write_text(new, "utf-8", newline=newline)
        label = runner.modules[name]
        diff += "".join(difflib.unified_diff(_lines(old), _lines(new), label, label, n=1))
    return diff, []


def rewrite(source: str, changes: Changes, missing: Sequence[Pin]) -> str:
    """`source` with changed examples brought up to date, and one added for each missing pin."""
    lines = _lines(source if source.endswith("\n") else source + "\n")
    owners = docstrings(source)
    # From the bottom up, so that line numbers still hold.
    for owner, docstring in reversed(owners.items()):
        text = docstring.text
        for number, example in reversed(list(enumerate(docstring.examples))):
            if (owner, number) in changes:
                text = _with_output(text, example, changes[owner, number])
        own = (pin for pin in missing if (pin.name if pin.name in owners else "") == owner)
        added = dict(next(iter(pin.forms.items())) for pin in own)
        if added or text != docstring.text:
            _replace(lines, docstring, _with_examples(text, added, _indent(docstring)))
    return "".join(lines)


def _lines(text: str) -> list[str]:
    return list(io.StringIO(text))  # `splitlines` also breaks where Python does not


def _with_output(text: str, example: doctest.Example, output: str | None) -> str:
    lines = _lines(text)
    start = example.lineno + example.source.count("\n")
    end = start + example.want.count("\n")
    if output is None:
        lines[example.lineno : end] = []
    else:
        lines[start - 1] = lines[start - 1].removesuffix("\n") + "\n"
        lines[start:end] = [textwrap.indent(as_expected(output), " " * example.indent)]
    return "".join(lines)


def _with_examples(text: str, added: dict[str, str], indent: str) -> str:
    text = text.rstrip()
    if added:
        new = "".join(f">>> {form}\n{as_expected(output)}" for form, output in added.items())
        text += ("\n\n" if text else "\n") + textwrap.indent(new, indent).rstrip()
    return f"{text}\n{indent}" if "\n" in text else text


def _indent(docstring: Docstring) -> str:
    return "" if isinstance(docstring.owner, ast.Module) else " " * (docstring.owner.col_offset + 4)


def _replace(lines: list[str], docstring: Docstring, text: str) -> None:
    """Put `text` in the place of the docstring, or where one would go."""
    quoted = '"""' + text.replace("\\", "\\\\").replace('"""', r"\"\"\"") + '"""'
    owner, indent = docstring.owner, _indent(docstring)
    if node := docstring.node:
        assert node.end_lineno
        before = lines[node.lineno - 1].encode()[: node.col_offset].decode()
        after = lines[node.end_lineno - 1].encode()[node.end_col_offset :].decode()
        lines[node.lineno - 1 : node.end_lineno] = [before + quoted + after]
    elif isinstance(owner, ast.Module):
        lines.insert(lines[0].startswith("#!"), f"{quoted}\n\n")
    else:
        first = owner.body[0]
        row = min(n.lineno for n in [first, *getattr(first, "decorator_list", [])]) - 1
        line = lines[row].encode()
        if header := line[: first.col_offset].decode().rstrip():  # a function on one line
            lines[row] = f"{header}\n{indent}{quoted}\n{indent}{line[first.col_offset :].decode()}"
            return
        while lines[row - 1].strip()[:1] in ("#", ""):
            row -= 1
        lines.insert(row, f"{indent}{quoted}\n")
