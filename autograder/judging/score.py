"""Decide where in a notebook each question is judged, and which result counts.

The notebook runs twice, in separate workers. All that a student sees at once comes from the first
run, which is over before any hidden input is sent to the second.
"""

import re
import time
from collections.abc import Callable
from contextlib import closing, suppress
from functools import cache, partial
from types import ModuleType
from typing import Any

from autograder.coursekit.compare import Rules
from autograder.coursekit.functions import judge_function
from autograder.coursekit.notebook import Cell, cells_to_run
from autograder.coursekit.outcome import Verdict
from autograder.coursekit.values import judge_value
from autograder.exam import Exam
from autograder.execution.pool import WorkerPool
from autograder.execution.worker import Stopped
from autograder.folders import Files
from autograder.judging.replay import Replay
from autograder.results import CaseResult, Note, QuestionResult

Question = dict[str, Any]
Attempts = dict[str, dict[int, list[Verdict]]]  # By question, then by position.

MAX_NOTES = 20
MISSING_NAME = re.compile(r"NameError: name '(\w+)' is not defined")


def score_notebook(
    pool: WorkerPool, exam: Exam, cells: list[Cell], modules: Files
) -> tuple[list[QuestionResult], list[Note]]:
    seconds = exam.settings.limits.submission_seconds
    with closing(Replay(pool, exam, modules, time.monotonic() + seconds / 2)) as replay:
        public = _public_run(replay, exam, cells)
        notes = replay.notes
        replay.close()
        replay.deadline += seconds / 2
        hidden = _hidden_run(replay, exam, public)
    if len(notes) > MAX_NOTES:
        notes[MAX_NOTES:] = [Note(f"{len(notes) - MAX_NOTES} more statements failed.")]
    # Code only: whether a value is right is hidden, and the worker may name any "helper" it likes.
    failing = {name for name in hidden if not _has_passed(public[name])}
    return [_result(question, public, hidden, failing) for question in exam.questions], notes


def _public_run(replay: Replay, exam: Exam, cells: list[Cell]) -> Attempts:
    def judge(question: Question, position: int) -> list[Verdict]:
        ask = partial(replay.observe, position, question)
        if question["kind"] == "code":
            return judge_function(question, False, ask, rules_of(exam))
        return judge_value(question, ask)

    # The assignment's imports come first, so that deleting their cell costs nothing.
    imports = Cell(0, True, "\n".join(exam.outline["imports"]))
    in_demos = {name for names in exam.outline["demos"].values() for name in names}
    is_script = cells[0].number is None
    last_start = time.monotonic() + exam.settings.limits.submission_seconds / 6
    wanted: set[str] = set()
    while True:
        replay.load([imports, *cells_to_run(cells, exam.outline, wanted)], not is_script)
        attempts = _attempts(replay, exam.questions, judge)
        with suppress(Stopped):
            replay.go_to(len(replay.steps))
        # A student may lean on a name from a demonstration that we skipped. Then it must run.
        details = [v.detail for tries in attempts.values() for vs in tries.values() for v in vs]
        errors = "\n".join([*details, *map(str, replay.notes)])
        missing = in_demos.intersection(MISSING_NAME.findall(errors))
        if missing <= wanted or time.monotonic() > last_start:
            return attempts
        wanted |= missing


def _hidden_run(replay: Replay, exam: Exam, public: Attempts) -> Attempts:
    def judge(question: Question, position: int) -> list[Verdict]:
        tries = public[question["name"]]
        count = sum(case["hidden"] for case in question["cases"])
        if position in tries and not tries[position][0].ran:
            return tries[position][:1] * count
        # An answer that fails later in exactly the same way is the same answer: judge it there.
        if any(later > position and tries[later] == tries.get(position) for later in tries):
            return [Verdict(False, ran=False, attempted=False)] * count
        ask = partial(replay.observe, position, question)
        return judge_function(question, True, ask, rules_of(exam))

    return _attempts(replay, [q for q in exam.questions if q["kind"] == "code"], judge)


def _attempts(
    replay: Replay, questions: list[Question], judge: Callable[[Question, int], list[Verdict]]
) -> Attempts:
    """Judge each question at its first check, its last check and the end, until it passes."""
    schedule = []
    for index, question in enumerate(questions):
        checks = [i for i, s in enumerate(replay.steps) if s.statement.checks == question["name"]]
        schedule += [(at, index) for at in {*checks[:1], *checks[-1:], len(replay.steps)}]
    attempts: Attempts = {question["name"]: {} for question in questions}
    for position, index in sorted(schedule):
        question = questions[index]
        tries = attempts[question["name"]]
        # A value is read every time, or the worker would learn from the silence that it was right.
        if question["kind"] != "code" or not _has_passed(tries):
            tries[position] = judge(question, position)
    return attempts


def _has_passed(tries: dict[int, list[Verdict]]) -> bool:
    return any(all(verdict.passed for verdict in verdicts) for verdicts in tries.values())


def _result(
    question: Question, public: Attempts, hidden: Attempts, failing: set[str]
) -> QuestionResult:
    name, cases = question["name"], question["cases"]
    tries = list(public[name].values())
    if question["kind"] == "code":
        shown = _best(tries, cases)
        verdicts = shown + _best(list(hidden[name].values()), cases[len(shown) :])
    else:
        # The better of two options would be a second guess, so the last one chosen counts.
        chosen = [v for v in tries if v[0].passed] if question["kind"] == "choice" else []
        verdicts = _best(chosen[-1:] or tries, cases)
    results = [
        _case_result(question, c, v.blaming(failing)) for c, v in zip(cases, verdicts, strict=True)
    ]
    return QuestionResult(name, verdicts[0].attempted, results)


def _best(tries: list[list[Verdict]], cases: list[dict[str, Any]]) -> list[Verdict]:
    """The most points; among equals, the latest try that says something about an answer."""

    def merit(verdicts: list[Verdict]) -> tuple[float, int, bool, bool]:
        passed = [case for case, v in zip(cases, verdicts, strict=False) if v.passed]
        return sum(c["points"] for c in passed), len(passed), verdicts[0].ran, verdicts[0].attempted

    return max(reversed(tries), key=merit)


def _case_result(question: Question, case: dict[str, Any], verdict: Verdict) -> CaseResult:
    is_secret = case["hidden"] and not question["released"]
    # Hints about code quote the inputs' sizes and the student's own names for things.
    has_hint = verdict.mistake or verdict.hint
    is_named = has_hint and not (is_secret and question["kind"] == "code")
    return CaseResult(
        case["title"],
        case["points"],
        case["hidden"],
        verdict.passed,
        verdict.summary,
        verdict.hint[:1000] if is_named else "",
        "" if is_secret else verdict.detail[:6000],
        f"{question['name']}.{verdict.mistake}" if is_named and verdict.mistake else "",
    )


def rules_of(exam: Exam) -> Rules:
    return lambda name: getattr(_probes(exam.files["probes.py"]), name)


@cache
def _probes(source: bytes) -> ModuleType:
    """The assignment's own probes.py, never a student's."""
    module = ModuleType("probes")
    exec(source, vars(module))
    return module
