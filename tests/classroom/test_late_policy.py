"""Counting late days, here and on Gradescope."""

from datetime import date, datetime

import pytest
from classroom_kit import LATE

from autograder.errors import UserError
from autograder.gradebook.late import LatePolicy, apply_to_gradescope
from autograder.settings import validated

POLICY = LatePolicy(**LATE)
RESULTS = {
    "score": 87.5,
    "output": "Public: 30 of 30.",
    "tests": [{"score": 30}, {"score": 57.5, "visibility": "after_published"}],
}
METADATA = {
    "created_at": "2027-02-03T06:00:00.365935-08:00",
    "assignment": {"due_date": "2027-02-01T20:59:00.000000-08:00"},
    "users": [{"name": "Ann Synthetic"}],
}


@pytest.mark.parametrize(
    ("submitted", "grace", "extension", "days"),
    [
        ("2027-01-20T12:00:00", 0, 0, 0),
        ("2027-02-01T23:59:59", 0, 0, 0),
        ("2027-02-02T00:00:00", 0, 0, 1),
        ("2027-02-02T04:59:00+00:00", 0, 0, 0),
        ("2027-02-02T00:14:00", 15, 0, 0),
        ("2027-02-02T00:15:00", 15, 0, 1),
        ("2027-02-03T00:00:00", 0, 0, 2),
        ("2027-02-03T00:00:00", 0, 1.5, 0),
    ],
)
def test_started_days(submitted, grace, extension, days):
    policy = LatePolicy(**LATE, grace_minutes=grace)
    due = policy.due["hw1_knn"]
    assert policy.days_late(datetime.fromisoformat(submitted), due, extension) == days


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"timezone": ""}, "need a timezone"),
        ({"timezone": "Mars/Olympus"}, "not a time zone"),
        ({"due": {"hw1_knn": date(2027, 2, 1)}}, "with its time"),
        ({"percent": 5}, "unknown setting"),
    ],
)
def test_a_bad_policy_names_its_cause(change, cause):
    with pytest.raises(UserError, match=cause):
        validated(LATE | change, LatePolicy, "course.toml")


def test_gradescope_shows_the_raw_score_only_with_the_hidden_tests():
    late = apply_to_gradescope(RESULTS, POLICY, "hw1_knn", METADATA)
    assert late["score"] == sum(test["score"] for test in late["tests"]) == 70
    assert "2 days late" in late["output"] and "87.5" not in late["output"]
    assert "87.5" in late["tests"][-1]["output"]
    assert late["tests"][-1]["visibility"] == "after_published"


def test_the_penalty_stops_at_zero():
    metadata = METADATA | {"created_at": "2027-04-01T00:00:00Z"}
    assert apply_to_gradescope(RESULTS, POLICY, "hw1_knn", metadata)["score"] == 0


def test_gradescope_is_unchanged_with_an_extension_no_policy_or_no_score():
    partner = {"assignment": {"due_date": "2027-02-05T00:00:00-08:00"}}
    extended = METADATA | {"users": [*METADATA["users"], partner]}
    assert apply_to_gradescope(RESULTS, POLICY, "hw1_knn", extended) == RESULTS
    assert apply_to_gradescope(RESULTS, LatePolicy(), "hw1_knn", METADATA) == RESULTS
    assert apply_to_gradescope({"output": "x"}, POLICY, "hw1_knn", METADATA) == {"output": "x"}


def test_gradescope_says_when_it_has_no_time():
    results = apply_to_gradescope(RESULTS, POLICY, "hw1_knn", {})
    assert results["score"] == 87.5 and "No late penalty" in results["output"]
