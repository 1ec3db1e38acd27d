"""Laws of the comparison code, and of everything that reads what a worker sends."""

import json
from contextlib import suppress
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays
from markupsafe import Markup
from support import NAMES, compiled

from autograder.course.questions import apportion
from autograder.coursekit.compare import agree, first_difference
from autograder.coursekit.functions import judge_function
from autograder.coursekit.inputs import decode, encode, was_changed
from autograder.coursekit.outcome import Observation, Outcome
from autograder.coursekit.plain import plain
from autograder.coursekit.statements import split
from autograder.coursekit.values import judge_value, normalised
from autograder.execution.channel import framed
from autograder.execution.worker import Stopped, decode_reply
from autograder.judging.replay import OBSERVATION
from autograder.judging.score import rules_of
from autograder.reporting.pages import with_code
from autograder.settings import Limits

VECTORS = st.lists(st.floats(-1e6, 1e6), min_size=1, max_size=6)
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.just(10**400)
    | st.floats()
    | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=2), inner, max_size=3)
    ),
    max_leaves=10,
)


@given(VECTORS)
def test_container_does_not_matter(values):
    array = np.array(values)
    forms = [tuple(values), array, array.astype("float32"), array[:, None], pd.Series(values)]
    forms += [pd.DataFrame(values), iter(values), list(map(Fraction, values)), array.astype(object)]
    assert all(agree(plain(form), values, 2e-6, 2e-6) for form in forms)


@given(VECTORS, st.data())
def test_any_changed_missing_or_extra_value_is_noticed(values, data):
    index = data.draw(st.integers(0, len(values) - 1))
    for wrong in (values[index] + 1e-5 * (1 + abs(values[index])), float("nan"), None, "1"):
        assert not agree([*values[:index], wrong, *values[index + 1 :]], values, 2e-6, 2e-6)
    assert not agree(values[1:], values, 1) and not agree([*values, 0], values, 1)


@given(st.text(st.sampled_from("<>&\"'`ab")))
def test_a_message_is_text_apart_from_its_code_spans(text):
    page = with_code(f"`name` {text}")
    assert page.startswith("<code>name</code> ")
    assert not set(page.replace(Markup("<code>"), "").replace(Markup("</code>"), "")) & set("<>\"'")


def test_long_results_show_where_they_differ():
    right = np.zeros((20, 20))
    wrong = right.copy()
    wrong[15, 17] = 1
    text = first_difference(wrong.tolist(), right.tolist(), 1e-6)
    assert text == "first difference, at [15][17]: expected 0.0, got 1.0"


@given(arrays.arrays(st.sampled_from(["f8", "i8", "?", "U2"]), arrays.array_shapes(min_side=0)))
def test_inputs_survive_the_journey(array):
    data = json.loads(json.dumps(encode(array)))
    copy = decode(data)
    np.testing.assert_array_equal(copy, array, strict=True)
    assert not was_changed(copy, data)


def test_frames_survive_the_journey_and_changes_show():
    frame = pd.DataFrame({"n": [1.5, np.nan], "t": ["a", np.nan], "i": [1, 2]}, index=[7, 3])
    data = json.loads(json.dumps(encode(frame)))
    copy = decode(data)
    pd.testing.assert_frame_equal(copy, frame)
    assert not was_changed(copy, data)
    copy.loc[3, "t"] = "b"
    assert was_changed(copy, data)


@given(st.integers(8, 100), st.lists(st.floats(0.1, 10), min_size=1, max_size=8))
def test_points_are_shared_exactly(quarters, weights):
    shares = apportion(quarters / 4, weights)
    assert sum(shares) == quarters / 4 and min(shares) > 0


@pytest.mark.parametrize("spelling", ["b", "B", " (b) ", "b.", ["b"], ["B", "b"]])
def test_spelling_of_a_choice_does_not_matter(spelling):
    assert normalised({"kind": "choice"}, spelling) == ["b"]


@given(st.text(st.sampled_from("ab =:()[]'\"\\\n\t#@%!?;\u00e9\0\f"), max_size=40))
def test_any_cell_splits_into_statements_that_parse(source):
    for statement in split(source):
        if not statement.error:
            compile(statement.source, "<cell>", "exec", flags=0x400)  # Parse only.


@st.composite
def replies(draw):
    outcome = {"value": draw(JSON), draw(st.sampled_from(["error", "changed", "x"])): draw(JSON)}
    seen = {"state": draw(st.just("ran") | JSON), "outcomes": [outcome]}
    return json.dumps([seen]).encode()[: draw(st.none() | st.integers(0, 60))]


@given(st.binary() | replies() | st.just(b"[" * 100_000) | st.just(b'["\\ud800"]'))
def test_any_reply_is_decoded_or_refused(body):
    with suppress(Stopped):
        seen = decode_reply(body, OBSERVATION, Limits())
        assert all(isinstance(outcome.error, str) for outcome in seen.outcomes)


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=25)
@given(value=JSON)
def test_any_result_is_judged_and_no_constant_earns_a_point(name, value):
    def ask(calls):
        reply = framed([Observation("ran", outcomes=[Outcome(value)] * len(calls))])
        return decode_reply(reply[4:], OBSERVATION, Limits())

    exam = compiled(name).exam
    for question in exam.questions:
        if question["kind"] == "code":
            verdicts = judge_function(question, False, ask, rules_of(exam))
            assert not any(verdict.passed for verdict in verdicts)
        else:
            assert len(judge_value(question, ask)) == len(question["cases"])
