"""Judge an answer that is a value: worked by hand, or multiple choice."""

import hashlib
import re
from typing import Any

from .compare import agree, unwrapped
from .outcome import Ask, Verdict, unanswered
from .plain import BLANK, is_number, show

WELL_FORMED = Verdict(True, "The form is fine. Whether it is right is scored after you hand in.")


def judge_value(question: dict[str, Any], ask: Ask) -> list[Verdict]:
    """One verdict per case, public and hidden, from a single look at the value."""
    name, cases = question["name"], question["cases"]
    seen = ask([{"code": name, "inputs": {}}])
    if seen.state == "ran" and set(map(str, parts_of(seen.outcomes[0].value))) == {BLANK}:
        seen.state = "stub"
    if seen.state != "ran":
        return [unanswered(name, seen)] * len(cases)
    value = normalised(question, seen.outcomes[0].value)
    return [
        _score(question, case, value) if case["hidden"] else _check_form(question, value)
        for case in cases
    ]


def normalised(question: dict[str, Any], value: Any) -> Any:
    """Remove differences of spelling: "(B)" is "b", and {"TP": 1} is {"tp": 1}."""
    if question["kind"] == "choice":
        texts = value if isinstance(value, list) else [value]
        if not all(isinstance(text, str) for text in texts):
            return value
        return sorted({word for text in texts for word in re.findall(r"[\w-]+", text.lower())})
    if isinstance(value, dict):
        return {key.strip().lower(): unwrapped(value[key]) for key in sorted(value, key=str.lower)}
    return [unwrapped(part) for part in value] if isinstance(value, list) else value


def parts_of(value: Any) -> list[Any]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else [value]


def digest(name: str, hundredths: list[int]) -> str:
    """Stands for a known slip, whose numbers would give the right ones away."""
    return hashlib.sha256(f"{name} {hundredths}".encode()).hexdigest()[:12]


def _check_form(question: dict[str, Any], value: Any) -> Verdict:
    name, form = question["name"], question["form"]
    if wanted := _missing_form(form, value):
        return Verdict(False, f"`{name}` must be {wanted}.", detail=f"got: {show(value)}")
    if question["slips"]:
        key = digest(name, [round(part * 100) for part in parts_of(value)])
        for slip in question["slips"]:
            if key in slip["digests"]:
                return Verdict(False, "This is a known slip.", slip["hint"], mistake=slip["id"])
    return WELL_FORMED


def _missing_form(form: dict[str, Any], value: Any) -> str:
    if "options" in form:
        chosen = isinstance(value, list) and all(part in form["options"] for part in value)
        if chosen and (form["several"] or len(value) == 1):
            return ""
        options = ", ".join(f'"{option}"' for option in form["options"])
        return f"a set chosen from {options}" if form["several"] else f"one of {options}"
    parts = parts_of(value)
    numeric = all(is_number(part) and abs(part) < 1e100 for part in parts)
    if "keys" in form:
        fits = isinstance(value, dict) and set(value) == set(form["keys"])
        wanted = f"a dict with a number for each of the keys {', '.join(form['keys'])}"
    else:
        fits = not isinstance(value, dict) and len(parts) == form["length"]
        wanted = "a number" if form["length"] == 1 else f"a list of {form['length']} numbers"
    return "" if fits and numeric else wanted


def _score(question: dict[str, Any], case: dict[str, Any], value: Any) -> Verdict:
    # The margin lets a value that lies exactly between two roundings have either.
    tolerance = question["tolerance"] + 1e-9
    part = value
    if "part" in case:
        parts = dict(enumerate(value)) if isinstance(value, list) else value
        part = parts.get(case["part"]) if isinstance(parts, dict) else None
    if agree(part, case["expected"], tolerance):
        return Verdict(True)
    detail = f"expected: {show(case['expected'])}\ngot:      {show(part)}"
    for mistake in question["mistakes"]:
        if agree(value, mistake["value"], tolerance):
            return Verdict(False, "The value is not right.", mistake["hint"], detail, mistake["id"])
    return Verdict(False, "The value is not right.", detail=detail)
