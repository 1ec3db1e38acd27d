"""What the student's side reports about a case: plain data, and nothing about right or wrong."""

from collections.abc import Callable, Container
from dataclasses import dataclass, field, replace
from typing import Any, Literal


@dataclass
class Outcome:
    """One call."""

    value: Any = None
    error: str = ""  # The exception's class, if the call raised one.
    trace: str = ""  # Its message and the student's line.
    printed: str = ""
    changed: list[str] = field(default_factory=list)  # Arguments that the call altered.


@dataclass
class Observation:
    """All calls of a case. `outcomes` is complete only in the state "ran"."""

    state: Literal["ran", "missing", "stub", "not_callable", "waiting", "stopped"]
    about: str = ""  # Per state: a cell's error, a type, the unfinished helper, or the limit.
    outcomes: list[Outcome] = field(default_factory=list)
    used_sklearn: bool = False
    helpers: list[str] = field(default_factory=list)  # Other questions that the answer calls.
    data_read: list[str] = field(default_factory=list)  # Notebook variables that it reads.
    shadowed: list[str] = field(default_factory=list)  # Built-in names that it finds replaced.


# Runs a case's calls against the student's answer, here or in a sandbox.
Ask = Callable[[list[dict[str, Any]]], Observation]


@dataclass(frozen=True)
class Verdict:
    passed: bool
    summary: str = ""  # Our own words only, so that it may be shown for a hidden case.
    hint: str = ""
    detail: str = ""
    mistake: str = ""
    attempted: bool = True
    ran: bool = True  # Whether there was a result to judge.
    helpers: tuple[str, ...] = ()  # Other questions that a failing answer calls.

    def blaming(self, failing: Container[str]) -> "Verdict":
        """Point to the first helper that fails its own check, where the fault may really lie."""
        culprit = next((helper for helper in self.helpers if helper in failing), None)
        advice = f"\n\nStart with {culprit}: this answer calls it, and its own check fails."
        return replace(self, detail=self.detail + advice) if culprit else self


def unanswered(name: str, seen: Observation) -> Verdict:
    """The verdict on an answer that gave no results."""
    if seen.state in ("stub", "missing") and seen.about:
        summary = f"`{name}` is not defined, because its cell fails."
    elif seen.state == "stub":
        summary = f"`{name}` is not attempted: it still has its `...` or `NotImplementedError`."
    elif seen.state == "missing":
        summary = f"`{name}` is not defined. Run its cell, and keep the name as it was given."
    elif seen.state == "not_callable":
        summary = f"`{name}` is no longer a function: its name was reused for something else."
    elif seen.state == "waiting":
        summary = f"`{name}` calls another answer that is not attempted yet."
    else:
        summary = f"`{name}` was stopped before it finished."
    untouched = seen.state in ("stub", "missing") and not seen.about
    return Verdict(False, summary, detail=seen.about, attempted=not untouched, ran=False)
