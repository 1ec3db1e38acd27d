"""Choose which of an upload's notebooks to grade."""

import re

from autograder.coursekit.notebook import names_defined
from autograder.exam import Exam
from autograder.intake.upload import Notebook, Unreadable, Upload

RULE = "the one with the most answers attempted counts, and of equals the one saved last"
NEXT_STATEMENT = re.compile(r"\n(?=[^\s#)\]}])")
STUB = re.compile(r"raise NotImplementedError|(?:[:=]|^ +) *\.\.\.", re.M)


class WrongAssignment(Exception):
    pass


def choose(upload: Upload, exam: Exam) -> tuple[Notebook, list[Notebook]]:
    """The notebook to grade, and the other notebooks of this assignment."""
    owners = [(notebook, _assignment_of(notebook, exam)) for notebook in upload.notebooks]
    ours = [notebook for notebook, owner in owners if owner == exam.name]
    if ours:
        ours.sort(key=lambda notebook: _merit(notebook, exam), reverse=True)
        return ours[0], ours[1:]
    for notebook, owner in owners:
        if owner:
            raise WrongAssignment(f"{notebook.name} is {owner}, but this is {exam.name}.")
    for notebook, _ in owners:
        if not notebook.is_script:
            raise WrongAssignment(f"{notebook.name} holds none of the questions of {exam.name}.")
    raise Unreadable(" ".join(upload.problems[:3]) or "The upload holds no notebook.")


def _assignment_of(notebook: Notebook, exam: Exam) -> str:
    """By the questions that it mentions, since names and metadata get changed or lost."""
    # A test or a helper module mentions questions too, so a script has to define them.
    words = names_defined(notebook.cells[0].source) if notebook.is_script else notebook.words
    names = {exam.name: list(exam.points), **exam.others}
    counts = {owner: len(words.intersection(questions)) for owner, questions in names.items()}
    best = max(counts, key=lambda owner: counts[owner])
    return best if counts[best] else ""


def _merit(notebook: Notebook, exam: Exam) -> tuple[object, ...]:
    edited, finished = set(), set()
    for cell in notebook.cells:
        if cell.is_code and cell.fingerprint not in exam.outline["cells"]:
            for statement in NEXT_STATEMENT.split(cell.source):
                names = names_defined(statement) & exam.points.keys()
                edited |= names if cell.number else set()
                finished |= set() if STUB.search(statement) else names
    return len(finished | edited), len(finished), len(edited), notebook.modified, notebook.name
