"""feedback.html and report.html. Each is one file that loads nothing else."""

from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from autograder.coursekit.pages import prose
from autograder.gradebook.saving import save_text
from autograder.gradebook.sheets import show_number
from autograder.gradebook.totals import Gradebook, Standing
from autograder.reporting.summary import Summary, outcome
from autograder.results import Result

FEEDBACK = "feedback.html"
REPORT = "report.html"
STUDENTS = "students"


def with_code(text: str) -> Markup:
    return Markup(prose(text))


def show_outcome(value: float | str | None) -> str:
    return value.replace("_", " ") if isinstance(value, str) else show_number(value)


templates = Environment(
    loader=PackageLoader("autograder.reporting"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.filters |= {"show": show_outcome, "with_code": with_code}
templates.globals |= {"outcome": outcome}


def student_folder(out: Path, standing: Standing) -> Path:
    return out / STUDENTS / standing.folder


def write_feedback(out: Path, book: Gradebook, standing: Standing, result: Result) -> None:
    exam = book.exam
    # The page is not given the exam itself, which holds the rubric and the sample answers.
    page = templates.get_template(FEEDBACK).render(
        title=exam.title,
        standing=standing,
        result=result,
        points=book.points,
        max_score=exam.max_score,
        max_total=book.max_total,
        written_titles={question.name: question.title for question in exam.written},
        lateness=exam.settings.late.describe(standing.days_late or 0),
        show_hidden=exam.settings.visibility.hidden_results != "hidden",
    )
    save_text(student_folder(out, standing) / FEEDBACK, [page])


def write_report(out: Path, summary: Summary) -> None:
    template = templates.get_template(REPORT)
    exam = summary.book.exam
    save_text(out / REPORT, template.generate(title=exam.title, exam=exam, summary=summary))
