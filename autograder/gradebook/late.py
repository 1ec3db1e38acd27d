"""The late policy. Gradescope runs this too, so it needs only the standard library and pydantic."""

import math
from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, field_validator, model_validator

MINUTES_PER_DAY = 24 * 60


class LatePolicy(BaseModel):
    """Each started day takes a percentage off the points earned. Off while that is 0."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    percent_per_day: float = Field(default=0, ge=0, le=100)
    grace_minutes: int = Field(default=0, ge=0)
    timezone: str = ""  # Of every time that states no offset, such as Moodle's.
    due: dict[str, datetime] = {}

    @field_validator("timezone")
    @classmethod
    def _is_known(cls, name: str) -> str:
        try:
            return name and ZoneInfo(name).key
        except (KeyError, OSError):
            raise ValueError(f"{name} is not a time zone such as America/New_York") from None

    @field_validator("due", mode="before")
    @classmethod
    def _has_times(cls, due: object) -> object:
        # A bare date would be read as the midnight that starts the day.
        if isinstance(due, dict) and any(":" not in str(time) for time in due.values()):
            raise ValueError("give each date with its time, such as 2027-02-01T23:59:00")
        return due

    @model_validator(mode="after")
    def _has_zone(self) -> "LatePolicy":
        if self.is_on and self.due and not self.timezone:
            raise ValueError("due dates need a timezone, such as America/New_York")
        return self

    @property
    def is_on(self) -> bool:
        return self.percent_per_day > 0

    def zoned(self, time: datetime) -> datetime:
        return time if time.tzinfo else time.replace(tzinfo=ZoneInfo(self.timezone or "UTC"))

    def days_late(self, submitted: datetime, due: datetime, extension_days: float = 0) -> int:
        """Started days, counted in whole minutes: 23:59:40 meets a deadline of 23:59."""
        deadline = self.zoned(due) + timedelta(days=extension_days)
        minutes = (self.zoned(submitted) - deadline) // timedelta(minutes=1)
        return max(0, math.ceil((minutes - self.grace_minutes) / MINUTES_PER_DAY))

    def percent_off(self, days: int) -> float:
        return min(100, days * self.percent_per_day)

    def describe(self, days: int) -> str:
        return f"{days} day{'s' * (days != 1)} late: {self.percent_off(days):g}% off."


def late_penalty(score: float, percent_off: float) -> float:
    return round(score * percent_off / 100, 2)


def apply_to_gradescope(
    results: dict[str, Any], policy: LatePolicy, assignment: str, metadata: dict[str, Any]
) -> dict[str, Any]:
    """Gradescope's results with the penalty taken off, as one more test."""
    raw = results.get("score")
    if not policy.is_on or raw is None:
        return results

    submitted = _time(metadata, "created_at")
    due = _gradescope_due(metadata) or policy.due.get(assignment)
    if not (submitted and due):
        return _announce(results, "No late penalty: the submission time or due date is unknown.")
    days = policy.days_late(submitted, due)
    if not days:
        return results

    penalty = late_penalty(raw, policy.percent_off(days))
    final = round(raw - penalty, 2)
    tests = results.get("tests", [])
    # The raw score includes the hidden tests, so it appears only when they do.
    visibilities = (test.get("visibility", "visible") for test in tests)
    entry = {
        "name": "Late penalty",
        "score": -penalty,
        "max_score": 0,
        "status": "failed",
        "output": f"{policy.describe(days)} Raw score {raw:g}, final score {final:g}.",
        "output_format": "text",
        "visibility": next((v for v in visibilities if v != "visible"), "visible"),
    }
    return _announce(results, policy.describe(days)) | {"score": final, "tests": [*tests, entry]}


def _gradescope_due(metadata: dict[str, Any]) -> datetime | None:
    """The latest due date of anyone in the group, extensions included."""
    common = _time(metadata.get("assignment"), "due_date")
    users = metadata.get("users") or []
    personal = (_time(user.get("assignment"), "due_date") or common for user in users)
    return max(filter(None, personal), default=common)


def _time(table: dict[str, Any] | None, key: str) -> datetime | None:
    text = (table or {}).get(key)
    return TypeAdapter(datetime).validate_python(text) if text else None


def _announce(results: dict[str, Any], text: str) -> dict[str, Any]:
    return results | {"output": f"{results.get('output', '')}\n\n{text}".strip()}
