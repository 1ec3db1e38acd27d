"""The warm process. It imports the libraries once, then forks a worker for each request.

It starts with an empty environment and is never sent a test, a solution or a submission, so a
worker inherits nothing worth reading.
"""

import contextlib
import gc
import importlib
import json
import os
import shutil
import signal
import socket
import sys
from collections.abc import Callable
from pathlib import Path

from autograder.execution.channel import LENGTH
from autograder.execution.sandbox import Sandbox, prepare

PRELOADED = """
    numpy pandas scipy.linalg scipy.spatial.distance scipy.special scipy.stats matplotlib.pyplot
    matplotlib.backends.backend_agg sklearn.compose sklearn.dummy sklearn.ensemble sklearn.impute
    sklearn.linear_model sklearn.metrics sklearn.model_selection sklearn.neighbors sklearn.pipeline
    sklearn.preprocessing sklearn.tree encodings.utf_8_sig
""".split()


def main(control: socket.socket, root: str, sandbox: Sandbox | None) -> None:
    """A message with a socket asks for a worker on it; one without ends the worker it names."""
    workers: set[int] = set()
    try:
        start_worker = _warm_up(sandbox)
        while True:
            message, sockets, _, _ = socket.recv_fds(control, LENGTH.size, 1)
            if not message:
                break
            if not sockets:
                (pid,) = LENGTH.unpack(message)
                workers.remove(pid)
                _end(pid)
            elif pid := os.fork():
                workers.add(pid)
                os.close(sockets[0])
            else:
                try:
                    control.close()
                    start_worker(socket.socket(fileno=sockets[0]))
                finally:
                    os._exit(1)
    finally:  # Also when the grader was killed, which closes the socket.
        for pid in workers:
            _end(pid)
        shutil.rmtree(root, ignore_errors=True)


def _warm_up(sandbox: Sandbox | None) -> Callable[[socket.socket], None]:
    gc.disable()
    for name in PRELOADED:
        importlib.import_module(name)
    from autograder.execution.serve import Server

    try:
        confine = prepare(sandbox) if sandbox else lambda scratch: None
    except (ImportError, OSError, RuntimeError) as error:
        confine = _refusal(error)
    server = Server(confine)
    gc.freeze()  # A collection would touch, and so copy, every inherited page.
    gc.enable()
    return server.serve


def _refusal(error: Exception) -> Callable[[Path], None]:
    def refuse(scratch: Path) -> None:
        raise error

    return refuse


def _end(pid: int) -> None:
    """Its id cannot have passed to another process, since only this call reaps it."""
    for kill in (os.killpg, os.kill):  # Without a sandbox, its group may have other members.
        with contextlib.suppress(ProcessLookupError, PermissionError):
            kill(pid, signal.SIGKILL)
    os.waitpid(pid, 0)


if __name__ == "__main__":
    descriptor, folder, settings = json.loads(sys.argv.pop())
    main(socket.socket(fileno=descriptor), folder, Sandbox(**settings) if settings else None)
    os._exit(0)  # Unloading the libraries would take longer than grading a notebook.
