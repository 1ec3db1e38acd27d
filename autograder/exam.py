"""Everything that grading one assignment needs, with no solution code in it.

`grade` compiles an Exam from solutions/; the Gradescope zip carries the same record as JSON.
"""

from typing import Any

from pydantic import BaseModel, ConfigDict

from autograder.settings import Settings


class Criterion(BaseModel):
    model_config = ConfigDict(extra="forbid")

    points: float
    text: str


class Written(BaseModel):
    """A question that a person marks."""

    name: str
    title: str
    points: float
    prompt: str  # Markdown.
    rubric: list[Criterion]
    sample: str  # Markdown. Staff only, like the rubric.


class Exam(BaseModel):
    # Inputs and mistakes' outputs hold NaN, which would otherwise be written as null.
    model_config = ConfigDict(
        ser_json_bytes="base64", val_json_bytes="base64", ser_json_inf_nan="constants"
    )

    name: str
    title: str
    settings: Settings
    questions: list[dict[str, Any]]  # In the format of coursekit.question, in notebook order.
    written: list[Written]
    files: dict[str, bytes]  # Data and helper modules that the notebook finds beside it.
    outline: dict[str, Any]  # The blank notebook, in the format of coursekit.notebook.
    others: dict[str, list[str]]  # The question names of the course's other assignments.

    @property
    def points(self) -> dict[str, float]:
        """The points of each autograded question."""
        return {question["name"]: question["points"] for question in self.questions}

    @property
    def max_score(self) -> float:
        return sum(self.points.values())
