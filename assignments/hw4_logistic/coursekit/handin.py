"""Find the notebook that the student is working in, test it afresh, and pack it."""

import json
import os
import subprocess
import sys
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from otter.check.utils import save_notebook

from . import Problem
from .notebook import Cell, cells_of, names_defined, written_answers

RERUN_SECONDS = 120
SAVE_SECONDS = 8


@dataclass(frozen=True)
class Saved:
    name: str
    content: bytes

    @property
    def cells(self) -> list[Cell]:
        return cells_of(json.loads(self.content))

    def written_answers(self, outline: dict[str, Any]) -> dict[str, str]:
        return written_answers(self.cells, outline)


def saved_notebook(folder: Path, outline: dict[str, Any], namespace: dict[str, Any]) -> Saved:
    if "google.colab" in sys.modules:
        from google.colab import _message

        notebook = _message.blocking_request("get_ipynb", timeout_sec=60)["ipynb"]
        return Saved(f"{outline['name']}.ipynb", json.dumps(notebook).encode())
    if "JPY_SESSION_NAME" in os.environ:  # Set by JupyterLab, which can be asked to save.
        save_notebook(str(_find_notebook(folder, outline, namespace)), timeout=SAVE_SECONDS)
    path = _find_notebook(folder, outline, namespace)
    return Saved(path.name, path.read_bytes())


def _find_notebook(folder: Path, outline: dict[str, Any], namespace: dict[str, Any]) -> Path:
    """The one that holds the edit run last. The editor's word is stale after a Save As."""
    named = namespace.get("__vsc_ipynb_file__") or os.environ.get("JPY_SESSION_NAME", "")
    history = [Cell(None, True, source).fingerprint for source in _history(namespace)]
    given = set(outline["cells"])
    ranks = {}
    for path in {*folder.glob("*.ipynb"), *folder.parent.glob("*.ipynb")}:
        try:
            cells = {cell.fingerprint for cell in Saved(path.name, path.read_bytes()).cells}
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            continue
        is_named = path in (Path(named).resolve(), folder / Path(named).name)
        if is_named or len(cells & given) > len(given) / 4:
            edits = [turn for turn, cell in enumerate(history) if cell in cells - given]
            ranks[path] = (edits[-1:], is_named, len(cells - given), path.stat().st_mtime)
    if not ranks:
        raise Problem(f"Save this notebook in {folder}, then run this cell again.")
    return max(ranks, key=lambda path: ranks[path])


def _history(namespace: dict[str, Any]) -> list[str]:
    shell = namespace.get("get_ipython", lambda: None)()
    return list(shell.history_manager.input_hist_raw) if shell else []


def unsaved_warning(saved: Saved, outline: dict[str, Any], namespace: dict[str, Any]) -> str:
    """Speak up if the saved file is blank, or is blank where this kernel has seen work."""

    def worked_on(cells: list[Cell]) -> set[str]:
        edited = (c for c in cells if c.is_code and c.fingerprint not in outline["cells"])
        return {name for cell in edited for name in names_defined(cell.source)}

    live = worked_on([Cell(None, True, source) for source in _history(namespace)])
    kept = worked_on(saved.cells)
    lost = [name for name in outline["questions"] if name in live - kept]
    if not lost and not kept.isdisjoint(outline["questions"]):
        return ""
    lacks = f"lacks your latest {', '.join(lost)}" if lost else "holds no answers"
    return f"Warning: `{saved.name}` as saved {lacks}. Save your work and run this cell again."


def fresh_run_warning(folder: Path, saved: Saved, passed: dict[str, int]) -> str:
    """Compare the checks passed here with those that the saved file passes in a new process."""
    try:
        run = subprocess.run(
            [sys.executable, "-m", "coursekit.rerun"],
            input=saved.content,
            capture_output=True,
            cwd=folder,
            env=os.environ | {"MPLBACKEND": "Agg"},
            timeout=RERUN_SECONDS,
        )
        fresh = json.loads(run.stdout)
    except (subprocess.TimeoutExpired, ValueError):
        return (
            f"Warning: run afresh, `{saved.name}` crashed or took over {RERUN_SECONDS} seconds. "
            "Remove the cell that does this, save, and try again."
        )
    worse = [name for name in passed if fresh[name] < passed[name]]
    if not worse:
        return ""
    return (
        f"Warning: run afresh, `{saved.name}` does worse on {', '.join(worse)}. Either it is not "
        "saved, or an answer relies on a cell that you have changed or deleted. Save, restart the "
        "kernel and run all cells to see which."
    )


def pack(folder: Path, saved: Saved, outline: dict[str, Any]) -> Path:
    path = folder / f"{outline['name']}_submission.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr(saved.name, saved.content)
        code = "\n".join(cell.source for cell in saved.cells if cell.is_code)
        for module in folder.glob("*.py"):
            is_imported = f"import {module.stem}" in code or f"from {module.stem} " in code
            if is_imported and module.name not in outline["files"]:
                archive.write(module, module.name)
    if "google.colab" in sys.modules:
        from google.colab import files

        files.download(str(path))
    return path
