"""Whether a result, as plain data, is one that a call accepts."""

import importlib
import math
from collections.abc import Callable
from typing import Any, NamedTuple

from .plain import is_number, show

Rules = Callable[[str], Callable[..., Any]]


class Fault(NamedTuple):
    id: str = ""
    hint: str = ""


WRONG_VALUE = Fault()
NOT_A_NUMBER = Fault(
    "nan",
    "The result holds NaN (not a number). That comes from 0 / 0, 0 times infinity, the mean of "
    "nothing, or the root or logarithm of a negative number.",
)


def shipped_rule(name: str) -> Callable[..., Any]:
    return getattr(importlib.import_module("probes"), name)


def fault_in(result: Any, accept: dict[str, Any], tolerance: float, rules: Rules) -> Fault | None:
    if "rule" in accept:
        rule = rules(accept["rule"])
        try:
            named = rule(result, **accept["data"])
        except Exception:
            return Fault("wrong_shape", "The result does not have the form that the contract asks.")
        return None if named is None else Fault(*named)
    if "between" in accept:
        low, high = accept["between"]
        number = unwrapped(result)
        if is_number(number) and low <= number <= high:
            return None
        return _describe(result, low)
    if any(agree(result, option, tolerance, tolerance) for option in accept["one_of"]):
        return None
    return _describe(result, accept["one_of"][0])


def agree(actual: Any, expected: Any, absolute: float, relative: float = 0) -> bool:
    if actual == expected:
        return True
    if isinstance(expected, list):
        parts = actual if isinstance(actual, list) else [actual]
        return len(parts) == len(expected) and all(
            agree(a, e, absolute, relative) for a, e in zip(parts, expected, strict=True)
        )
    if isinstance(expected, dict):
        return (
            isinstance(actual, dict)
            and actual.keys() == expected.keys()
            and all(agree(actual[key], expected[key], absolute, relative) for key in expected)
        )
    actual = unwrapped(actual)
    if not (is_number(actual) and is_number(expected)):
        return actual == expected
    if not math.isfinite(expected):
        return actual == expected or (actual != actual and expected != expected)
    slack = absolute + relative * abs(expected)
    return expected - slack <= actual <= expected + slack


def unwrapped(value: Any) -> Any:
    """A one-element list stands for its element, so a single column stands for a vector."""
    return value[0] if isinstance(value, list) and len(value) == 1 else value


def show_accepted(accept: dict[str, Any]) -> str:
    if "rule" in accept:
        return "any result that meets the contract"
    if "between" in accept:
        return "a number from {:.7g} to {:.7g}".format(*accept["between"])
    return "\nor ".join(show(option) for option in accept["one_of"][:3])


def first_difference(actual: Any, expected: Any, tolerance: float) -> str:
    """Where two long results of the same shape first differ."""
    place = ""
    while isinstance(actual, list) and isinstance(expected, list) and len(actual) == len(expected):
        same = [agree(a, e, tolerance, tolerance) for a, e in zip(actual, expected, strict=True)]
        index = same.index(False)
        place, actual, expected = f"{place}[{index}]", actual[index], expected[index]
    return place and f"first difference, at {place}: expected {show(expected)}, got {show(actual)}"


def _describe(result: Any, expected: Any) -> Fault:
    if result is None or expected is None:
        return WRONG_VALUE
    if not agree(_blanked(result), _blanked(expected), 0):
        got, wanted = _form(result), _form(expected)
        sizes = f"It is {got}; the contract asks for {wanted}." if got != wanted else ""
        return Fault("wrong_shape", f"The result has the wrong shape. {sizes}".strip())
    return NOT_A_NUMBER if _has_nan(result) and not _has_nan(expected) else WRONG_VALUE


def _blanked(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _blanked(part) for key, part in value.items()}
    return [_blanked(part) for part in value] if isinstance(value, list) else 0


def _form(value: Any) -> str:
    if isinstance(value, dict):
        return f"a dict with the keys {show(list(value))}"
    shape = []
    while isinstance(value, list):
        shape.append(len(value))
        value = value[0] if value else None
    if not shape:
        return "a single value"
    return f"a sequence of {shape[0]}" if len(shape) == 1 else f"of shape {tuple(shape)}"


def _has_nan(value: Any) -> bool:
    if isinstance(value, dict):
        value = list(value.values())
    return any(map(_has_nan, value)) if isinstance(value, list) else value != value
