"""One question's checks, as its Otter test file runs them.

A question is JSON: its name, kind ("code", "hand" or "choice"), points, cases and known mistakes.
"""

import json
import runpy
from functools import partial
from pathlib import Path
from typing import Any

from .compare import shipped_rule
from .functions import judge_function
from .observe import observe
from .outcome import Verdict
from .values import judge_value


def judge_here(question: dict[str, Any], namespace: dict[str, Any]) -> list[Verdict]:
    """One verdict per case, with the answer in this process."""
    ask = partial(observe, namespace, question)
    if question["kind"] != "code":
        return judge_value(question, ask)
    groups = sorted({case["hidden"] for case in question["cases"]})
    return [v for hidden in groups for v in judge_function(question, hidden, ask, shipped_rule)]


def points_earned(question: dict[str, Any], verdicts: list[Verdict]) -> float:
    cases = zip(question["cases"], verdicts, strict=True)
    return sum(case["points"] for case, verdict in cases if verdict.passed)


def load_question(folder: Path, name: str) -> dict[str, Any]:
    return runpy.run_path(str(folder / "tests" / f"{name}.py"))["checks"].question


class Checks:
    """Otter runs the cases one by one; a diagnosis needs them all, so the first runs the lot."""

    def __init__(self, text: str) -> None:
        self.question: dict[str, Any] = json.loads(text)
        self.verdicts: list[Verdict] = []

    def require(self, env: dict[str, Any], index: int) -> None:
        if index == 0:
            self.verdicts = judge_here(self.question, env)
        verdict = self.verdicts[index]
        if not verdict.passed:
            secret = self.question["cases"][index]["hidden"] and not self.question["released"]
            parts = [verdict.summary, verdict.hint, "" if secret else verdict.detail]
            raise AssertionError("\n".join(filter(None, parts)))
