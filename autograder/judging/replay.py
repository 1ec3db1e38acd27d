"""A notebook as a list of statements, and a worker that can be brought to any point in it."""

import time
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter

from autograder.coursekit.notebook import Cell, names_defined
from autograder.coursekit.outcome import Observation
from autograder.coursekit.statements import Statement
from autograder.exam import Exam
from autograder.execution.pool import WorkerPool
from autograder.execution.worker import DISTURBED, TEXT, OutOfTime, Stopped, Worker
from autograder.folders import Files
from autograder.results import Note

STATEMENTS = TypeAdapter(tuple[list[Statement]])
OBSERVATION = TypeAdapter(tuple[Observation])
OBSERVED_KEYS = ("name", "kind", "from_scratch", "helpers")
# Once cells have used this share of the submission's time, a new statement gets HURRIED_SECONDS.
# Definitions need far less, so any number of slow cells leaves time to reach the answers.
PATIENCE = 1 / 18
# Once they have used this share, counting replays, the slow ones are not replayed either.
PATIENCE_WITH_REPLAYS = 1 / 6
HURRIED_SECONDS = 0.3


@dataclass
class Step:
    cell: int | None
    statement: Statement
    error: str = ""
    is_fatal: bool = False  # It must not be run again.
    has_run: bool = False


class Replay:
    def __init__(self, pool: WorkerPool, exam: Exam, modules: Files, deadline: float) -> None:
        self.deadline = deadline
        self.steps: list[Step] = []
        self._pool, self._exam, self._limits = pool, exam, exam.settings.limits
        self._files = {**modules, **exam.files, "coursekit/outline.json": b""}
        self._worker: Worker | None = None
        self._position = 0
        self._spent = 0.0
        self._runs_demos = self._names_sklearn = True
        self._has_modules = bool(modules.keys() - exam.files.keys())

    def load(self, cells: list[Cell], runs_demos: bool) -> None:
        self.close()
        self._runs_demos = runs_demos
        self._names_sklearn = self._has_modules or any("sklearn" in c.source for c in cells)
        self.steps = []
        seconds = self._limits.cell_seconds
        for cell in cells:
            try:
                statements = self._request(["split", cell.source], STATEMENTS, seconds)
            except Stopped as stop:
                statements = [Statement(1, cell.source, f"line 1: It cannot be read. {stop}")]
            self.steps += [Step(cell.number, s, s.error, bool(s.error)) for s in statements]

    def go_to(self, position: int) -> None:
        """Have a worker that has run the steps before this position, and no others."""
        if self._position > position:
            self.close()
        while self._position < position:
            step = self.steps[self._position]
            if step.is_fatal or step.statement.checks or self._run(step):
                self._position += 1

    def observe(
        self, position: int, question: dict[str, Any], calls: list[dict[str, Any]]
    ) -> Observation:
        # The worker is told the inputs, and nothing of what is expected.
        message = [
            "observe",
            {key: question[key] for key in OBSERVED_KEYS} | {"names_sklearn": self._names_sklearn},
            [{"code": call["code"], "inputs": call["inputs"]} for call in calls],
        ]
        try:
            self.go_to(position)
            seconds = self._limits.check_seconds * question["time_factor"]
            seen = self._request(message, OBSERVATION, seconds)
        except Stopped as stop:
            return Observation("stopped", str(stop))
        if seen.state == "ran" and len(seen.outcomes) != len(calls):
            return Observation("stopped", DISTURBED)
        if seen.state in ("missing", "stub"):
            seen.about = self._failed_definition(question["name"])
        return seen

    @property
    def notes(self) -> list[Note]:
        return [Note(step.error, step.cell) for step in self.steps if step.error]

    def close(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker, self._position = None, 0

    def _run(self, step: Step) -> bool:
        """Whether the worker survived. If not, the position is back at the start."""
        statement = step.statement
        patience = PATIENCE_WITH_REPLAYS if step.has_run else PATIENCE
        is_hurried = self._spent > patience * self._limits.submission_seconds
        seconds = HURRIED_SECONDS if is_hurried else self._limits.cell_seconds
        worker = self._live_worker()
        try:
            message = ["run", step.cell, statement.line, statement.source]
            step.error = self._request(message, TEXT, seconds)[:1000]
        except Stopped as stop:
            # The deadline may fall on a quick statement, which is not to blame.
            if worker.spent > HURRIED_SECONDS or not isinstance(stop, OutOfTime):
                first_line = statement.source.partition("\n")[0][:200]
                step.error = f"line {statement.line}:\n    {first_line}\nStopped. {stop}"
                step.is_fatal = True
            if isinstance(stop, OutOfTime):
                raise
        self._spent += worker.spent
        step.has_run = True
        return not step.is_fatal

    def _live_worker(self) -> Worker:
        if time.monotonic() > self.deadline:
            raise OutOfTime
        if self._worker is None:
            self._worker = self._pool.new_worker(self._files, self._limits, self._runs_demos)
        return self._worker

    def _request(self, message: list[Any], shape: Any, seconds: float) -> Any:
        try:
            return self._live_worker().request(message, shape, seconds, self.deadline)
        except Stopped:
            self.close()
            raise

    def _failed_definition(self, name: str) -> str:
        failed = [s for s in self.steps if s.error and name in names_defined(s.statement.source)]
        return str(Note(failed[-1].error, failed[-1].cell)) if failed else ""
