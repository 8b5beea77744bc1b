"""The output folder. It only ever changes from one whole, checked build to the next."""

import hashlib
import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from estlearn.site.core.faults import Fault

# Lists the files of the build, so that the next one can tell them from anyone else's.
MANIFEST = ".estlearn-build"
_STAGING, _SET_ASIDE = ".estlearn-staging", ".estlearn-last"
# File browsers leave these in each folder that they show.
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


class Output:
    """One build's hold on the folder, until `commit` or `discard`. No other can begin meanwhile.

    Hidden files at the top that no build made, such as .git, are never touched.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.staging, self._last = folder / _STAGING, folder / _SET_ASIDE
        self._lock = _lock_for(folder)
        self._created = not folder.exists()
        try:
            self._refuse_foreign_files()
            for abandoned in (self.staging, self._last):
                shutil.rmtree(abandoned, ignore_errors=True)
            self.staging.mkdir(parents=True)
        except OSError as error:
            self._lock.release()
            cause = f"cannot write to {folder}: {error.strerror}"
            raise Fault(cause, "choose another folder with `-d`") from None
        except Fault:
            self._lock.release()
            raise

    def keep_last_build(self) -> None:
        """Start from the files that are there, and not from none."""
        for name in _files(self.folder, self._replaced()):
            (self.staging / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(self.folder / name, self.staging / name)

    def commit(self) -> None:
        """Put the staged build in the place of the last one, or else leave the last one whole."""
        self._refuse_foreign_files()
        listed = "".join(f"{n}\n" for n in sorted(_files(self.staging, self.staging.iterdir())))
        done: list[tuple[Path, Path]] = []
        with _uninterrupted():
            try:
                (self.staging / MANIFEST).write_bytes(listed.encode(errors="surrogateescape"))
                self._last.mkdir()
                moves = [(old, self._last / old.name) for old in self._replaced()]
                moves += [(new, self.folder / new.name) for new in sorted(self.staging.iterdir())]
                for source, target in moves:
                    source.rename(target)
                    done.append((source, target))
            except OSError as error:
                for source, target in reversed(done):
                    target.rename(source)
                cause = f"cannot replace {error.filename}: {error.strerror}"
                raise Fault(cause, "close any program that has it open, and build again") from None
            finally:
                self.discard()

    def discard(self) -> None:
        """Remove whatever is still staged, and let go of the folder."""
        if self._lock.is_locked:
            for scratch in (self.staging, self._last):
                shutil.rmtree(scratch, ignore_errors=True)
            if self._created:
                with suppress(OSError):
                    self.folder.rmdir()
            self._lock.release()

    def _listed(self) -> set[str]:
        manifest = self.folder / MANIFEST
        listed = manifest.read_bytes().decode(errors="surrogateescape") if manifest.exists() else ""
        return set(listed.splitlines())

    def _replaced(self) -> list[Path]:
        """All that is not hidden, and hidden files, such as .nojekyll, that a build makes."""
        built = {name.partition("/")[0] for name in self._listed()}
        built |= {entry.name for entry in self.folder.glob(f"{_STAGING}/*")}
        entries = self.folder.iterdir()
        return [entry for entry in entries if entry.name in built or entry.name[0] != "."]

    def _refuse_foreign_files(self) -> None:
        if not self.folder.is_dir():
            return
        ours = {MANIFEST, *self._listed()}
        names = (n for n in _files(self.folder, self._replaced()) if Path(n).name not in _LITTER)
        if foreign := next((name for name in names if name not in ours), None):
            raise Fault(
                f"{self.folder} holds {foreign}, which no build made, and a build would delete it",
                "move it away, or choose an empty folder with `-d`",
            )


def _lock_for(folder: Path) -> BaseFileLock:
    """The lock lies elsewhere, so that it is never published."""
    name = hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:16]
    lock = FileLock(Path(tempfile.gettempdir(), f"estlearn-{name}.lock"), thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        cause = f"another build is writing to {folder}"
        raise Fault(cause, "wait for it to end, or choose another folder with `-d`") from None
    return lock


def _files(folder: Path, entries: Iterable[Path]) -> Iterator[str]:
    for entry in entries:
        for path in [entry] if entry.is_symlink() or not entry.is_dir() else entry.rglob("*"):
            if path.is_symlink() or not path.is_dir():
                yield path.relative_to(folder).as_posix()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ignore Ctrl-C during the moment in which the folder holds neither build whole."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
