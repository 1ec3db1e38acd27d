"""Judge an answer that is a function or a class."""

import json
from dataclasses import dataclass
from textwrap import indent
from typing import Any

from .compare import WRONG_VALUE, Fault, Rules, fault_in, first_difference, show_accepted
from .diagnose import Signature, recognise, signature
from .inputs import show_input
from .outcome import Ask, Observation, Outcome, Verdict, unanswered
from .plain import show

USES_SKLEARN = Verdict(
    False,
    "This answer must be written from scratch, but it runs scikit-learn.",
    "Use NumPy, SciPy, pandas or plain Python here and in any helper that it calls. "
    "Comparing with scikit-learn in another cell is fine.",
    mistake="uses_sklearn",
)
MISSING_RETURN = Fault(
    "missing_return",
    "The result is None, which is what a function gives when it ends without `return`. "
    "Printing a value does not return it.",
)
NOT_COUNTED = Verdict(False, "This counts once a main case passes.")


@dataclass
class Trial:
    """One case, run."""

    case: dict[str, Any]
    seen: Observation
    faults: list[Fault | None]

    @property
    def passed(self) -> bool:
        return self.seen.state == "ran" and not any(self.faults)

    @property
    def signature(self) -> Signature:
        return signature(self.seen.outcomes, self.faults)


def run_trials(question: dict[str, Any], hidden: bool, ask: Ask, rules: Rules) -> list[Trial]:
    trials: list[Trial] = []
    hopeless = None
    for case in question["cases"]:
        if case["hidden"] != hidden or case["role"] == "arguments":
            continue
        seen = hopeless or ask(case["calls"])
        # An answer that hangs on its first case is not made to hang on all the others.
        if seen.state != "ran" and not trials:
            hopeless = seen
        faults = [
            WRONG_VALUE
            if outcome.error
            else fault_in(outcome.value, call["accept"], question["tolerance"], rules)
            for call, outcome in zip(case["calls"], seen.outcomes, strict=False)
        ]
        trials.append(Trial(case, seen, faults))
    return trials


def judge_function(question: dict[str, Any], hidden: bool, ask: Ask, rules: Rules) -> list[Verdict]:
    """One verdict for each of the question's public cases, or for each hidden one."""
    cases = [case for case in question["cases"] if case["hidden"] == hidden]
    trials = run_trials(question, hidden, ask, rules)
    if trials[0].seen.state != "ran":
        return [unanswered(question["name"], trials[0].seen)] * len(cases)
    if any(trial.seen.used_sklearn for trial in trials):
        return [USES_SKLEARN] * len(cases)

    named: list[Fault | None] = [None] * len(trials)
    all_ran = all(trial.seen.state == "ran" for trial in trials)
    if not hidden and all_ran and not all(trial.passed for trial in trials):
        named = recognise(question, [trial.signature for trial in trials])
    main = [trial for trial in trials if trial.case["role"] == "main"]
    success = Verdict(True) if any(trial.passed for trial in main) else NOT_COUNTED
    silent = all(_is_nothing(outcome.value) for trial in main for outcome in trial.seen.outcomes)
    verdicts = [
        success if trial.passed else _failure(question, trial, mistake, silent)
        for trial, mistake in zip(trials, named, strict=True)
    ]
    if cases[-1]["role"] == "arguments":
        verdicts.append(_changed_argument(trials) or success)
    return verdicts


def _is_nothing(value: Any) -> bool:
    """A call's code may gather several results in a list."""
    return value is None or (isinstance(value, list) and set(map(type, value)) == {type(None)})


def _failure(
    question: dict[str, Any], trial: Trial, catalogued: Fault | None, silent: bool
) -> Verdict:
    seen = trial.seen
    if seen.state != "ran":
        return unanswered(question["name"], seen)
    failures = [
        (call, outcome, fault)
        for call, outcome, fault in zip(
            trial.case["calls"], seen.outcomes, trial.faults, strict=True
        )
        if fault
    ]
    call, outcome, fault = min(failures, key=lambda failure: len(json.dumps(failure[0]["inputs"])))
    if outcome.error and seen.shadowed:
        fault = Fault(
            "shadowed_name",
            f"Your notebook uses `{seen.shadowed[0]}` as a variable, which hides the "
            f"`{seen.shadowed[0]}` that this answer needs. Rename the variable and restart the "
            "kernel.",
        )
    elif catalogued:
        fault = catalogued
    elif silent and not outcome.error:
        fault = MISSING_RETURN
    elif seen.data_read and fault.id in ("", "wrong_shape", "nan"):
        fault = Fault(
            "reads_global",
            f"This answer reads the notebook's variable `{seen.data_read[0]}`. "
            "Checks bring their own data, so work from the arguments alone.",
        )
    detail = _example(call, outcome, question["tolerance"])
    summary = "The call raised an error." if outcome.error else "The result is not right."
    return Verdict(False, summary, fault.hint, detail, fault.id, helpers=tuple(seen.helpers))


def _changed_argument(trials: list[Trial]) -> Verdict | None:
    for trial in trials:
        for call, outcome in zip(trial.case["calls"], trial.seen.outcomes, strict=False):
            if outcome.changed:
                return Verdict(
                    False,
                    "The answer changes an argument.",
                    f"`{outcome.changed[0]}` is different after the call. In-place operations "
                    "such as `-=`, `.sort()` or assigning to an element alter the caller's data. "
                    "Build a new value instead.",
                    _call_text(call),
                    "changed_argument",
                )
    return None


def _example(call: dict[str, Any], outcome: Outcome, tolerance: float) -> str:
    lines = [_call_text(call), "", _labelled("expected: ", show_accepted(call["accept"]))]
    if outcome.error:
        lines.append(_labelled("raised:   ", outcome.trace))
    else:
        lines.append(_labelled("got:      ", show(outcome.value)))
        options = call["accept"].get("one_of", [])
        if len(options) == 1 and len(show(options[0])) > 50:
            lines += filter(None, [first_difference(outcome.value, options[0], tolerance)])
    if outcome.printed.strip():
        lines.append(_labelled("printed:  ", "\n".join(outcome.printed.splitlines()[:10])))
    return "\n".join(lines)


def _call_text(call: dict[str, Any]) -> str:
    inputs = [_labelled(f"{key} = ", show_input(data)) for key, data in call["inputs"].items()]
    return "\n".join([*inputs, call["code"]])


def _labelled(label: str, text: str) -> str:
    return label + indent(text, " " * len(label))[len(label) :]
