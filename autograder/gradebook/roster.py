"""Read a roster: a Canvas gradebook, a Moodle worksheet or a plain list."""

import re
import warnings
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from dateutil.parser import UnknownTimezoneWarning, parse

from autograder.errors import UserError
from autograder.gradebook.sheets import Row, Sheet, read_number, read_sheet
from autograder.intake.submissions import Source, Student

ID_COLUMNS = ("id", "student id", "sid", "student", "email", "email address")
ALIAS_COLUMNS = ("sis user id", "sis login id", "id number", "username", "email", "email address")
GROUP_COLUMNS = ("group", "gruppe", "groupe", "grupo", "gruppo", "groep")
MOODLE_COLUMNS = 7  # In the narrowest worksheet, that of an anonymous assignment.
MOODLE_GRADE_COLUMNS = (
    "grade",
    "maximum grade",
    "grade can be changed",
    "last modified (submission)",
)
CANVAS_TITLE = re.compile(r"(.+?) ?\(([0-9]+)\)")
PARTICIPANT = re.compile(r"\D{3,}([0-9]+)")


@dataclass(frozen=True)
class Member:
    student: Student
    row: Row
    time: str

    @property
    def group(self) -> str:
        return _first(self.row, GROUP_COLUMNS)

    def submitted(self) -> datetime | None:
        if self.time in ("", "-"):
            return None
        if time := _read_time(self.time):
            return time
        raise UserError(
            f'{self.row.where}: the time "{self.time}" is unclear. Write it like '
            "2027-02-01 23:10, or download the sheet in English and do not save over it."
        )


@dataclass(frozen=True)
class Roster:
    source: Source
    sheet: Sheet
    members: dict[str, Member]  # By student id.

    # Only for an LMS, whose sheet goes back with the grades in it.
    columns: list[int] = field(default_factory=list)  # Those to send back.
    grade_column: int = 0
    max_grade: float | None = None
    preamble: list[Row] = field(default_factory=list)  # Rows above the first student.


def read_roster(path: Path, assignment: str, column: str = "") -> Roster:
    def is_header(columns: list[str]) -> bool:
        # Moodle's headers are in the site's language, so they are known by their number.
        return any(c in ID_COLUMNS for c in columns) or sum(map(bool, columns)) >= MOODLE_COLUMNS

    sheet = read_sheet(path, is_header, "an id column")
    if {"id", "section"} <= set(sheet.columns) and any(map(CANVAS_TITLE.fullmatch, sheet.columns)):
        roster = _canvas(sheet, path, _canvas_column(sheet, path, assignment, column))
    elif column:
        raise UserError(f"--column is for a Canvas gradebook, and {path} is not one.")
    elif moodle_sheet := _as_moodle(sheet):
        roster = _moodle(moodle_sheet)
    else:
        roster = _plain(sheet, path)
    if not roster.members:
        raise UserError(f"{path} lists no students.")
    return roster


def _plain(sheet: Sheet, path: Path) -> Roster:
    column = next((name for name in ID_COLUMNS if name in sheet.columns), None)
    if column is None:
        raise UserError(
            f"{path} is not a Canvas gradebook, a Moodle worksheet or a list with an id column."
        )
    names = tuple(name for name in ("name", "full name", "student") if name != column)
    members = [_member(r, r[column], _first(r, names), r["submitted"]) for r in sheet.rows]
    return Roster("plain", sheet, _by_id(members))


def _canvas(sheet: Sheet, path: Path, column: int) -> Roster:
    if sheet.columns[0] not in ("student", "lastname") or column < sheet.columns.index("section"):
        raise UserError(f"{path}: Canvas needs the columns in the order in which it exported them.")
    members, preamble = [], []
    for row in sheet.rows:
        name = row["student"] or f"{row['firstname']} {row['lastname']}".strip()
        if name.casefold() == "points possible":
            preamble.append(row)
        elif name or row["id"]:  # A row with neither gives the posting policy.
            members.append(_member(row, row["id"], name, row["submitted"]))
    # With no other assignment's column, the import cannot touch another grade.
    columns = [*range(sheet.columns.index("section") + 1), column]
    maximum = read_number(preamble[0].at(column)) if preamble else None
    return Roster("canvas", sheet, _by_id(members), columns, column, maximum, preamble)


def _canvas_column(sheet: Sheet, path: Path, assignment: str, wanted: str) -> int:
    """The column that --column names, or else the only one that is titled like the assignment."""
    options, chosen = [], []
    for index, header in enumerate(sheet.header):
        if match := CANVAS_TITLE.fullmatch(header.strip()):
            options.append(header)
            title, name = set(_words(match[1])), set(_words(assignment))
            if wanted:
                fits = _words(wanted) in (_words(header), _words(match[1]), [match[2]])
            else:
                fits = bool(title) and (title <= name or name <= title)
            if fits:
                chosen.append(index)
    if len(chosen) != 1:
        raise UserError(
            f"{path}: cannot tell which column is {wanted or assignment}. Give its title or "
            f"number with --column. The assignments there: {'; '.join(options)}."
        )
    return chosen[0]


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def _as_moodle(sheet: Sheet) -> Sheet | None:
    """The sheet with its columns named in English, if it is a worksheet in any language."""
    if {"identifier", "grade"} <= set(sheet.columns):
        return sheet
    if not all(PARTICIPANT.fullmatch(row.at(0)) for row in sheet.rows):
        return None
    # The maximum grade is the last column that holds one number throughout.
    for index in range(len(sheet.columns) - 4, 2, -1):
        values = {read_number(row.at(index)) for row in sheet.rows}
        if len(values) == 1 and all(values):
            columns = list(sheet.columns)
            columns[:2] = "identifier", "status" if index == 3 else "full name"
            columns[index - 1 : index + 3] = MOODLE_GRADE_COLUMNS
            return Sheet(sheet.header, columns, [replace(r, columns=columns) for r in sheet.rows])
    return None


def _moodle(sheet: Sheet) -> Roster:
    members, maximum = [], None
    for row in sheet.rows:
        participant = PARTICIPANT.fullmatch(row["identifier"])
        if participant is None:
            raise UserError(f'{row.where}: "{row["identifier"]}" is not a Moodle participant.')
        if (maximum := read_number(row["maximum grade"])) is None:
            raise UserError(f"{row.where} has no maximum grade. It must be graded in points.")
        time = row["last modified (submission)"]
        members.append(_member(row, participant[1], row["full name"], time))
    columns = list(range(len(sheet.columns)))
    return Roster("moodle", sheet, _by_id(members), columns, sheet.columns.index("grade"), maximum)


def _member(row: Row, student_id: str, name: str, time: str) -> Member:
    if not student_id:
        raise UserError(f"{row.where} has no id.")
    if re.fullmatch(r"[0-9]([.,][0-9]+)?E\+[0-9]+", student_id):
        raise UserError(f"{row.where}: a spreadsheet has rounded the id to {student_id}.")
    aliases = tuple(row[column] for column in ALIAS_COLUMNS if row[column])
    return Member(Student(student_id, name, aliases), row, time)


def _by_id(members: list[Member]) -> dict[str, Member]:
    by_id: dict[str, Member] = {}
    for member in members:
        first = by_id.setdefault(member.student.id, member)
        if first.student != member.student:
            raise UserError(f"{member.row.where} repeats the id in {first.row.where}.")
    return by_id


def _first(row: Row, columns: tuple[str, ...]) -> str:
    return next((row[column] for column in columns if row[column]), "")


def _read_time(text: str) -> datetime | None:
    """None if a part is missing, or if day and month could be swapped, as in 01/02/2027."""
    starts_with_year = bool(re.match(r"[0-9]{4}", text))
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error", UnknownTimezoneWarning)
            one = parse(text, default=datetime(2000, 1, 1, 0))
            other = parse(text, default=datetime(2004, 3, 2, 1), dayfirst=not starts_with_year)
        return one if one == other else None
    except (ValueError, ArithmeticError, UnknownTimezoneWarning):
        return None
