"""The runner's handle on one worker process."""

import os
import pickle
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from estlearn.site.core.faults import Mistake
from estlearn.site.run import boot

# Results must not depend on the locale, the hash seed or the user's matplotlib settings.
_ENVIRONMENT = {
    "PYTHONUTF8": "1",
    "PYTHONHASHSEED": "0",
    "PYTHONOPTIMIZE": "",
    "MPLBACKEND": "svg",
    "OPENBLAS_NUM_THREADS": "1",
}


class Lost(Mistake):
    """The process ended, or was ended, before it answered."""


class Worker:
    def __init__(self, root: Path) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", boot.__file__],
            cwd=root,
            env=os.environ | _ENVIRONMENT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )

    def ask(self, order: object, time_limit: float) -> Any:
        assert self._process.stdin and self._process.stdout
        late = threading.Event()

        def give_up() -> None:
            late.set()
            self.kill()

        timer = threading.Timer(time_limit, give_up)
        timer.daemon = True
        timer.start()
        try:
            pickle.dump(order, self._process.stdin)
            self._process.stdin.flush()
            return pickle.load(self._process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            if late.is_set():
                cause = f"ran past the time limit of {time_limit:g} s"
                mend = "make it faster, or raise the plugin's `time_limit` in mkdocs.yml"
                raise Lost(cause, mend) from None
            cause = f"ended its process, with status {self._process.wait()}"
            raise Lost(cause, "remove the exit, or the cause of the crash") from None
        finally:
            timer.cancel()

    def kill(self) -> None:
        """End the process, and any that a snippet started."""
        if sys.platform == "win32":
            self._process.kill()
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)

    def close(self) -> None:
        self.kill()
        with suppress(OSError), self._process:
            pass
