"""Runs a lab's script as a student does, and tells its steps' outputs apart."""

import inspect
import sys
from types import ModuleType

from estlearn.site.core.faults import Fault
from estlearn.site.run.capture import captured


def run_as_main(source: str, file: str) -> str:
    """What `python FILE` prints."""
    arguments, sys.argv = sys.argv, [file]
    try:
        with captured() as printed:
            exec(compile(source, file, "exec"), {"__name__": "__main__"})
    except SystemExit as stop:
        cause = f"the lab stops when it is run without options: {stop}"
        raise Fault(cause, "correct its code or its inputs") from None
    finally:
        sys.argv = arguments
    if foreign := [character for character in printed.text if not character.isascii()]:
        cause = f"the lab prints `{foreign[0]}`, which some consoles cannot show"
        raise Fault(cause, "print ASCII only")
    return printed.text


def step_outputs(script: ModuleType) -> dict[str, str]:
    """What each step prints, by its name and in order, from one run of the whole file."""
    if not hasattr(script, "STEPS"):
        raise Fault(f"{script.__name__} has no `STEPS`", "list the lab's steps there, in order")
    printed = run_as_main(inspect.getsource(script), inspect.getfile(script))
    paragraphs = printed.removesuffix("\n").split("\n\n")
    if len(paragraphs) != len(script.STEPS) or not all(paragraphs):
        raise Fault(
            f"{script.__name__} does not print one paragraph for each of its `STEPS`",
            "print one blank line between steps, and no other",
        )
    return {step.__name__: f"{text}\n" for step, text in zip(script.STEPS, paragraphs, strict=True)}
