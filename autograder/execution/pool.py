"""The grader's handle on the warm process, from which workers come."""

import contextlib
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from autograder.errors import UserError
from autograder.execution.channel import LENGTH
from autograder.execution.sandbox import Sandbox
from autograder.folders import PACKAGE, Files, write_files

if TYPE_CHECKING:
    from autograder.execution.worker import Worker
    from autograder.settings import Limits

INHERITED = ("LD_LIBRARY_PATH", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")
SETTINGS = {
    "JOBLIB_MULTIPROCESSING": "0",
    "LOKY_MAX_CPU_COUNT": "1",
    "MALLOC_ARENA_MAX": "1",
    "MPLBACKEND": "Agg",
    "OBJC_DISABLE_INITIALIZE_FORK_SAFETY": "YES",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
}


class WorkerPool:
    def __init__(self, sandbox: Sandbox | None) -> None:
        if not hasattr(os, "fork"):
            raise UserError("Running notebooks needs Linux or macOS. On Windows, use WSL.")
        self.stopped = False
        self._lock = threading.Lock()
        self._root = Path(tempfile.mkdtemp(prefix="autograder-"))
        self._root.chmod(0o711)  # A worker that runs as another user must reach its own folder.
        if sandbox:
            sandbox = replace(sandbox, private=[*sandbox.private, str(self._root)])
        self._control, theirs = socket.socketpair()
        with theirs:
            settings = [theirs.fileno(), str(self._root), sandbox and asdict(sandbox)]
            self._warm = subprocess.Popen(
                [sys.executable, "-m", "autograder.execution.warm", json.dumps(settings)],
                cwd=self._root,
                env=self._environment(),
                stdin=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                start_new_session=True,  # Ctrl-C is ours to handle.
            )

    def __enter__(self) -> "WorkerPool":
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()
        self._warm.wait()
        self._control.close()
        _remove(self._root)

    def stop(self) -> None:
        """End the warm process, which first ends every worker."""
        self.stopped = True
        with contextlib.suppress(OSError):
            self._control.shutdown(socket.SHUT_RDWR)

    def require_alive(self) -> None:
        """Workers die with the pool, and that must not be held against their notebooks."""
        if self.stopped or self._warm.poll() is not None:
            raise RuntimeError("the warm process has ended")

    def new_worker(self, files: Files, limits: "Limits", runs_demos: bool = True) -> "Worker":
        """A confined worker, in a scratch folder that holds these files."""
        from autograder.execution.worker import Stopped, Worker

        scratch = Path(tempfile.mkdtemp(dir=self._root))
        write_files(scratch, files)
        ours, theirs = socket.socketpair()
        with theirs, self._lock:
            socket.send_fds(self._control, [LENGTH.pack(0)], [theirs.fileno()])
        try:
            worker = Worker(ours, scratch, limits, partial(self._end, scratch))
            worker.confine(runs_demos)
        except Stopped:
            raise RuntimeError("a worker process did not start") from None
        return worker

    def _end(self, scratch: Path, pid: int) -> None:
        with self._lock, contextlib.suppress(OSError):
            self._control.sendall(LENGTH.pack(pid))
        _remove(scratch)

    def _environment(self) -> dict[str, str]:
        home = os.path.expanduser("~")
        cache = os.environ.get("XDG_CACHE_HOME") or os.path.join(home, ".cache")
        libraries = [entry for entry in sys.path[1:] if entry]
        return {
            **{name: os.environ[name] for name in INHERITED if name in os.environ},
            **SETTINGS,
            "HOME": str(self._root),
            "PATH": os.defpath,
            "PYTHONPATH": os.pathsep.join([*libraries, str(PACKAGE.parent)]),
            "XDG_CACHE_HOME": cache,  # matplotlib's list of fonts takes seconds to make.
        }


def _remove(folder: Path) -> None:
    with contextlib.suppress(RecursionError):
        shutil.rmtree(folder, ignore_errors=True)
    if folder.exists():  # A notebook can make folders too deep or too closed for rmtree.
        for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
            subprocess.run([*command, str(folder)], capture_output=True)
