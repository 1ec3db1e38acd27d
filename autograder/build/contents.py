"""The files of the student's folder and of the autograder zip."""

import io
import json
import re
import zipfile
from typing import Any

import nbformat
from jinja2 import Environment, PackageLoader, StrictUndefined

from autograder.course.compile import Assignment
from autograder.course.course import Course
from autograder.course.questions import Question, public_part
from autograder.folders import PACKAGE, Files, read_files

TEMPLATES = Environment(
    loader=PackageLoader("autograder.build"), undefined=StrictUndefined, keep_trailing_newline=True
)
# The parts of the package that Gradescope never runs. `bundled` holds the solutions.
NOT_FOR_GRADESCOPE = ("build/", "bundled/", "cli/", "course/", "proof/")


def student_files(course: Course, assignment: Assignment) -> Files:
    exam = assignment.exam
    tests = _test_files([public_part(question) for question in exam.questions])
    return {
        f"{exam.name}.ipynb": notebook_bytes(assignment.blank),
        "README.md": _render("README.md", exam=exam, credits=_credits(course, exam.files)),
        "requirements.txt": _render("requirements.txt"),
        "start.py": _render("start.py.j2", exam=exam),
        **tests,
        **_beside_notebook(assignment, sorted(tests)),
    }


def autograder_files(assignment: Assignment) -> Files:
    """Gradescope runs run_autograder on exam.json; `otter run` uses tests/ and files/."""
    exam = assignment.exam
    shown_later = exam.settings.visibility.hidden_results != "hidden"
    package = read_files(PACKAGE)
    without_samples = exam.model_copy(update={"written": []})
    return {
        "setup.sh": _render("setup.sh"),
        "run_autograder": _render("run_autograder"),
        "requirements.txt": _render("gradescope-requirements.txt"),
        "exam.json": without_samples.model_dump_json().encode(),
        "blank.ipynb": notebook_bytes(assignment.blank),
        "otter_config.json": json.dumps({"show_hidden": shown_later}).encode(),
        **_test_files(exam.questions),
        **_under("files", _beside_notebook(assignment, [])),
        **_under(
            "autograder", {n: c for n, c in package.items() if not n.startswith(NOT_FOR_GRADESCOPE)}
        ),
    }


def notebook_bytes(notebook: Any) -> bytes:
    return (nbformat.writes(notebook) + "\n").encode()


def zipped(files: Files, folder: str = "") -> bytes:
    """The same files always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted((_under(folder, files) if folder else files).items()):
            entry = zipfile.ZipInfo(name, (2020, 1, 1, 0, 0, 0))
            entry.create_system = 3
            entry.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _beside_notebook(assignment: Assignment, tests: list[str]) -> Files:
    exam = assignment.exam
    outline = exam.outline | {"files": [*exam.files, *tests]}
    kit = read_files(PACKAGE / "coursekit") | {"outline.json": json.dumps(outline).encode()}
    return exam.files | _under("coursekit", kit)


def _test_files(questions: list[Question]) -> Files:
    # Otter opens tests in the locale's encoding, so they hold ASCII only. Each call gets a line.
    return {
        f"tests/{question['name']}.py": _render(
            "test.py.j2",
            question=question,
            data=re.sub(r' (?=\{"(?:code|title|id)": )', "\n", json.dumps(question)).replace(
                "'", r"\u0027"
            ),
        )
        for question in questions
    }


def _credits(course: Course, files: Files) -> str:
    """The sections of data/README.md that name one of these files, less other files' items."""
    readme = course.root / "data" / "README.md"
    text = readme.read_text(encoding="utf-8") if readme.exists() else ""
    names = [f"`{name.removeprefix('data/')}`" for name in files]
    credits = ""
    for section in text.split("\n## ")[1:]:
        opening, *items = section.split("\n- ")
        if any(name in section for name in names):
            ours = [item for item in items if any(name in item for name in names)]
            credits += "\n## Data: " + "\n- ".join([opening, *ours]).rstrip() + "\n"
    return credits.rstrip()


def _under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def _render(template: str, **values: Any) -> bytes:
    return TEMPLATES.get_template(template).render(values).encode()
