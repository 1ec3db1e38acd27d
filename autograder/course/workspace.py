"""Run the course's own code, which is trusted, in this process."""

import io
import os
import sys
import tempfile
import traceback
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Any

from autograder.course.master import Master
from autograder.errors import UserError
from autograder.folders import write_files


@contextmanager
def solved_namespace(master: Master) -> Iterator[dict[str, Any]]:
    """The names that the solved notebook defines, with its files in the current folder."""
    home = os.getcwd()
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Mistakes divide by zero on purpose.
        write_files(Path(folder), master.files)
        os.chdir(folder)
        sys.path.insert(0, folder)
        try:
            namespace: dict[str, Any] = {"__name__": "__main__"}
            for source in master.graded_code:
                run(source, namespace, master.path)
            yield namespace
        finally:
            os.chdir(home)
            sys.path.remove(folder)
            # Each assignment has its own `plots` and `probes`.
            for file in master.files:
                sys.modules.pop(file.removesuffix(".py"), None)


@contextmanager
def substituted(namespace: dict[str, Any], source: str, origin: object) -> Iterator[None]:
    """Put another answer in the reference's place, also for the answers that call it."""
    saved = dict(namespace)
    try:
        run(source, namespace, origin)
        yield
    finally:
        namespace.clear()
        namespace.update(saved)


def run(source: str, namespace: dict[str, Any], origin: object) -> None:
    with blaming(origin), redirect_stdout(io.StringIO()):
        exec(compile(source, "<cell>", "exec"), namespace)


@contextmanager
def blaming(origin: object) -> Iterator[None]:
    """Report an exception in an author's code as a fault of that file."""
    try:
        yield
    except UserError:
        raise
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        raise UserError(
            f"{origin}: {type(error).__name__}: {error} (line {place.lineno} of {place.name})"
        ) from error
