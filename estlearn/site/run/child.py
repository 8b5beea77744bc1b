"""A clean process from the inside: it makes one call, reports, and ends.

Where the system can fork, one parent makes the slow imports and forks a child for each call. The
parent runs no snippet and starts no thread, so each child begins alike.
"""

import gc
import importlib
import os
import pickle
import signal
import socket
import sys
import threading
import warnings
from typing import BinaryIO, NoReturn

from estlearn.site.run import steps
from estlearn.site.run.errors import attempt
from estlearn.site.run.inputs import Inputs

FORK, SPAWN = "fork", "spawn"


def main(method: str, *preload: str) -> None:
    """Serve the build, which holds the other ends of standard input and output."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if method == SPAWN:
        _make_call(os.dup(0), os.dup(1))
    for name in preload:
        importlib.import_module(name)
    _fork_for_each_call(socket.socket(fileno=os.dup(0)))


def _fork_for_each_call(build: socket.socket) -> None:
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so that no child lingers once it has ended
    gc.freeze()
    while pipes := socket.recv_fds(build, 1, 2)[1]:
        if os.fork() == 0:
            build.close()
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            os.setsid()
            _make_call(*pipes)
        for pipe in pipes:
            os.close(pipe)


def _make_call(incoming: int, outgoing: int) -> NoReturn:
    try:
        nowhere = os.open(os.devnull, os.O_RDWR)
        for standard in (0, 1, 2):
            os.dup2(nowhere, standard)
        for pipe in (incoming, outgoing):
            os.set_inheritable(pipe, False)
        orders = os.fdopen(incoming, "rb")
        steps.report_to(os.fdopen(outgoing, "wb"))
        steps.report(os.getpid())
        preparations, function, arguments = pickle.load(orders)
        threading.Thread(target=_end_with_the_build, args=[orders], daemon=True).start()
        sys.argv = [""]
        warnings.simplefilter("error", RuntimeWarning)
        for prepare in preparations:
            prepare()
        inputs = Inputs.recording()
        returned = attempt(lambda: pickle.dumps(function(*arguments)))
        steps.report((returned, inputs.finished()))
    finally:
        _end()


def _end_with_the_build(orders: BinaryIO) -> None:
    orders.read()
    _end()


def _end() -> NoReturn:
    """End this process, and any that a snippet started."""
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)
    os._exit(0)
