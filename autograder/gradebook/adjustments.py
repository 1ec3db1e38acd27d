"""Extensions and overrides: two sheets that are made empty once, and from then on only read."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from autograder.errors import UserError
from autograder.gradebook.directory import Directory
from autograder.gradebook.sheets import Row, read_number, read_rows, show_number, write_sheet

EXTENSIONS = "extensions.csv"
OVERRIDES = "overrides.csv"
FINAL = ""  # In place of a question's name: the override is of the final score.
MAX_EXTENSION_DAYS = 365


@dataclass(frozen=True)
class Override:
    score: float
    reason: str


def read_extensions(out: Path, directory: Directory, notices: list[str]) -> dict[str, float]:
    """The extra days of each student, by id."""
    extensions: dict[str, float] = {}
    for row in _rows(out / EXTENSIONS, "student", "days", "reason"):
        days = _number(row, "days", MAX_EXTENSION_DAYS)
        student = directory.named_in(row, notices)
        if student and extensions.setdefault(student.id, days) != days:
            raise UserError(f"{row.where}: {student} already has another extension. Keep one.")
    return extensions


def read_overrides(
    out: Path, points: Mapping[str, float], directory: Directory, notices: list[str]
) -> dict[str, dict[str, Override]]:
    """The overrides of each student, by id and then by question."""
    maximum = {**points, FINAL: sum(points.values())}
    names = {name.casefold(): name for name in maximum}
    overrides: dict[str, dict[str, Override]] = defaultdict(dict)
    for row in _rows(out / OVERRIDES, "student", "question", "score", "reason"):
        question = names.get(row["question"].casefold())
        if question is None:
            raise UserError(
                f'{row.where}: no question is "{row["question"]}". Leave the cell empty to set '
                f"the final score, or use one of: {', '.join(points)}."
            )
        if not row["reason"]:
            raise UserError(f"{row.where}: an override needs a reason.")
        override = Override(_number(row, "score", maximum[question]), row["reason"])
        student = directory.named_in(row, notices)
        if student and overrides[student.id].setdefault(question, override) != override:
            raise UserError(f"{row.where}: {student} already has another override. Keep one.")
    return overrides


def _rows(path: Path, *header: str) -> list[Row]:
    if not path.exists():
        write_sheet(path, [header], for_excel=True)
    return read_rows(path, *header)


def _number(row: Row, column: str, maximum: float) -> float:
    value = read_number(row[column])
    if value is None or not 0 <= value <= maximum:
        raise UserError(
            f"{row.where}: {column} must be a number from 0 to {show_number(maximum)}, "
            f'not "{row[column]}".'
        )
    return value
