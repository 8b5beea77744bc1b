"""Computes each request once, a module at a time, on all cores."""

import os
import re
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from estlearn.site.core.faults import Fault, Mistake, Place, line_of
from estlearn.site.core.holes import Request
from estlearn.site.core.modules import PACKAGE, module_files, split_path
from estlearn.site.core.paths import library_files
from estlearn.site.core.results import Result
from estlearn.site.run.boot import LIBRARY, Stamp, stamp
from estlearn.site.run.process import Lost, Worker

# A Fault lies in a snippet. A Mistake lies with each page that made the request.
Outcome = Result | Fault | Mistake
_MOST_WORKERS = 4


class Runner:
    """Keeps results in memory until any code or data file changes. Nothing is kept on disk."""

    def __init__(self, root: Path, time_limit: float) -> None:
        self.root, self.time_limit = root, time_limit
        self.modules: dict[str, str] = {}
        self._results: dict[Request, Result] = {}
        self._code: dict[Path, Stamp] = {}
        self._data: dict[bytes, Stamp] = {}
        self._workers: set[Worker] = set()
        self._stopping = False

    def inputs(self) -> tuple[list[Path], list[Path]]:
        """What the results depend on: the folders of code, and the data elsewhere."""
        folders = [self.root / PACKAGE, LIBRARY]
        files = (Path(os.fsdecode(path)) for path in self._data)
        return folders, [f for f in files if not any(map(f.is_relative_to, folders))]

    @contextmanager
    def running(
        self, requests: Iterable[Request]
    ) -> Iterator[Callable[[], dict[Request, Outcome]]]:
        """Start the work, and give a function that waits for it. Leaving ends every worker."""
        self._forget_if_changed()
        outcomes: dict[Request, Outcome] = {}
        jobs = self._plan(set(requests), outcomes)
        count = min(len(jobs), os.cpu_count() or 1, _MOST_WORKERS)
        self._stopping = False
        with ThreadPoolExecutor(max(count, 1)) as threads:
            shifts = [threads.submit(self._work_through, jobs, outcomes) for _ in range(count)]

            def wait() -> dict[Request, Outcome]:
                for shift in shifts:
                    shift.result()
                self._results |= {r: o for r, o in outcomes.items() if isinstance(o, Result)}
                return outcomes

            try:
                yield wait
            finally:
                self._stopping = True
                for worker in list(self._workers):
                    worker.kill()

    def _forget_if_changed(self) -> None:
        files = [*(self.root / PACKAGE).rglob("*"), *library_files().values()]
        code = {f: stamp(f) for f in files if "__pycache__" not in f.parts and not f.is_dir()}
        if code != self._code or any(stamp(path) != old for path, old in self._data.items()):
            self._results, self._code, self._data = {}, code, {}
            self.modules = module_files(self.root)

    def _plan(
        self, requests: set[Request], outcomes: dict[Request, Outcome]
    ) -> deque[tuple[str, deque[Request]]]:
        """Group by module what is not yet known, the heaviest module first."""
        jobs: dict[str, deque[Request]] = defaultdict(deque)
        # Values go first, before a block or figure can change them.
        for request in sorted(requests, key=lambda r: (r.is_part, r)):
            if request in self._results:
                outcomes[request] = self._results[request]
                continue
            try:
                jobs[split_path(request.path, self.modules)[0]].append(request)
            except Mistake as mistake:
                outcomes[request] = mistake
        return deque(sorted(jobs.items(), key=lambda job: -sum(r.is_part for r in job[1])))

    def _work_through(
        self, jobs: deque[tuple[str, deque[Request]]], outcomes: dict[Request, Outcome]
    ) -> None:
        """Feed jobs to one worker, and to a new one whenever it is lost."""
        while jobs and not self._stopping:
            worker = Worker(self.root)
            self._workers.add(worker)
            try:
                while not self._stopping:
                    try:
                        module, requests = jobs.popleft()
                    except IndexError:
                        return
                    if not self._do(worker, module, requests, outcomes):
                        if requests:
                            jobs.appendleft((module, requests))
                        break
            finally:
                self._workers.discard(worker)
                worker.close()

    def _do(
        self,
        worker: Worker,
        module: str,
        requests: deque[Request],
        outcomes: dict[Request, Outcome],
    ) -> bool:
        """Settle `requests`, taking each off. False if the worker was lost on the way."""
        failure, alive = self._ask(worker, module, None)
        while failure and requests:
            outcomes[requests.popleft()] = failure
        while alive and requests:
            request = requests.popleft()
            name = split_path(request.path, self.modules)[1]
            outcome, alive = self._ask(worker, module, (request.kind, name, request.spec))
            assert outcome is not None
            outcomes[request] = outcome
        return alive

    def _ask(
        self, worker: Worker, module: str, task: tuple[str, str, str] | None
    ) -> tuple[Outcome | None, bool]:
        try:
            outcome, files_read = worker.ask((module, task), self.time_limit)
        except Lost as lost:
            name = task[1] if task else ""
            what = f"`{name}`" if name else "the module"
            return Fault(self.place_of(module, name), f"{what} {lost.cause}", lost.mend), False
        for path, seen in files_read.items():
            self._data.setdefault(path, seen)
        return outcome, True

    def place_of(self, module: str, name: str) -> Place:
        """Where a module defines the first word of `name`, or its top."""
        file = self.modules[module]
        text = (self.root / file).read_text("utf-8-sig", errors="replace")
        word = re.match(r"\w*", name)
        found = word and word[0] and re.search(rf"^(?:def |[\w, ]*\b)?{word[0]}\b", text, re.M)
        return Place(file, line_of(text, found.start()) if found else 1)
