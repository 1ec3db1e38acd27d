"""A worker: it confines itself, then runs statements and calls as the judge asks.

Student code shares this process and may alter any of it, so the judge trusts nothing it sends.
"""

import concurrent.futures
import contextlib
import io
import json
import multiprocessing.pool
import os
import random
import resource
import socket
import sys
import threading
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import psutil
import scipy.linalg
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier

from autograder.coursekit import tracing
from autograder.coursekit.observe import Excerpt, observe
from autograder.coursekit.outcome import Observation
from autograder.coursekit.shell import Shell
from autograder.coursekit.statements import Statement, split
from autograder.execution.channel import LENGTH, framed

MAX_OPEN_FILES = 32
OUT_OF_MEMORY = framed("memory")  # Made now, while there is memory to make it.


class Server:
    def __init__(self, confine: Callable[[Path], None]) -> None:
        self.confine = confine
        self.shell = Shell()
        _rehearse()
        warnings.simplefilter("ignore")
        plt.switch_backend("agg")
        plt.show = lambda *_, **__: plt.close("all")
        # Student code has no business importing ours, least of all the watch for scikit-learn.
        self._own_modules = [sys.modules.pop(m) for m in list(sys.modules) if "autograder" in m]
        # A worker cannot start processes, and threads give the same results.
        vars(concurrent.futures)["ProcessPoolExecutor"] = concurrent.futures.ThreadPoolExecutor
        vars(multiprocessing)["Pool"] = multiprocessing.pool.ThreadPool
        # Even a pool of threads asks for a lock between processes, which would need /dev/shm.
        vars(multiprocessing.get_context())["Lock"] = threading.Lock

    def serve(self, channel: socket.socket) -> None:
        os.setsid()
        stream = channel.makefile("rb")
        channel.sendall(framed(os.getpid()))
        while header := stream.read(LENGTH.size):
            try:
                action, *arguments = json.loads(stream.read(*LENGTH.unpack(header)))
                channel.sendall(framed([getattr(self, action)(*arguments)]))
            except MemoryError:
                channel.sendall(OUT_OF_MEMORY)

    def start(self, scratch: str, memory_mb: int, disk_mb: int, runs_demos: bool) -> str:
        """Return why the worker cannot be confined, if it cannot."""
        os.chdir(scratch)
        sys.path.insert(0, scratch)
        os.environ.update(HOME=scratch, TMPDIR=scratch)
        os.environ.pop("PYTHONPATH")
        sys.dont_write_bytecode = True
        self.shell.grader.runs_demos = runs_demos
        null = os.open(os.devnull, os.O_RDWR)
        for descriptor in range(3):
            os.dup2(null, descriptor)
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), Excerpt(), Excerpt()

        limits = {
            resource.RLIMIT_CORE: 0,
            resource.RLIMIT_FSIZE: disk_mb << 20,
            resource.RLIMIT_NOFILE: MAX_OPEN_FILES,
        }
        if sys.platform == "linux":  # macOS does not enforce it.
            limits[resource.RLIMIT_AS] = psutil.Process().memory_info().vms + (memory_mb << 20)
        try:
            for kind, limit in limits.items():
                resource.setrlimit(kind, (limit, limit))
            self.confine(Path(scratch))
        except Exception as error:
            return str(error) or repr(error)
        threading.stack_size(2 << 20)  # Stacks count as memory, and the default is 8 MB.
        tracing.insist()
        _seed()
        return ""

    def split(self, source: str) -> list[Statement]:
        return split(source)

    def run(self, cell: int | None, line: int, source: str) -> str:
        error = self.shell.run(cell, line, source)
        with contextlib.suppress(RecursionError):
            sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000))
        return error

    def observe(self, question: dict[str, Any], calls: list[dict[str, Any]]) -> Observation:
        namespace = self.shell.namespace
        before = dict(namespace)
        _seed()
        seen = observe(namespace, question, calls)
        namespace.update(before)  # What an answer rebinds must not reach the next question.
        if any(outcome.error.endswith("MemoryError") for outcome in seen.outcomes):
            raise MemoryError
        return seen


def _rehearse() -> None:
    """Libraries set much up at first use. Done here, it costs no worker its time or memory."""
    square = np.ones((300, 300))
    scipy.linalg.blas.dgemm(1, square @ square, square)
    frame = pd.read_csv(io.StringIO("number,text\n" + "1.5,a\n" * 8))
    train_test_split(frame, stratify=frame["text"])
    KNeighborsClassifier(algorithm="brute").fit(square, square[0]).predict(square)


def _seed() -> None:
    """The same notebook gets the same score, even if it draws random numbers."""
    random.seed(0)
    np.random.seed(0)
