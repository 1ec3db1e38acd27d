"""The checks behind `grader.check`.

The build copies this package beside every notebook, and the grader runs the same code, so it
imports nothing from the rest of the autograder.
"""

import importlib.util
import json
from pathlib import Path
from typing import Any

PACKAGES = {
    "matplotlib": "matplotlib",
    "numpy": "numpy",
    "otter": "otter-grader",
    "pandas": "pandas",
    "scipy": "scipy",
    "sklearn": "scikit-learn",
}


class Problem(Exception):
    """Something for the student to fix, shown as one sentence."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


def start() -> Any:
    """Return the notebook's `grader`, once everything that it needs is in place."""
    missing = [name for module, name in PACKAGES.items() if not importlib.util.find_spec(module)]
    if missing:
        raise Problem(
            f"This kernel lacks {', '.join(missing)}: run `%pip install -r requirements.txt` "
            "in a new cell, then restart the kernel."
        )
    kit = Path(__file__).resolve().parent
    outline = json.loads((kit / "outline.json").read_bytes())
    for name in outline["files"]:
        if not (kit.parent / name).exists():
            raise Problem(f"{name} is missing: copy it from student.zip into {kit.parent}.")

    from .grader import Grader

    return Grader(kit.parent, outline)
