"""The `grader` of a student's notebook: Otter's, with clearer output and a safer hand-in."""

import inspect
from pathlib import Path
from typing import Any

import otter
from IPython.display import display

from . import Problem, handin, pages
from .outcome import Verdict
from .question import Checks, judge_here, load_question


class Grader(otter.Notebook):
    def __init__(self, folder: Path, outline: dict[str, Any]) -> None:
        super().__init__(tests_dir=str(folder / "tests"))
        self._folder, self._outline = folder, outline

    def check(self, question: str, global_env: dict[str, Any] | None = None) -> pages.Page:
        """Run a question's public checks."""
        self._require_known(question)
        namespace = global_env or _callers_globals()
        test_file = super().check(question, namespace)
        checks: Checks = test_file.test_cases[0].body.test_func.__globals__["checks"]
        helpers = {helper for verdict in checks.verdicts for helper in verdict.helpers}
        failing = {h for h in helpers if not all(v.passed for v in self._judge(h, namespace))}
        return pages.check_page(checks.question, [v.blaming(failing) for v in checks.verdicts])

    def ready(self, *questions: str) -> bool:
        """Whether these answers pass their public checks. If not, say which to finish."""
        namespace = _callers_globals()
        for name in questions:
            self._require_known(name)
            verdicts = self._judge(name, namespace)
            if not all(verdict.passed for verdict in verdicts):
                state = "does not pass its check" if verdicts[0].attempted else "is not attempted"
                print(f"Waiting for {name}, which {state} yet. Run this cell again afterwards.")
                return False
        return True

    def progress(self) -> None:
        """Show where each question stands, and whether the saved notebook does as well."""
        namespace = _callers_globals()
        questions = [load_question(self._folder, name) for name in self._outline["questions"]]
        verdicts = [judge_here(question, namespace) for question in questions]
        saved = handin.saved_notebook(self._folder, self._outline, namespace)
        passed = {
            question["name"]: sum(verdict.passed for verdict in judged)
            for question, judged in zip(questions, verdicts, strict=True)
        }
        display(
            pages.progress_page(
                self._outline["points"],
                list(zip(questions, verdicts, strict=True)),
                saved.written_answers(self._outline),
                handin.fresh_run_warning(self._folder, saved, passed),
            )
        )

    def export(self, *arguments: Any, **options: Any) -> None:
        """Pack the saved notebook for handing in. Otter's options are not needed."""
        namespace = _callers_globals()
        saved = handin.saved_notebook(self._folder, self._outline, namespace)
        archive = handin.pack(self._folder, saved, self._outline)
        warning = handin.unsaved_warning(saved, self._outline, namespace)
        display(pages.export_page(archive.name, saved.name, warning))

    def _judge(self, name: str, namespace: dict[str, Any]) -> list[Verdict]:
        return judge_here(load_question(self._folder, name), namespace)

    def _require_known(self, question: str) -> None:
        if question not in self._outline["questions"]:
            raise Problem(
                f"The questions with a check are: {', '.join(self._outline['questions'])}."
            )

    # Otter would read whichever notebook it finds, and pickle a log beside it. We need neither.
    def _resolve_nb_path(self, *arguments: Any, **options: Any) -> None:
        pass

    def _log_event(self, *arguments: Any, **options: Any) -> None:
        pass


def _callers_globals() -> dict[str, Any]:
    frame: Any = inspect.currentframe()
    return frame.f_back.f_back.f_globals
