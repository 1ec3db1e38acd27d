"""The files that go back to Canvas or Moodle."""

import re
import zipfile
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from autograder.gradebook.roster import Roster
from autograder.gradebook.saving import replacing
from autograder.gradebook.sheets import as_text, read_number, show_number, write_verbatim
from autograder.gradebook.totals import Standing, listed
from autograder.reporting.pages import FEEDBACK, student_folder

IMPORTS = {"canvas": "canvas_gradebook.csv", "moodle": "moodle_worksheet.csv"}
MOODLE_FEEDBACK = "moodle_feedback.zip"
LMS_FILES = (*IMPORTS.values(), MOODLE_FEEDBACK)


def write_lms_files(
    out: Path, roster: Roster | None, standings: Sequence[Standing], max_total: float
) -> list[str]:
    """Write the files to import, and return what the instructor should know before doing so."""
    for name in LMS_FILES:
        (out / name).unlink(missing_ok=True)  # An earlier run's would hold old grades.
    notices: list[str] = []
    if roster and roster.source in IMPORTS:
        notices += _write_grades(out / IMPORTS[roster.source], roster, standings)
        if roster.max_grade not in (None, max_total):
            notices.append(
                f"{roster.source.title()} counts this out of {show_number(roster.max_grade)}, but "
                f"the totals are out of {show_number(max_total)} and are not scaled. Change its "
                "maximum, or see --autograded-only."
            )
    if any(standing.submission.source == "moodle" for standing in standings):
        notices += _write_moodle_feedback(out, standings)
    return notices


def _write_grades(path: Path, roster: Roster, standings: Sequence[Standing]) -> Iterator[str]:
    """An empty cell would clear a grade, so whoever has no new one gets no row."""
    rows = [roster.sheet.header, *(row.cells for row in roster.preamble)]
    left_out: Counter[str] = Counter()
    changed = []
    for standing in standings:
        member = roster.members.get(standing.student.id)
        if member is None:
            left_out["not on the roster"] += 1
            continue
        existing = member.row.at(roster.grade_column)
        if existing.upper() == "EX":
            left_out["excused"] += 1
        elif member.row["grade can be changed"].casefold() == "no":
            left_out["locked"] += 1
        elif standing.final is None:
            left_out[str(standing.outcome)] += 1
        else:
            # Moodle's last column holds staff's own comments, which must go back as they came.
            cells = [*map(as_text, member.row.cells[:-1]), member.row.cells[-1]]
            cells[roster.grade_column] = show_number(standing.final)
            rows.append(cells)
            if existing and read_number(existing) != standing.final:
                changed.append(standing)
    write_verbatim(path, ([row[index] for index in roster.columns] for row in rows))

    if left_out:
        reasons = ", ".join(f"{count} {reason}" for reason, count in left_out.items())
        yield f"{path.name} leaves out {left_out.total()} of {len(standings)} students: {reasons}."
    if changed:
        yield f"{path.name} replaces this assignment's earlier grade for {listed(changed)}."


def _write_moodle_feedback(out: Path, standings: Sequence[Standing]) -> Iterator[str]:
    pages: dict[str, Standing] = {}
    withheld = []
    for standing in standings:
        student, submission = standing.student, standing.submission
        if standing.status in ("missing", "error"):
            continue
        if len(submission.students) > 1 and standing.overrides:
            withheld.append(standing)  # The whole group would read the reason.
        elif submission.source == "moodle":
            pages.setdefault(submission.label.replace("_onlinetext", "_file"), standing)
        elif student.name and student.id.isdecimal():  # A file that came another way.
            name = re.sub(r"[_/\\]", " ", student.name)
            pages[f"{name}_{student.id}_assignsubmission_file"] = standing

    with (
        replacing(out / MOODLE_FEEDBACK) as draft,
        zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        for folder, standing in pages.items():
            archive.write(student_folder(out, standing) / FEEDBACK, f"{folder}/{FEEDBACK}")
    if withheld:
        yield f"A group shares its page, so {MOODLE_FEEDBACK} omits that of {listed(withheld)}."
