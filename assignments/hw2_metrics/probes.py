"""Used by the checks of Homework 2. You do not need to read or change this file.

Your later functions may call your earlier ones. If an earlier one breaks its edge rule, that costs
points in its own question. This file stops the same slip from costing points in the later ones.
"""

import inspect
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import numpy as np

Answer = Callable[..., Any]

# The answers that others may call, and the number of dimensions of each one's result.
DIMENSIONS = {
    "confusion_matrix": 2,
    "precision_per_class": 1,
    "recall_per_class": 1,
    "f1_per_class": 1,
}


@contextmanager
def forgive_earlier_slips(answer: Answer) -> Iterator[None]:
    """Within this block, the other answers that `answer` calls obey their edge rules."""
    notebook = getattr(inspect.unwrap(answer), "__globals__", {})
    others = {
        name: notebook[name]
        for name in DIMENSIONS
        if callable(notebook.get(name)) and notebook[name] is not answer
    }
    notebook.update({name: _forgiving(other, DIMENSIONS[name]) for name, other in others.items()})
    try:
        yield
    finally:
        notebook.update(others)


def _forgiving(answer: Answer, dimensions: int) -> Answer:
    """Wrap an answer so that its result is mended. A right result stays the same."""
    running = False

    def forgiving(*args: Any, **kwargs: Any) -> Any:
        nonlocal running
        # A recursive answer comes back here. Mending those calls too would lengthen their arrays,
        # and the recursion might never end.
        if running:
            return answer(*args, **kwargs)
        running = True
        try:
            with suppress(Exception):
                return _mended(answer, dimensions, *args, **kwargs)
            return answer(*args, **kwargs)
        finally:
            running = False

    return forgiving


def _mended(answer: Answer, dimensions: int, y_true: Any, y_pred: Any, labels: Any) -> Any:
    """Get an answer's result without meeting its edge rule.

    Every edge rule concerns a class with no right prediction. Lending each such class one right
    prediction changes only that class's own entry, whose proper value is 0.
    """
    found = {a for a, b in zip(y_true, y_pred, strict=True) if a == b}
    lent = {i: label for i, label in enumerate(labels) if label not in found}
    extra = list(lent.values())
    result = answer(np.array([*y_true, *extra]), np.array([*y_pred, *extra]), labels)
    for i in lent:
        result = _zeroed(result, [i] * dimensions)
    return result


def _zeroed(result: Any, where: Sequence[int]) -> Any:
    """Copy a result with one entry set to 0, keeping the type that its caller expects."""
    if not where:
        return result * 0
    if isinstance(result, list | tuple):
        items = list(result)
        items[where[0]] = _zeroed(items[where[0]], where[1:])
        return type(result)(items)
    copy = result.copy()
    getattr(copy, "iloc", copy)[tuple(where)] *= 0
    return copy
