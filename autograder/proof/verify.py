"""`autograder verify`: judge every alternative, every mistake, and two kinds of cheat."""

import json
from dataclasses import dataclass, field
from typing import Any

from autograder.course.catalogue import Entry, read_alternatives, read_mistakes
from autograder.course.compile import compile_questions
from autograder.course.course import Course
from autograder.course.master import Master
from autograder.course.questions import Namespace, Question
from autograder.course.workspace import solved_namespace, substituted
from autograder.coursekit.compare import shipped_rule
from autograder.coursekit.functions import judge_function
from autograder.coursekit.inspection import globals_reached
from autograder.coursekit.outcome import Observation, Outcome, Verdict
from autograder.coursekit.question import judge_here, points_earned

MIN_ALTERNATIVES = 3


@dataclass
class Tally:
    """One question's counts, summed over the seeds."""

    alternatives: int = 0
    passed: int = 0
    mistakes: int = 0
    caught: int = 0
    named: int = 0
    misses: list[str] = field(default_factory=list)


def verify(course: Course, master: Master, seeds: list[str]) -> dict[str, Tally]:
    alternatives, mistakes = read_alternatives(master), read_mistakes(master)
    tallies: dict[str, Tally] = {}
    with solved_namespace(master) as namespace:
        for seed in seeds:
            questions = compile_questions(course.with_seed(seed), master, namespace)
            for question in questions:
                tally = tallies.setdefault(question["name"], Tally())
                right = [entry for entry in alternatives if entry.question == question["name"]]
                wrong = [entry for entry in mistakes if entry.question == question["name"]]
                trial = Proof(question, questions, namespace, tally)
                misses = trial.run(right, wrong)
                known = {miss.partition(" (seed ")[0] for miss in tally.misses}
                tally.misses += [f"{miss} (seed {seed})" for miss in misses if miss not in known]
    return tallies


class Proof:
    def __init__(
        self, question: Question, questions: list[Question], namespace: Namespace, tally: Tally
    ) -> None:
        self.question, self.namespace, self.tally = question, namespace, tally
        self.callers = [
            other
            for other in questions
            if other is not question
            and question["name"] in globals_reached(namespace[other["name"]], namespace)
        ]
        self.misses: list[str] = []

    def run(self, alternatives: list[Entry], mistakes: list[Entry]) -> list[str]:
        self._require_full_marks("the reference", [self.question])
        for entry in alternatives:
            with substituted(self.namespace, entry.source, entry.origin):
                self.tally.alternatives += 1
                self.tally.passed += self._require_full_marks(
                    f"alternative {entry.id}", [self.question, *self.callers]
                )
        for entry in mistakes:
            with substituted(self.namespace, entry.source, entry.origin):
                self._try_mistake(entry)
        if self.question["kind"] == "code":
            if len(alternatives) < MIN_ALTERNATIVES or not mistakes:
                self.misses.append(f"it needs {MIN_ALTERNATIVES} alternatives and a mistake")
            self._try_cheats()
        return self.misses

    def _failures(self, question: Question) -> list[tuple[dict[str, Any], Verdict]]:
        judged = zip(question["cases"], judge_here(question, self.namespace), strict=True)
        return [(case, verdict) for case, verdict in judged if not verdict.passed]

    def _require_full_marks(self, who: str, questions: list[Question]) -> bool:
        for question in questions:
            for case, verdict in self._failures(question):
                self.misses.append(
                    f"{who} loses `{case['title']}` in {question['name']}: "
                    f"{verdict.summary} {verdict.hint}\n{verdict.detail}"
                )
                return False
        return True

    def _try_mistake(self, entry: Entry) -> None:
        is_code = self.question["kind"] == "code"
        failures = self._failures(self.question)
        groups = {case["hidden"] for case, _ in failures}
        # Only the cases that a student sees in time can be said to name a mistake in code.
        told = [(c, v) for c, v in failures if c["hidden"] != (is_code or entry.public)]
        names = {verdict.mistake for _, verdict in told}
        wanted = entry.named or entry.id
        caught = True in groups and (False in groups or not is_code)
        catalogued = {mistake["id"] for mistake in self.question["mistakes"]}
        named = wanted in names and not (names - {wanted}) & catalogued
        self.tally.mistakes += 1
        self.tally.caught += caught
        self.tally.named += named
        if not caught:
            self.misses.append(
                f"mistake {entry.id} passes every {'public' if True in groups else 'hidden'} case"
            )
        elif not named:
            self.misses.append(f"mistake {entry.id} {self._why_unnamed(entry, names - {''})}")
        if is_code and failures and all(case["role"] == "edge" for case, _ in failures):
            self._require_full_marks(f"edge mistake {entry.id} also", self.callers)

    def _why_unnamed(self, entry: Entry, names: set[str]) -> str:
        outputs = {
            mistake["id"]: json.dumps(mistake.get("signatures", mistake.get("value")))
            for mistake in self.question["mistakes"]
        }
        twins = [id for id in outputs if id != entry.id and outputs[id] == outputs.get(entry.id)]
        if twins:
            return f"cannot be told apart from {', '.join(twins)}"
        return f"is named {', '.join(sorted(names))}" if names else "is caught but not named"

    def _try_cheats(self) -> None:
        """Answer the public calls from memory, or not at all, and the rest with a constant."""
        calls = [(c, call) for c in self.question["cases"] for call in c.get("calls", [])]
        right = {id(call): call["accept"].get("one_of", [None])[0] for _, call in calls}
        memory = {_key(call): right[id(call)] for case, call in calls if not case["hidden"]}
        firsts = [case["calls"][0] for case in self.question["cases"] if case.get("calls")]
        for constant in [right[id(call)] for call in firsts]:
            if self._points_for({}, constant):
                self.misses.append(f"the constant {constant!r:.60} earns points")
            elif self._points_for(memory, constant) > self.question["points"] / 3:
                self.misses.append("memorising the public answers earns over a third")

    def _points_for(self, memory: dict[str, Any], constant: Any) -> float:
        def ask(calls: list[dict[str, Any]]) -> Observation:
            values = [memory.get(_key(call), constant) if memory else constant for call in calls]
            return Observation("ran", outcomes=[Outcome(value) for value in values])

        undiagnosed: Question = self.question | {"mistakes": []}
        groups = [judge_function(undiagnosed, h, ask, shipped_rule) for h in (False, True)]
        return points_earned(self.question, groups[0] + groups[1])


def _key(call: dict[str, Any]) -> str:
    return json.dumps([call["code"], call["inputs"]])
