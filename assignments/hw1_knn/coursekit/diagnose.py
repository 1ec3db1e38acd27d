"""Recognise a catalogued mistake by what the answer did on the public calls.

A signature has one entry per call: None if the result was accepted, else the value or the error.
"""

from typing import Any

from .compare import Fault, agree
from .outcome import Outcome

Signature = list[dict[str, Any] | None]


def signature(outcomes: list[Outcome], faults: list[Fault | None]) -> Signature:
    return [
        None if fault is None else {"error": o.error} if o.error else {"value": o.value}
        for o, fault in zip(outcomes, faults, strict=True)
    ]


def recognise(question: dict[str, Any], signatures: list[Signature]) -> list[Fault | None]:
    """For each public case, the one catalogued mistake that explains it, if there is one."""
    is_main = [case["role"] == "main" for case in question["cases"][: len(signatures)]]
    main = [entry for s, used in zip(signatures, is_main, strict=True) if used for entry in s]
    if all(entry and "error" in entry for entry in main):
        return [None] * len(signatures)  # Any typo does that.

    tolerance = question["tolerance"]
    candidates = []
    for mistake in question["mistakes"]:
        alike = [
            agree(ours, theirs, tolerance, tolerance)
            for ours, theirs in zip(signatures, mistake["signatures"], strict=True)
        ]
        fails = [any(theirs) for theirs in mistake["signatures"]]
        edge_only = not any(f and m for f, m in zip(fails, is_main, strict=True))
        # An answer may break an edge rule on top of a mistake, so other edge cases may differ.
        decisive = [m or (edge_only and f) for f, m in zip(fails, is_main, strict=True)]
        if all(a for a, d in zip(alike, decisive, strict=True) if d):
            candidates.append((Fault(mistake["id"], mistake["hint"]), alike))

    named: list[Fault | None] = []
    for index in range(len(signatures)):
        fitting = [(sum(alike), fault) for fault, alike in candidates if alike[index]]
        best = [fault for fit, fault in fitting if fit == max(fitting)[0]]
        named.append(best[0] if len(best) == 1 else None)
    return named
