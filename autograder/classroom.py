"""Grade a class: find the submissions, grade them side by side, and write every output."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from autograder.course.course import Course, find_course
from autograder.errors import UserError
from autograder.exam import Exam
from autograder.gradebook import history
from autograder.gradebook.matching import check_attendance, keep_latest, match_roster
from autograder.gradebook.roster import read_roster
from autograder.gradebook.totals import Gradebook, Standing
from autograder.grading import Grader, open_grader
from autograder.intake.sources import Finder
from autograder.intake.submissions import Submission
from autograder.reporting.lms import LMS_FILES, write_lms_files
from autograder.reporting.pages import student_folder, write_feedback, write_report
from autograder.reporting.results_json import results_json, write_results
from autograder.reporting.summary import Summary
from autograder.reporting.tables import GRADES, TOTALS, write_tables
from autograder.results import Result

MISSING = Result("missing", cause="No submission was found. If you handed one in, tell the staff.")


@dataclass(frozen=True)
class Request:
    """The arguments of `autograder grade`."""

    assignment: str
    paths: Sequence[Path]
    out: Path
    roster: Path | None = None
    column: str = ""
    markers: int = 1
    autograded_only: bool = False
    jobs: int = 1
    sandbox: bool = True

    @property
    def staff_files(self) -> list[Path]:
        return [path.resolve() for path in (self.out, self.roster) if path]


def grade_class(request: Request, on_progress: Callable[[int, int], None]) -> Summary:
    _protect_inputs(request)
    course, out = find_course(), request.out
    course.folder(request.assignment)  # Name a misspelled assignment before anything else.
    last_run = history.read_last_run(out, request.assignment)
    roster = None
    if request.roster:
        roster = read_roster(request.roster, request.assignment, request.column)
    notices: list[str] = []

    with ExitStack() as stack:
        finder = Finder(
            request.assignment, stack, roster.members if roster else (), request.staff_files
        )
        submissions = [found for path in request.paths for found in finder.submissions(path)]
        if roster:
            submissions = [
                *match_roster(submissions, roster, with_times=course.settings.late.is_on)
            ]
        submissions = keep_latest(submissions, notices)
        absent = check_attendance(submissions, roster, notices) if roster else []

        private = [course.root, *request.staff_files, *(path.resolve() for path in request.paths)]
        grader = stack.enter_context(
            open_grader(
                lambda: _load_exam(course, request), private=private, sandbox=request.sandbox
            )
        )
        students = [student for s in submissions + absent for student in s.students]
        book = Gradebook(grader.exam, students, out, notices)

        standings = [standing for s in absent for standing in _record(out, book, s, MISSING)]
        on_progress(0, len(submissions))
        with _grading(grader, submissions, request.jobs) as results:
            for done, (submission, result) in enumerate(results, 1):
                standings += _record(out, book, submission, result)
                on_progress(done, len(submissions))

    standings.sort(key=lambda standing: standing.student.sort_key)
    book.sheets.write_new(request.markers)
    write_tables(out, book, standings)
    notices += history.departures(last_run, standings)
    notices += book.lateness_notices(standings)
    notices += write_lms_files(out, roster, standings, book.max_total)
    summary = Summary(book, standings, list(history.moves(last_run, standings)), notices)
    write_report(out, summary)
    history.save_run(out, request.assignment, standings)
    return summary


def _protect_inputs(request: Request) -> None:
    out = request.out.resolve()
    if out in (path.resolve() for path in request.paths):
        raise UserError("--out must not be the folder that holds the submissions.")
    if request.roster and request.roster.resolve() in (
        out / name for name in (GRADES, TOTALS, *LMS_FILES)
    ):
        raise UserError(f"{request.roster} would be written over. Move it out of {request.out}.")


def _load_exam(course: Course, request: Request) -> Exam:
    from autograder.course.compile import compile_exam  # Slow, so it overlaps the warm-up.

    exam = compile_exam(course, request.assignment)
    return exam.model_copy(update={"written": []}) if request.autograded_only else exam


@contextmanager
def _grading(
    grader: Grader, submissions: Sequence[Submission], jobs: int
) -> Iterator[Iterator[tuple[Submission, Result]]]:
    """Yield the results as they come. Each is let go once used, so memory stays flat."""
    pool = ThreadPoolExecutor(jobs)
    try:
        pending = {pool.submit(grader.grade, s.files): s for s in submissions}
        yield ((pending.pop(future), future.result()) for future in as_completed(pending))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        grader.stop()
        pool.shutdown()


def _record(out: Path, book: Gradebook, submission: Submission, result: Result) -> list[Standing]:
    standings = list(book.enter(submission, result))
    for standing in standings:
        write_feedback(out, book, standing, result)
        path = student_folder(out, standing) / "results.json"
        write_results(path, results_json(book.exam, result))
    return standings
