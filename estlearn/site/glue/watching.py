"""Has `serve` rebuild when anything that a snippet may read changes."""

import os
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from mkdocs.livereload import LiveReloadServer

from estlearn.site.core.paths import library_files
from estlearn.site.run.inputs import Inputs, Stamp, stamp

_PAUSE_SECONDS = 0.15
_NEVER_READ = {"__pycache__", "node_modules"}


class Watcher:
    """Polls the course's folder, the library, and whatever else the last build read.

    MkDocs's own watches end for good when their folder is deleted, and take a thread each. So it
    watches one file of ours, which changes when any of these does.
    """

    def __init__(self, root: Path, watched_already: Sequence[str]) -> None:
        self._root, self._skipped = root, set(watched_already)
        self._library = list(map(str, library_files().values()))
        self._outside: dict[str, Stamp] = {}
        self._written: set[str] = set()
        self._seen = self._look()
        self._building = threading.Lock()
        self._stopped = threading.Event()

    def start(self, server: LiveReloadServer) -> None:
        """Begin to watch. A change since this watcher was made counts."""
        folder = tempfile.TemporaryDirectory(prefix="estlearn-")
        server.watch(folder.name)
        threading.Thread(target=self._poll, args=[folder], daemon=True).start()

    def stop(self) -> None:
        """End the watching."""
        self._stopped.set()

    def pause(self) -> None:
        """While a build runs, since what its snippets write is no edit."""
        self._building.acquire(blocking=False)

    def follow(self, all_inputs: Sequence[Inputs]) -> None:
        """Go on after a build, with what its snippets read and wrote."""
        self._written = {path for inputs in all_inputs for path in inputs.written}
        self._outside |= {path: old for inputs in all_inputs for path, old in inputs.read.items()}
        self._seen = self._outside | self._seen
        if self._building.locked():
            self._building.release()

    def _poll(self, folder: "tempfile.TemporaryDirectory[str]") -> None:
        with folder:
            pause = _PAUSE_SECONDS
            while not self._stopped.wait(pause):
                started = time.monotonic()
                now = self._look()
                paths = (now.keys() | self._seen.keys()) - self._written
                changed = any(now.get(path) != self._seen.get(path) for path in paths)
                if changed and not self._building.locked():
                    self._seen = now
                    Path(folder.name, "changed").write_text(str(time.time_ns()))
                # A large folder is polled less often.
                pause = max(_PAUSE_SECONDS, 10 * (time.monotonic() - started))

    def _look(self) -> dict[str, Stamp]:
        paths = [*self._files(str(self._root)), *self._library, *self._outside]
        return {path: stamp(path) for path in paths}

    def _files(self, top: str) -> Iterator[str]:
        for folder, folders, files in os.walk(top):
            if folder != top and {"pyvenv.cfg", ".estlearn-build"}.intersection(files):
                folders.clear()
                continue
            folders[:] = (name for name in folders if self._counts(folder, name))
            yield from (os.path.join(folder, n) for n in files if self._counts(folder, n))  # noqa: PTH118

    def _counts(self, folder: str, name: str) -> bool:
        is_ours = os.path.join(folder, name) not in self._skipped  # noqa: PTH118
        return is_ours and not name.startswith(".") and name not in _NEVER_READ
