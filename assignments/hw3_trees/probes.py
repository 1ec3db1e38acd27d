"""A helper for the checks of Homework 3. You do not need to read or change this file."""

from collections.abc import Callable
from typing import Any

import numpy as np


def _is_split(result: Any) -> bool:
    return result is not None and next(iter(result)) is not None


def _keeps_edge_rules(search: Callable[..., Any]) -> bool:
    """Say whether a best_split declines identical rows and accepts a gain of zero."""
    labels = np.array([0, 1, 0, 1])
    try:
        declines = search(np.zeros((4, 1)), labels) is None
        return declines and _is_split(search(np.array([[0.0], [0.0], [1.0], [1.0]]), labels))
    except Exception:
        return False


def fit(model: Any, X: np.ndarray, y: np.ndarray) -> None:
    """Call model.fit(X, y), on features that are all 0 or 1.

    A best_split that breaks one of its own edge rules has already lost those points. It is
    mended for the length of this call, so that the tree does not lose points for it too.
    """
    notebook = getattr(model.fit, "__globals__", {})
    search = notebook.get("best_split")
    if search is None or _keeps_edge_rules(search):
        model.fit(X, y)
        return

    def mended(X: Any, y: Any, *args: Any, **kwargs: Any) -> Any:
        varied = np.flatnonzero(np.ptp(X, axis=0))
        if varied.size == 0:
            return None
        found = search(X, y, *args, **kwargs)
        return found if _is_split(found) else (int(varied[0]), 0.5)

    notebook["best_split"] = mended
    try:
        model.fit(X, y)
    except Exception:
        # The tree may be written to expect what its own best_split returns.
        notebook["best_split"] = search
        model.fit(X, y)
    finally:
        notebook["best_split"] = search
