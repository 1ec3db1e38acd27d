"""A notebook's cells, read against the outline of the blank one.

The outline is JSON that the build writes: the questions, the files, the imports, and fingerprints
of the blank notebook's cells.
"""

import hashlib
import re
from collections.abc import Set
from dataclasses import dataclass
from typing import Any

PLACEHOLDER = "_Type your answer here, replacing this text._"
ANSWER_START = "<!-- your answer to {} goes below -->"
ANSWER_END = re.compile(r"<!-- (?:END QUESTION|BEGIN QUESTION|your answer to )")
DEFINITION = re.compile(r"^(?:(?:def|class)[ \t]+(\w+)|(\w+)[ \t]*(?::[^=\n]{1,80})?=)", re.M)


@dataclass(frozen=True)
class Cell:
    number: int | None  # From 1, text cells included; None for a whole script.
    is_code: bool
    source: str
    id: str = ""

    @property
    def fingerprint(self) -> str:
        """Blind to white space at the ends of lines, which editors change freely."""
        lines = filter(None, (line.rstrip() for line in self.source.splitlines()))
        return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:12]


def cells_of(notebook: Any) -> list[Cell]:
    """Read only what grading needs, so that odd metadata or outputs can do no harm."""
    cells = []
    for number, cell in enumerate(notebook["cells"], 1):
        source = "".join(cell.get("source") or "").encode(errors="replace").decode()
        source = source.replace("\r\n", "\n")
        cells.append(Cell(number, cell.get("cell_type") == "code", source, str(cell.get("id"))))
    return cells


def names_defined(source: str) -> set[str]:
    """Top-level names, found without parsing, since the code may not parse."""
    return {definition or variable for definition, variable in DEFINITION.findall(source)}


def cells_to_run(cells: list[Cell], outline: dict[str, Any], wanted: Set[str]) -> list[Cell]:
    """Code cells, less each unchanged demonstration that defines no wanted name."""
    idle = (key for key, names in outline["demos"].items() if wanted.isdisjoint(names))
    skipped = {*outline["frame"], *idle}
    return [cell for cell in cells if cell.is_code and cell.fingerprint not in skipped]


def written_answers(cells: list[Cell], outline: dict[str, Any]) -> dict[str, str]:
    return {name: _written_answer(name, cells, outline) for name in outline["written"]}


def _written_answer(name: str, cells: list[Cell], outline: dict[str, Any]) -> str:
    """Whatever follows the question, in however many cells of whatever type."""
    marker = ANSWER_START.format(name)
    for index, cell in enumerate(cells):
        if marker not in cell.source:
            continue
        texts = [cell.source.partition(marker)[2]]
        for later in cells[index + 1 :]:
            if ANSWER_END.search(texts[-1]) or later.fingerprint in outline["cells"]:
                break
            texts.append(later.source)
        text = ANSWER_END.split("\n\n".join(texts), maxsplit=1)[0]
        if cell.number is None:  # A script holds its text cells as comments or strings.
            text = re.sub(r'(?m)^# %%.*|^# ?|"""', "", text)
        if answer := text.replace(PLACEHOLDER, "").strip():
            return answer
    own = [cell.source for cell in cells if cell.id == f"answer-{name}"[:64]]
    return "\n\n".join(own).replace(PLACEHOLDER, "").strip()
