"""The vocabulary of an assignment's checks.py. docs/authoring.md shows it in use."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

Accept = dict[str, Any]


@dataclass(frozen=True)
class Call:
    code: str | None
    inputs: dict[str, Any]
    accept: Accept | None


def call(code: str | None = None, /, *, accept: Accept | None = None, **inputs: Any) -> Call:
    """One use of the student's answer.

    Without `code`, the answer is called with the inputs, by position. With it, the last line of
    the code is the result. Without `accept`, the result must equal the reference solution's.
    """
    return Call(code, inputs, accept)


def one_of(values: Iterable[Any]) -> Accept:
    """Accept any of these results."""
    return {"one_of": list(values)}


def between(low: float, high: float) -> Accept:
    """Accept any number in this closed range."""
    return {"between": [low, high]}


def rule(name: str, /, **data: Any) -> Accept:
    """Let the function `name` of probes.py judge the result."""
    return {"rule": name, "data": data}


class Redraw(Exception):
    pass


def require(condition: object) -> None:
    """Draw the inputs again unless the condition holds."""
    if not condition:
        raise Redraw


Draw = Callable[..., Call]


@dataclass(frozen=True)
class Case:
    draw: Draw
    edge: bool
    examples: Sequence[Call]
    draws: int
    weight: float


@dataclass
class Function:
    """A question whose answer is a function or a class."""

    name: str
    from_scratch: bool = True
    tolerance: float = 2e-6
    time_factor: float = 1
    cases: list[Case] = field(default_factory=list, init=False)

    def case(
        self, *, examples: Sequence[Call] = (), draws: int = 3, weight: float = 3
    ) -> Callable[[Draw], None]:
        """Declare a case of the main contract. The docstring is its title."""
        return lambda draw: self.cases.append(Case(draw, False, examples, draws, weight))

    def edge(
        self, *, examples: Sequence[Call] = (), draws: int = 3, weight: float = 1
    ) -> Callable[[Draw], None]:
        """Declare the case of one edge rule. No other case may touch that rule."""
        return lambda draw: self.cases.append(Case(draw, True, examples, draws, weight))


@dataclass(frozen=True)
class ByHand:
    """Numbers worked out on paper: one number, a list or a dict."""

    name: str
    tolerance: float = 0.005
    by_part: bool = False


@dataclass(frozen=True)
class Choice:
    """Multiple choice. The answer is one option, or a set of them."""

    name: str
    options: Sequence[str]
