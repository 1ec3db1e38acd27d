"""Grade the solved and the blank notebook with the real runner."""

from autograder.course.compile import Assignment
from autograder.coursekit.notebook import cells_of
from autograder.errors import UserError
from autograder.execution.pool import WorkerPool
from autograder.judging.score import score_notebook


def prove_notebooks(assignment: Assignment, pool: WorkerPool) -> None:
    path = assignment.master.path
    questions, notes = score_notebook(pool, assignment.exam, cells_of(assignment.solved), {})
    for question in questions:
        for case in question.cases:
            if not case.passed:
                raise UserError(
                    f"{path}: the solution is below full marks on {question.name} ({case.title}). "
                    f"{case.summary} {case.hint}\n{case.detail}"
                )
    questions, blank_notes = score_notebook(pool, assignment.exam, cells_of(assignment.blank), {})
    for question in questions:
        if question.score or question.attempted:
            raise UserError(
                f"{path}: the blank notebook is above zero or counts as an attempt at "
                f"{question.name} ({question.score:g} points)"
            )
    for note in notes + blank_notes:
        raise UserError(f"{path}: a cell of the built notebook fails. {note}")
