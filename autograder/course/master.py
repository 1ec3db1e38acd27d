"""Turn a master into the blank and the solved notebook, with Otter Assign."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jupytext
from jinja2 import Environment, PackageLoader, StrictUndefined
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from otter.assign.assignment import Assignment
from otter.assign.notebook_transformer import NotebookTransformer
from otter.assign.solutions import ANSWER_CELL_TAG, SOLUTION_CELL_TAG, strip_solutions_and_output
from otter.assign.tests_manager import AssignmentTestsManager

from autograder.course.course import Course
from autograder.course.markers import Block, check_cell_headers, read_blocks
from autograder.coursekit.notebook import ANSWER_START, PLACEHOLDER
from autograder.errors import UserError

DEMO_TAG = "otter_ignore"
FRAME_TAG = "frame"  # The setup and hand-in cells, which the runner replaces with its own.
KINDS = {"code": "code", "hand": "by hand", "choice": "multiple choice"}
PROMPT_BLOCK = re.compile(r"^[^\n]*# BEGIN PROMPT$.*?# END PROMPT$\n?", re.M | re.S)
MARKER = re.compile(r"^ *# (?:BEGIN|END) SOLUTION.*\n?| *# SOLUTION(?: NO PROMPT)?$", re.M)
TEMPLATES = Environment(loader=PackageLoader("autograder.course"), undefined=StrictUndefined)


@dataclass
class Master:
    name: str
    path: Path
    title: str
    files: dict[str, bytes]
    blocks: list[Block]
    cells: list[Any]

    def solution_of(self, question: str) -> str:
        block = next(block for block in self.blocks if block.config.name == question)
        return without_markers(block.solution.source)

    @property
    def graded_code(self) -> list[str]:
        """The given cells and the answers, in order."""
        return [
            without_markers(cell.source)
            for cell in self.cells
            if cell.cell_type == "code" and DEMO_TAG not in cell.metadata.get("tags", [])
        ]


def without_markers(source: str) -> str:
    return MARKER.sub("", PROMPT_BLOCK.sub("", source)).rstrip()


def read_master(course: Course, name: str) -> Master:
    path = course.folder(name) / "master.py"
    text = path.read_text(encoding="utf-8-sig")
    check_cell_headers(path, text)
    cells = jupytext.reads(text, fmt="py:percent").cells
    config, blocks = read_blocks(path, cells)
    if len(cells) < 2 or not cells[1].source.startswith("# "):
        raise UserError(f"{path}: the second cell must be text that starts with `# Title`")
    files = {}
    for file in config.files:
        source = (course.root if file.startswith("data/") else path.parent) / file
        if ".." in Path(file).parts or Path(file).is_absolute() or not source.is_file():
            raise UserError(f"{path}: `files` lists {file}, but {source} is not a course file")
        files[file] = source.read_bytes()
    title = cells[1].source.partition("\n")[0].removeprefix("# ")
    return Master(name, path, title, files, blocks, cells[1:])


def notebooks(master: Master, kinds: dict[str, str], address: str) -> tuple[Any, Any]:
    """The blank notebook and the solved one. An answer's cell has the id answer-NAME in both."""
    assignment = Assignment(
        {"init_cell": False, "export_cell": False, "generate": False}, require_valid_keys=True
    )
    assignment.master, assignment.lang = Path(f"{master.name}.ipynb"), "python"
    transformer = NotebookTransformer(assignment, AssignmentTestsManager(assignment))
    source = new_notebook(metadata=_metadata(master.name))
    source.cells = _framed(master, kinds, address)
    solved = transformer.transform_notebook(source).transformed_nb
    blank = strip_solutions_and_output(assignment, solved)

    solved.cells = [cell for cell in solved.cells if cell.source != PLACEHOLDER]
    for cell in solved.cells:
        if cell.cell_type == "code":
            cell.source = without_markers(cell.source)
    for cell in blank.cells:
        if cell.cell_type == "code" and ANSWER_CELL_TAG in cell.metadata.get("tags", []):
            cell.source = re.sub(r"(?m)^( +)\.\.\.$", r"\1raise NotImplementedError", cell.source)
    _give_ids(blank, master, ANSWER_CELL_TAG)
    _give_ids(solved, master, SOLUTION_CELL_TAG)
    return blank, solved


def _framed(master: Master, kinds: dict[str, str], address: str) -> list[Any]:
    def text(template: str) -> str:
        return TEMPLATES.get_template(template).render(name=master.name, address=address)

    def frame(source: str, *tags: str) -> Any:
        return new_code_cell(source, metadata={"tags": [FRAME_TAG, *tags]})

    cells = [master.cells[0], new_markdown_cell(text("opening.md")), frame(text("setup.py.j2"))]
    blocks = enumerate(master.blocks, 1)
    prompts = {id(cell) for block in master.blocks for cell in block.prompt}
    for cell in master.cells[1:]:
        if cell.cell_type == "raw" and cell.source.startswith("# BEGIN QUESTION"):
            number, block = next(blocks)
            cells += [cell, *_prompt(number, block, kinds)]
        elif id(cell) not in prompts:
            cells.append(cell)
            if cell.source == "# END SOLUTION" and not block.config.manual:
                cells.append(new_code_cell(f'grader.check("{block.config.name}")'))
    return [
        *cells,
        new_markdown_cell(text("progress.md")),
        frame("grader.progress()", DEMO_TAG),
        new_markdown_cell(text("export.md")),
        frame("grader.export()", DEMO_TAG),
    ]


def _prompt(number: int, block: Block, kinds: dict[str, str]) -> list[Any]:
    config, (first, *rest) = block.config, block.prompt
    title, _, body = first.source.removeprefix("### ").partition("\n")
    kind = "written, marked by a person" if config.manual else KINDS[kinds[config.name]]
    label = f"**{config.points:g} points** · {kind} · `{config.name}`"
    cells = [new_markdown_cell(f"### Question {number}: {title}\n\n{label}\n{body}"), *rest]
    if config.manual:
        marker = "\n\n" + ANSWER_START.format(config.name)
        text = cells.pop().source if cells[-1].cell_type == "markdown" else ""
        cells.append(new_markdown_cell(text + marker))
    return cells


def _give_ids(notebook: Any, master: Master, answer_tag: str) -> None:
    """Otter's ids are random; ours make the build repeatable."""
    names = (block.config.name for block in master.blocks)
    for number, cell in enumerate(notebook.cells, 1):
        tags = cell.metadata.get("tags", [])
        cell.id = f"answer-{next(names)}" if answer_tag in tags else f"cell-{number}"
        cell.metadata = {"tags": tags} if tags else {}


def _metadata(name: str) -> dict[str, Any]:
    return {
        "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
        "language_info": {"name": "python"},
        "otter": {"assignment_name": name},
    }
