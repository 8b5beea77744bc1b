"""Captures what a snippet prints, up to a limit."""

import io
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import IO

OUTPUT_LIMIT = 100_000


class TooMuchOutput(BaseException):
    """Stops a snippet. It is no `Exception`, so that the snippet's own handlers let it through."""

    def __str__(self) -> str:
        return f"it printed more than {OUTPUT_LIMIT:,} characters"


class _Limited(io.TextIOWrapper):
    def __init__(self, descriptor: int) -> None:
        raw = io.FileIO(descriptor, "w", closefd=False)
        super().__init__(raw, "utf-8", "backslashreplace", newline="\n", write_through=True)
        self._written = 0

    def write(self, text: str, /) -> int:
        self._written += len(text)
        if self._written > OUTPUT_LIMIT:
            raise TooMuchOutput
        return super().write(text)


class Printed:
    """All that has gone to standard output, from other processes and C code too."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        # Set once the capture has ended: all that `take` has not given.
        self.text = ""

    def take(self) -> str:
        """What has been printed since the last call."""
        self._file.seek(0)
        text = self._file.read(4 * OUTPUT_LIMIT + 1).decode(errors="replace")
        self._file.seek(0)
        self._file.truncate()
        if len(text) > OUTPUT_LIMIT:
            raise TooMuchOutput
        return text.replace("\r\n", "\n")


@contextmanager
def captured() -> Iterator[Printed]:
    """Collect standard output. Standard error is limited too, and never published."""
    outer = os.dup(1)
    try:
        with tempfile.TemporaryFile(buffering=0) as file:
            os.dup2(file.fileno(), 1)
            printed = Printed(file)
            with redirect_stdout(_Limited(1)), redirect_stderr(_Limited(2)):
                yield printed
            printed.text = printed.take()
    finally:
        os.dup2(outer, 1)
        os.close(outer)
