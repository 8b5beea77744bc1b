"""`estlearn accept`: rewrites the doctests of `snippets` to today's results."""

import difflib
import shutil
from collections import defaultdict
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from estlearn.site.accept.revise import revised
from estlearn.site.accept.rewrite import lines_of
from estlearn.site.build import as_written
from estlearn.site.check.results import check_outcomes, places_of_uses
from estlearn.site.core.faults import Fault, Place
from estlearn.site.core.modules import module_file
from estlearn.site.core.pages import Source
from estlearn.site.core.results import Outcome, Pin, Result
from estlearn.site.run.runner import Runner


def accept(sources: Sequence[Source], runner: Runner) -> tuple[str, list[Fault]]:
    """The diff that was applied, or else the faults that kept every file as it was."""
    uses = places_of_uses(sources)
    runner.begin(uses)
    outcomes = runner.outcomes(uses)
    if faults := [*check_outcomes(outcomes, uses), *runner.check_files()]:
        return "", list(as_written(faults, sources))
    pins, root = _by_module(outcomes.values()), runner.course.root
    files = {name: module_file(name, runner.modules) for name in sorted({*runner.modules, *pins})}

    def revision(name: str) -> tuple[str, str] | Fault:
        try:
            old = _read(root, files[name], is_needed=name in pins)
            return old, revised(name, files[name], old, pins[name], runner)
        except Fault as fault:
            return fault.at(Place(files[name]))

    with ThreadPoolExecutor(runner.workers) as threads:
        revisions = dict(zip(files.values(), threads.map(revision, files), strict=True))
    if faults := [found for found in revisions.values() if isinstance(found, Fault)]:
        return "", faults
    diff = ""
    for file, found in revisions.items():
        if not isinstance(found, Fault) and found[0] != found[1]:
            _replace(root / file, found[1])
            diff += "".join(
                difflib.unified_diff(lines_of(found[0]), lines_of(found[1]), file, file, n=1)
            )
    return diff, []


def _by_module(outcomes: Iterable[Outcome]) -> dict[str, list[Pin]]:
    pins = defaultdict(list)
    for pin in (pin for found in outcomes if isinstance(found, Result) for pin in found.pins):
        pins[pin.module].append(pin)
    return pins


def _read(root: Path, file: str, *, is_needed: bool) -> str:
    """A module's text. Empty if there is no file yet, or nothing in it to accept."""
    content = (root / file).read_bytes() if (root / file).exists() else b""
    try:
        return (
            content.decode("utf-8-sig").replace("\r\n", "\n")
            if is_needed or b">>>" in content
            else ""
        )
    except UnicodeDecodeError:
        raise Fault("the file is not UTF-8", "save it again as UTF-8") from None


def _replace(file: Path, text: str) -> None:
    """Change a file whole or not at all. It keeps its line ends and its permissions."""
    file = file.resolve()
    draft = file.with_name(f".{file.name}.accepting")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        has_crlf = file.exists() and b"\r\n" in file.read_bytes()
        draft.write_text(text, "utf-8", newline="\r\n" if has_crlf else "\n")
        if file.exists():
            shutil.copymode(file, draft)
        draft.replace(file)
    except OSError as error:
        mend = "make room or allow writing, and run it again; this file is as it was"
        raise Fault(f"cannot write {file}: {error.strerror}", mend) from None
    finally:
        draft.unlink(missing_ok=True)
