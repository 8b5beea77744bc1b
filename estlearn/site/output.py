"""The output folder. It only ever changes from one whole, checked build to the next."""

import shutil
import signal
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from estlearn.site.core.faults import Fault

# Lists the files of the build, so that the next one can tell them from anyone else's.
MANIFEST = ".estlearn-build"
_STAGING = ".estlearn-staging-"


class Output:
    """Hidden files at the top that no build made, such as .git, are never touched."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._refuse_foreign_files()
        self._created = not folder.exists()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for abandoned in folder.glob(f"{_STAGING}*"):
                shutil.rmtree(abandoned)
            self.staging = Path(tempfile.mkdtemp(prefix=_STAGING, dir=folder))
        except OSError as error:
            cause = f"cannot write to {folder}: {error.strerror}"
            raise Fault(cause, "choose another folder with `-d`") from None

    def keep_last_build(self) -> None:
        """Start from the files that are there, and not from none."""
        for name in _files(self.folder, self._replaced()):
            (self.staging / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(self.folder / name, self.staging / name)

    def commit(self) -> None:
        """Put the staged build in the place of the last one."""
        self._refuse_foreign_files()
        with _uninterrupted():
            for old in self._replaced():
                shutil.rmtree(old) if old.is_dir() else old.unlink()
            names = sorted(_files(self.staging, self.staging.iterdir()))
            listed = "".join(f"{name}\n" for name in names)
            (self.folder / MANIFEST).write_bytes(listed.encode(errors="surrogateescape"))
            for new in list(self.staging.iterdir()):
                new.rename(self.folder / new.name)
            self.discard()

    def discard(self) -> None:
        """Remove whatever is still staged."""
        shutil.rmtree(self.staging, ignore_errors=True)
        if self._created:
            with suppress(OSError):
                self.folder.rmdir()

    def _listed(self) -> set[str]:
        manifest = self.folder / MANIFEST
        listed = manifest.read_bytes().decode(errors="surrogateescape") if manifest.exists() else ""
        return set(listed.splitlines())

    def _replaced(self) -> list[Path]:
        """All that is not hidden, and hidden files, such as .nojekyll, that a build makes."""
        built = {name.partition("/")[0] for name in self._listed()}
        built |= {entry.name for entry in self.folder.glob(f"{_STAGING}*/*")}
        entries = self.folder.iterdir()
        return [entry for entry in entries if entry.name in built or entry.name[0] != "."]

    def _refuse_foreign_files(self) -> None:
        if not self.folder.is_dir():
            return
        ours = self._listed()
        # A Mac's file browser leaves .DS_Store in each folder that it shows.
        names = (n for n in _files(self.folder, self._replaced()) if not n.endswith("/.DS_Store"))
        if foreign := next((name for name in names if name not in ours), None):
            raise Fault(
                f"{self.folder} holds {foreign}, which no build made, and a build would delete it",
                "move it away, or choose an empty folder with `-d`",
            )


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
