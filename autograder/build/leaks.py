"""Search what students receive for solutions and hidden cases."""

import json
import re

from autograder.course.compile import Assignment
from autograder.coursekit.notebook import cells_of
from autograder.errors import UserError
from autograder.folders import Files

# Shorter lines, such as `return self`, turn up innocently.
TELLING_LENGTH = 24


def refuse_leaks(assignment: Assignment, files: Files) -> None:
    secrets = _solution_lines(assignment) | _hidden_cases(assignment)
    for name, content in files.items():
        text = content.decode(errors="replace")
        if name.endswith(".ipynb"):
            text = "\n".join(cell.source for cell in cells_of(json.loads(text)))
        squeezed = _squeezed(text)
        for secret, what in secrets.items():
            if secret in squeezed:
                raise UserError(f"{assignment.master.path}: students' {name} would hold {what}")


def _solution_lines(assignment: Assignment) -> dict[str, str]:
    stubs = {cell.id: _squeezed(cell.source) for cell in assignment.blank.cells}
    secrets = {}
    for block in assignment.master.blocks:
        name = block.config.name
        for line in assignment.master.solution_of(name).splitlines():
            code = line.partition("  #")[0].strip()
            is_generic = code.startswith(("import ", "from ", "for ", "#"))
            # The value of a multiple choice is short, and a `return` may be left out of a hint.
            secret = _squeezed(code.removeprefix("return "))
            is_telling = len(secret) >= TELLING_LENGTH or secret.startswith(f"{name}=")
            if is_telling and not is_generic and secret not in stubs[f"answer-{name}"]:
                secrets[secret] = f"a line of the solution to {name}: {code}"
    return secrets


def _hidden_cases(assignment: Assignment) -> dict[str, str]:
    secrets = {'"hidden":true': "a hidden case"}
    for question in assignment.exam.questions:
        for case in question["cases"]:
            for call in case.get("calls", []) if case["hidden"] else []:
                inputs = _squeezed(json.dumps(call["inputs"]))
                # Tiny inputs, such as an empty array, may be drawn twice by chance.
                if len(inputs) > 400:
                    secrets[inputs] = f"a hidden input of {question['name']}: {case['title']}"
    return secrets


def _squeezed(text: str) -> str:
    return re.sub(r"\s+", "", text)
