"""A worker: imports a module of `snippets`, and computes what the pages ask of it."""

import importlib
import os
import pickle
import queue
import signal
import sys
import threading
import traceback
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

from estlearn.site import parts
from estlearn.site.core.faults import Fault, Mistake, Place
from estlearn.site.core.modules import PACKAGE, module_files
from estlearn.site.notebooks.running import NotebookFinder
from estlearn.site.run.boot import INSTALLED, ROOT, Stamp, in_library, stamp
from estlearn.site.run.capture import TooMuchOutput, captured

_READING = {"open", "os.listdir", "os.scandir", "sqlite3.connect"}
_files_read: dict[bytes, Stamp] = {}


def serve() -> None:
    """Answer each order with its outcome and the data files read. An order is (module, task)."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    orders, replies = _take_over_pipes()
    warnings.simplefilter("error", RuntimeWarning)
    sys.addaudithook(_note_reading)
    sys.meta_path.insert(0, NotebookFinder)
    while True:
        module, task = orders.get()
        pickle.dump((_attempt(partial(_work, module, task)), _files_read), replies)
        replies.flush()
        _files_read.clear()


def _work(name: str, task: tuple[str, str, str] | None) -> object:
    """Without a task, only import. That way a module's fault is told from its functions'."""
    if not hasattr(sys.modules["estlearn"], "__file__"):
        _load_library()
    module = importlib.import_module(f"{PACKAGE}.{name}".rstrip("."))
    if task is None:
        return None
    kind, attribute, spec = task
    return parts.load(kind).compute(module, attribute, spec)


def _load_library() -> None:
    """Put the real package in place of the empty one that `boot` started with."""
    empty = sys.modules.pop("estlearn")
    try:
        importlib.import_module("estlearn").site = empty.site  # type: ignore[attr-defined]
    finally:
        sys.modules.setdefault("estlearn", empty)


def _attempt(work: Callable[[], object]) -> object:
    try:
        with captured():
            return work()
    except Mistake as mistake:
        return mistake.at(mistake.place) if mistake.place else mistake
    except BaseException as error:  # SystemExit too
        return _explain(error)


def _explain(error: BaseException) -> Fault | Mistake:
    """Blame the deepest line of `snippets`, or else of the library."""
    frames = [(Path(f.filename), f.lineno or 1) for f in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        frames.append((Path(error.filename), error.lineno or 1))
    said = f"{type(error).__name__}: {error}".removesuffix(": ")
    if isinstance(error, SystemExit):
        mistake = Mistake(f"the snippet exits, with status {error.code or 0}", "remove the exit")
    elif isinstance(error, TooMuchOutput):
        mistake = Mistake(
            f"the snippet was stopped: {error}", "print less; look for an endless loop"
        )
    elif isinstance(error, AssertionError):
        mend = "revisit the sentence that depends on it, and then the assertion"
        mistake = Mistake(f"a claim no longer holds: {error}".removesuffix(": "), mend)
    elif isinstance(error, ModuleNotFoundError) and error.name in module_files(ROOT):
        mistake = Mistake(f"the snippet raises {said}", f"import it as `{PACKAGE}.{error.name}`")
    else:
        mistake = Mistake(f"the snippet raises {said}", "correct the code or its inputs")
    in_snippets = [frame for frame in frames if frame[0].is_relative_to(ROOT / PACKAGE)]
    in_ours = [frame for frame in frames if in_library(frame[0])]
    if not (blamed := in_snippets or in_ours):
        return mistake
    if in_snippets and in_ours and not isinstance(error, ValueError):
        mistake = Mistake(
            f"{mistake.cause}\nraised at {Place.in_course(*in_ours[-1])}", mistake.mend
        )
    return mistake.at(Place.in_course(*blamed[-1]))


def _note_reading(event: str, arguments: tuple[Any, ...]) -> None:
    """Record each file or folder that a snippet reads, so that `serve` can watch it."""
    if event not in _READING or not isinstance(arguments[0], str | bytes | os.PathLike):
        return
    path = Path(os.fsdecode(arguments[0])).absolute()
    writing = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
    system = str(path).startswith((*INSTALLED, "/dev/", "/proc/", "/sys/"))
    if not (writing or system or path.suffix == ".pyc" or _is_housekeeping(event)):
        _files_read.setdefault(os.fsencode(path), stamp(path))


def _is_housekeeping(event: str) -> bool:
    """Imports list folders, doctest looks for .pdbrc, and matplotlib reads every font at first."""
    callers = [
        frame.f_globals.get("__name__") for frame, _ in traceback.walk_stack(sys._getframe(2))
    ]
    importing = event == "os.listdir" and "importlib" in str(callers[0])
    return importing or callers[0] == "pdb" or "matplotlib.font_manager" in callers


def _take_over_pipes() -> tuple["queue.SimpleQueue[Any]", BinaryIO]:
    """Keep the pipes to the runner away from snippets, and end when the runner does."""
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    orders: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def listen() -> None:
        try:
            while True:
                orders.put(pickle.load(incoming))
        finally:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    return orders, outgoing
