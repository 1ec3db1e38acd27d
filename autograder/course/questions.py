"""Run the reference and the mistakes on a check's inputs, giving coursekit's question format."""

import inspect
import itertools
import json
import math
import zlib
from functools import partial
from types import SimpleNamespace
from typing import Any

import numpy as np

from autograder.course.catalogue import Entry
from autograder.course.checks import ByHand, Call, Case, Choice, Function, Redraw
from autograder.course.workspace import substituted
from autograder.coursekit.compare import shipped_rule
from autograder.coursekit.functions import run_trials
from autograder.coursekit.inputs import encode
from autograder.coursekit.observe import observe
from autograder.coursekit.plain import plain
from autograder.coursekit.values import digest, normalised, parts_of

Question = dict[str, Any]
Namespace = dict[str, Any]

PUBLIC_SHARE = 0.3
STEP = 0.25  # Exact in binary, so totals come out whole in any order of addition.
MAX_REDRAWS = 5000
MAX_EXTRA_DRAWS = 10


def function_question(
    check: Function, base: Question, seed: object, namespace: Namespace, mistakes: list[Entry]
) -> Question:
    question: Question = base | {
        "from_scratch": check.from_scratch,
        "time_factor": check.time_factor,
    }
    declared = sorted(check.cases, key=lambda case: case.edge)
    if not declared or declared[0].edge:
        raise ValueError("it has no main case")
    public = math.floor(base["points"] * PUBLIC_SHARE / STEP + 1e-9) * STEP
    question["cases"] = []
    for hidden, points in [(False, public), (True, base["points"] - public)]:
        cases = [_case(case, question, seed if hidden else None, namespace) for case in declared]
        weights = [case.weight for case in declared]
        inputs = [data for case in cases for c in case["calls"] for data in c["inputs"].values()]
        if any(isinstance(data, list | dict) for data in inputs):
            cases.append({"title": "Leaves its arguments unchanged", "role": "arguments"})
            weights.append(1)
        for case, share in zip(cases, apportion(points, weights), strict=True):
            question["cases"].append(case | {"hidden": hidden, "points": share})

    question["mistakes"] = []
    for entry in mistakes:
        with substituted(namespace, entry.source, entry.origin):
            unwatched = question | {"from_scratch": False}
            ask = partial(observe, namespace, unwatched)
            signatures = [t.signature for t in run_trials(question, False, ask, shipped_rule)]
        question["mistakes"].append(
            {"id": entry.id, "hint": entry.hint, "signatures": stable(signatures)}
        )
    return question


def _case(case: Case, question: Question, seed: object, namespace: Namespace) -> dict[str, Any]:
    title = inspect.getdoc(case.draw)
    if not title:
        raise ValueError(f"the case {case.draw.__name__} needs a docstring as its title")
    # RandomState, unlike Generator, gives the same stream in every version of NumPy.
    words = [question["name"], case.draw.__name__, *([] if seed is None else [str(seed)])]
    rng = np.random.RandomState([zlib.crc32(word.encode()) for word in words])
    count = case.draws if seed is None else max(2 * case.draws, 1)
    drawn = [_draw(case, rng, namespace) for _ in range(count)]
    calls = [
        _call(c, question, namespace) for c in [*(case.examples if seed is None else []), *drawn]
    ]
    for _ in range(MAX_EXTRA_DRAWS):
        if case.edge or not _passes_a_constant(calls):
            break
        calls.append(_call(_draw(case, rng, namespace), question, namespace))
    role = "edge" if case.edge else "main"
    return {"title": title.partition("\n")[0], "role": role, "calls": calls}


def _passes_a_constant(calls: list[dict[str, Any]]) -> bool:
    """Draws can have the same result by chance, under some term seed."""
    options = [call["accept"].get("one_of", []) for call in calls]
    return any(all(value in others for others in options) for value in options[0])


def _draw(case: Case, rng: np.random.RandomState, namespace: Namespace) -> Call:
    wants_solution = len(inspect.signature(case.draw).parameters) > 1
    arguments = [rng, SimpleNamespace(**namespace)] if wants_solution else [rng]
    for _ in range(MAX_REDRAWS):
        try:
            return case.draw(*arguments)
        except Redraw:
            continue
    raise ValueError(f"{case.draw.__name__} failed its `require` {MAX_REDRAWS} times")


def _call(call: Call, question: Question, namespace: Namespace) -> dict[str, Any]:
    code = inspect.cleandoc(call.code or f"{question['name']}({', '.join(call.inputs)})")
    inputs = json.loads(json.dumps({key: encode(value) for key, value in call.inputs.items()}))
    compiled = {"code": code, "inputs": inputs}
    accept = call.accept
    if accept is None:
        seen = observe(namespace, question | {"from_scratch": False}, [compiled])
        if seen.state != "ran" or seen.outcomes[0].error:
            cause = seen.outcomes[0].trace if seen.outcomes else seen.state
            raise ValueError(f"the reference fails on `{code}`: {cause}")
        accept = {"one_of": [seen.outcomes[0].value]}
    return compiled | {"accept": stable(plain(accept))}


def value_question(
    check: ByHand | Choice, base: Question, namespace: Namespace, mistakes: list[Entry]
) -> Question:
    name, raw = check.name, plain(namespace[check.name])
    expected = normalised(base, raw)
    form: dict[str, Any]
    if isinstance(check, Choice):
        form = {"options": [o.lower() for o in check.options], "several": isinstance(raw, list)}
    elif isinstance(expected, dict):
        form = {"keys": [key.lower() for key in raw]}
    else:
        form = {"length": len(parts_of(expected))}

    scored = [{"title": "The value", "expected": expected}]
    if isinstance(check, ByHand) and check.by_part:
        parts = expected.items() if isinstance(expected, dict) else enumerate(expected)
        scored = [{"title": f"Entry {k!r}", "part": k, "expected": v} for k, v in parts]
    shares = apportion(base["points"], [1] * len(scored))
    cases = [{"title": "The form", "hidden": False, "points": 0}]
    cases += [c | {"hidden": True, "points": s} for c, s in zip(scored, shares, strict=True)]

    known, slips = [], []
    for entry in mistakes:
        with substituted(namespace, entry.source, entry.origin):
            value = normalised(base, plain(namespace[name]))
        known.append({"id": entry.id, "hint": entry.hint, "value": value})
        if entry.public:
            slips.append({"id": entry.id, "hint": entry.hint, "digests": _digests(name, value)})
    return stable(base | {"form": form, "cases": cases, "mistakes": known, "slips": slips})


def _digests(name: str, value: Any) -> list[str]:
    """One for each way of rounding the slip's numbers to two places."""
    hundredths = [round(part * 100, 6) for part in parts_of(value)]
    roundings = [sorted({math.floor(part), math.ceil(part)}) for part in hundredths]
    return [digest(name, list(choice)) for choice in itertools.product(*roundings)]


def public_part(question: Question) -> Question:
    """The question as students get it."""
    cases = [case for case in question["cases"] if not case["hidden"]]
    mistakes = question["mistakes"] if question["kind"] == "code" else []
    return question | {"cases": cases, "mistakes": mistakes}


def apportion(points: float, weights: list[float]) -> list[float]:
    """Share points by weight, in whole steps, with at least one step each."""
    steps = [1] * len(weights)
    if len(steps) * STEP > points:
        raise ValueError(f"{points:g} points are too few for {len(steps)} cases")
    while sum(steps) * STEP < points:
        steps[max(range(len(steps)), key=lambda i: weights[i] / (steps[i] + 0.5))] += 1
    return [count * STEP for count in steps]


def stable(value: Any) -> Any:
    """Drop the last digits of floats, which differ between processors."""
    if isinstance(value, dict):
        return {key: stable(part) for key, part in value.items()}
    if isinstance(value, list):
        return [stable(part) for part in value]
    return float(f"{round(value, 10):.9g}") + 0.0 if isinstance(value, float) else value
