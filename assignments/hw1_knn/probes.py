"""Used by the checks of Homework 1. You do not need to read or change this file.

Your later answers may call your earlier ones. If an earlier one fails with a single feature, with a
distance of 0, with repeated rows or with k equal to the number of rows, that costs points in its
own question. This file stops the same slip from costing points in the later ones.
"""

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import numpy as np

Answer = Callable[..., Any]


def run(answer: Answer, *arguments: Any) -> Any:
    """Call a function, while sparing the earlier answers that it calls."""
    with _sparing(answer, nearest_neighbors=_spare_search):
        return answer(*arguments)


def predict(model: Any, X: np.ndarray) -> Any:
    """Call model.predict, while sparing the earlier answers that it calls."""
    with _sparing(model.predict, nearest_neighbors=_spare_search, knn_predict=_spare_prediction):
        return model.predict(X)


@contextmanager
def _sparing(caller: Answer, **routes: Answer) -> Iterator[None]:
    """Within this block, each named answer is called through its route."""
    notebook = getattr(inspect.unwrap(caller), "__globals__", {})
    answers = {name: notebook[name] for name in routes if callable(notebook.get(name))}
    notebook.update({name: _routed(answer, routes[name]) for name, answer in answers.items()})
    try:
        yield
    finally:
        notebook.update(answers)


def _routed(answer: Answer, route: Answer) -> Answer:
    """Wrap an answer. If the route fails, the answer gets the original call after all."""
    running = False

    def routed(*args: Any, **kwargs: Any) -> Any:
        nonlocal running
        if running:  # A recursive answer is calling itself.
            return answer(*args, **kwargs)
        running = True
        try:
            with suppress(Exception):
                bound = inspect.signature(answer).bind(*args, **kwargs)
                return route(answer, *bound.args, **bound.kwargs)
            return answer(*args, **kwargs)
        finally:
            running = False

    return routed


def _spare_search(answer: Answer, X: np.ndarray, x: np.ndarray, k: int) -> Any:
    rows = answer(_padded(X), np.append(x, 1.0), k)
    if isinstance(rows, Iterator) or len(X) in np.ravel(rows):
        return answer(X, x, k)
    return rows


def _spare_prediction(answer: Answer, X: np.ndarray, y: np.ndarray, new: np.ndarray, k: int) -> Any:
    return answer(_padded(X), np.append(y, y[0]), np.c_[new, np.ones(len(new))], k)


def _padded(X: np.ndarray) -> np.ndarray:
    """Add a feature, and a row too remote to be anyone's neighbour.

    Seen from a point whose added feature is 1, the rows keep their order and none is at distance 0.
    The feature is 0, except that each further copy of a row lies a little behind the one before.
    """
    X = np.asarray(X, dtype=float)
    padded = np.zeros((len(X) + 1, X.shape[1] + 1))
    padded[:-1, :-1] = X
    rows = X.tolist()
    padded[:-1, -1] = [-0.05 * rows[:i].count(row) for i, row in enumerate(rows)]
    padded[-1, -1] = 500
    return padded
