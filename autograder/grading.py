"""Grade one submission. The command line and Gradescope both come here."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from autograder.coursekit.notebook import written_answers
from autograder.errors import UserError
from autograder.exam import Exam
from autograder.execution.pool import WorkerPool
from autograder.execution.sandbox import Sandbox
from autograder.execution.worker import NoSandbox
from autograder.folders import Files
from autograder.intake.choice import RULE, WrongAssignment, choose
from autograder.intake.files import File
from autograder.intake.upload import ADVICE, Notebook, Unreadable, read_upload
from autograder.judging.score import score_notebook
from autograder.results import Note, Result

MAX_WRITTEN_LENGTH = 20_000
WAYS_FORWARD = (
    "Grade on Linux 5.13 or later with Landlock and libseccomp (a virtual machine or WSL 2 will "
    "do), or upload dist/NAME/autograder.zip to Gradescope, or pass --no-sandbox to let the "
    "notebooks do anything that you can."
)


@dataclass(frozen=True)
class Grader:
    pool: WorkerPool
    exam: Exam

    def grade(self, files: Sequence[File]) -> Result:
        """Safe to call from several threads. A fault of ours comes back as the status "error"."""
        try:
            return self._grade(files)
        except Unreadable as error:
            return Result("unreadable", f"{error} {ADVICE}")
        except WrongAssignment as error:
            return Result("wrong_assignment", f"{error} Hand in your {self.exam.name} notebook.")
        except Exception as error:
            if not self.pool.stopped:
                traceback.print_exc()
            return own_fault(error)

    def stop(self) -> None:
        self.pool.stop()

    def _grade(self, files: Sequence[File]) -> Result:
        upload = read_upload(files)
        notebook, others = choose(upload, self.exam)
        modules = _imported(notebook, upload.modules)
        questions, notes = score_notebook(self.pool, self.exam, notebook.cells, modules)
        self.pool.require_alive()
        remarks = [f"Not graded: {problem}" for problem in upload.problems[:3]]
        if others:
            names = ", ".join(other.name for other in others[:5])
            remarks.append(f"Graded {notebook.name}, not {names}: {RULE}.")
        written = written_answers(notebook.cells, self.exam.outline)
        return Result(
            "graded",
            file=notebook.name,
            notes=[*map(Note, remarks), *notes],
            questions=questions,
            written={name: _shortened(text) for name, text in written.items()},
        )


def own_fault(error: Exception) -> Result:
    return Result(
        "error",
        f"The grader itself failed ({type(error).__name__}), so there is no score yet. "
        "This is not a fault in the submission: please tell the course staff.",
    )


@contextmanager
def open_grader(
    load_exam: Callable[[], Exam], *, private: Sequence[Path], sandbox: bool = True
) -> Iterator[Grader]:
    """The exam is loaded while the pool warms up."""
    confinement = Sandbox([str(path.resolve()) for path in private]) if sandbox else None
    with WorkerPool(confinement) as pool:
        exam = load_exam()
        try:
            pool.new_worker({}, exam.settings.limits).close()
        except NoSandbox as error:
            raise UserError(f"There is no sandbox here: {error}. {WAYS_FORWARD}") from None
        yield Grader(pool, exam)


def _imported(notebook: Notebook, modules: Files) -> Files:
    """The student's own modules that the notebook names."""
    named = [name for name in modules if name.removesuffix(".py") in notebook.words]
    return {name: modules[name] for name in named[:10]}


def _shortened(text: str) -> str:
    cut = "\n\n[The answer goes on in the notebook.]"
    return text if len(text) <= MAX_WRITTEN_LENGTH else text[:MAX_WRITTEN_LENGTH] + cut
