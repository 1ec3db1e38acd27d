"""Remember the last run's scores, to tell whose have moved."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, ValidationError

from autograder.errors import UserError
from autograder.gradebook.saving import save_text
from autograder.gradebook.totals import Standing, listed

LAST_RUN = ".last_run.json"


class Scores(BaseModel):
    autograded: float | None
    outcome: float | str


class Run(BaseModel):
    assignment: str
    students: dict[str, Scores] = {}


@dataclass(frozen=True)
class Move:
    standing: Standing
    before: Scores | None  # None for a student who is new.

    @property
    def is_first_total(self) -> bool:
        """Whether all that happened is that the marking was finished."""
        return self.before == Scores(autograded=self.standing.autograded, outcome="unmarked")


def read_last_run(out: Path, assignment: str) -> Run:
    try:
        run = Run.model_validate_json((out / LAST_RUN).read_bytes())
    except FileNotFoundError:
        return Run(assignment=assignment)
    except ValidationError:
        raise UserError(f"{out / LAST_RUN} is damaged. Delete it and run again.") from None
    if run.assignment != assignment:
        raise UserError(
            f"{out} holds the marks and overrides of {run.assignment}. "
            f"Give {assignment} an --out folder of its own."
        )
    return run


def save_run(out: Path, assignment: str, standings: Sequence[Standing]) -> None:
    run = Run(assignment=assignment, students={s.student.id: _scores(s) for s in standings})
    save_text(out / LAST_RUN, [run.model_dump_json()])


def moves(last_run: Run, standings: Sequence[Standing]) -> Iterator[Move]:
    for standing in standings if last_run.students else ():
        before = last_run.students.get(standing.student.id)
        if before != _scores(standing):
            yield Move(standing, before)


def departures(last_run: Run, standings: Sequence[Standing]) -> Iterator[str]:
    if gone := sorted(last_run.students.keys() - {s.student.id for s in standings}):
        yield (
            "Each run grades only the paths that it is given. No longer in the grades, though "
            f"their marks are kept: {listed(gone)}."
        )


def _scores(standing: Standing) -> Scores:
    return Scores(autograded=standing.autograded, outcome=standing.outcome)
