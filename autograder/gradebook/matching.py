"""Match submissions to the roster, and decide which one counts for each student."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from autograder.errors import UserError
from autograder.gradebook.directory import Directory
from autograder.gradebook.roster import Roster
from autograder.intake.submissions import Student, Submission


def match_roster(
    submissions: Sequence[Submission], roster: Roster, *, with_times: bool
) -> Iterator[Submission]:
    """Give each submission the roster's students and time. One that fits nobody is unchanged."""
    students = [member.student for member in roster.members.values()]
    by_any_id = Directory(students)
    # Gradescope's student numbers could equal an LMS's internal ids by chance.
    by_alias = Directory(students, aliases_only=roster.source != "plain")
    groups = defaultdict(list)
    for member in roster.members.values():
        if key := _letters(member.group):
            groups[key].append(member.student)

    for submission in submissions:
        if {submission.source, roster.source} == {"canvas", "moodle"}:
            raise UserError(
                f"The submissions are from {submission.source.title()} and the roster is from "
                f"{roster.source.title()}, so their ids do not mean the same people."
            )
        directory = by_alias if submission.source == "gradescope" else by_any_id
        matched: list[Student] = []
        for student in submission.students:
            group = groups.get(_letters(student.name or student.id))
            matched += group or [directory.find(student.id, *student.aliases) or student]

        submitted = submission.submitted
        # An LMS's time belongs to the file in that LMS, not to one that came by email.
        if with_times and not submitted and roster.source in ("plain", submission.source):
            times = (roster.members[s.id].submitted() for s in matched if s.id in roster.members)
            submitted = next(filter(None, times), None)
        yield replace(submission, students=tuple(dict.fromkeys(matched)), submitted=submitted)


def keep_latest(submissions: Sequence[Submission], notices: list[str]) -> list[Submission]:
    """One submission for each student: the later by the clock, or else the later in the list."""
    counted: dict[str, Submission] = {}
    for submission in submissions:
        for student in submission.students:
            earlier, later = counted.get(student.id, submission), submission
            if _is_after(earlier, later):
                earlier, later = later, earlier
            if earlier is not later:
                notices.append(
                    f"{student} has two submissions: {later.label} counts, not {earlier.label}."
                )
            counted[student.id] = later

    kept = []
    for submission in submissions:
        if students := {s.id: s for s in submission.students if counted[s.id] is submission}:
            kept.append(replace(submission, students=tuple(students.values())))
    return kept


def check_attendance(
    submissions: Sequence[Submission], roster: Roster, notices: list[str]
) -> list[Submission]:
    """Report the work that matches nobody, and return an empty submission for each absentee."""
    absent = dict(roster.members)
    for submission in submissions:
        for student in submission.students:
            if absent.pop(student.id, None) is None:
                notices.append(
                    f"{submission.label} matches nobody on the roster. It is graded as {student}."
                )
    return [Submission((member.student,), (), roster.source, "") for member in absent.values()]


def _is_after(one: Submission, other: Submission) -> bool:
    if not (one.submitted and other.submitted):
        return False
    return one.submitted.timestamp() > other.submitted.timestamp()


def _letters(name: str) -> str:
    """A group's name as it survives in a file's name."""
    return "".join(filter(str.isalnum, name.casefold()))
