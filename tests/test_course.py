"""Every assignment, through each way of grading it."""

import json
import os
import sys
from pathlib import Path

import pytest
from support import NAMES, ROOT, Notebook, compiled, grade, lost, run, told, unzip, upload, zips

from autograder.course.catalogue import read_alternatives, read_mistakes
from autograder.exam import Exam
from autograder.grading import Grader
from autograder.proof.sample import synthetic_class, with_answers
from autograder.reporting.results_json import results_json


@pytest.fixture(params=NAMES)
def name(request):
    return request.param


@pytest.fixture
def its_grader(grader, name):
    return Grader(grader.pool, compiled(name).exam)


def test_every_alternative_earns_full_marks_in_the_sandbox(its_grader, name):
    """The nth notebook holds the nth alternative of each question."""
    styles = {}
    for entry in read_alternatives(compiled(name).master):
        styles.setdefault(entry.question, []).append(entry.source)
    for index in range(max(map(len, styles.values()))):
        answers = {q: sources[index % len(sources)] for q, sources in styles.items()}
        notebook = json.dumps(with_answers(compiled(name).solved, answers)).encode()
        result = grade(its_grader, notebook)
        assert (result.score, lost(result), result.notes) == (100, set(), [])


def stock_otter(folder, name, notebook):
    (folder / "autograder.zip").write_bytes(zips(name)[1])
    (folder / "hw.ipynb").write_bytes(bytes(notebook))
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    run(
        sys.executable,
        "-m",
        "otter",
        "run",
        "hw.ipynb",
        cwd=folder,
        env=os.environ | {"PATH": path},
    )
    tests = json.loads((folder / "results.json").read_text())["tests"]
    return {test["name"]: test["score"] for test in tests if "score" in test}


def test_stock_otter_gives_100_and_0(tmp_path, name):
    assert stock_otter(tmp_path, name, Notebook(name)) == compiled(name).exam.points
    assert sum(compiled(name).exam.points.values()) == 100
    blank = stock_otter(tmp_path, name, Notebook(name, solved=False))
    assert blank == dict.fromkeys(compiled(name).exam.points, 0)


def test_synthetic_class_is_distinct_and_scored_by_what_it_holds(its_grader, name):
    notebooks = dict(synthetic_class(compiled(name), 4, seed=5))
    assert notebooks == dict(synthetic_class(compiled(name), 4, seed=5))
    assert len(set(notebooks.values())) == 4
    for file, content in notebooks.items():
        origins = json.loads(content)["metadata"]["synthetic"]
        faulty = {q for q in its_grader.exam.points if origins[q].startswith(("mistake", "blank"))}
        assert faulty <= lost(its_grader.grade([upload(file, content)]))


def mistaken(question, id):
    entries = read_mistakes(compiled("hw1_knn").master)
    entry = next(e for e in entries if (e.question, e.id) == (question, id))
    return Notebook().answer(question, entry.source), entry.hint


def test_hint_reaches_the_visible_results(grader):
    notebook, hint = mistaken("euclidean_distances", "no_square_root")
    result = grade(grader, notebook)
    visible = [
        t for t in results_json(grader.exam, result)["tests"] if t["visibility"] == "visible"
    ]
    assert [t["name"] for t in visible if hint in t["output"]] == ["euclidean_distances (public)"]
    named = {id for question in result.questions for id in question.mistakes}
    assert named == {"euclidean_distances.no_square_root"}


def test_edge_slip_costs_its_own_case_only(grader):
    result = grade(grader, mistaken("majority_vote", "tie_to_first_met")[0])
    failed = [case.title for q in result.questions for case in q.cases if not case.passed]
    assert len(failed) == 2 and len(set(failed)) == 1 and lost(result) == {"majority_vote"}


def test_only_a_failing_helper_is_pointed_to(grader):
    notebook = Notebook().answer("majority_vote", "def majority_vote(labels):\n    return 77")
    assert "Start with majority_vote:" in told(grade(grader, notebook), "knn_predict")
    source = "def knn_predict(X, y, Z, k):\n    return [majority_vote(y[:1]) for _ in Z]"
    text = told(grade(grader, Notebook().answer("knn_predict", source)), "knn_predict")
    assert "not right" in text and "Start with" not in text


def test_unknown_mistake_gets_an_example_and_no_hint(grader):
    source = "def euclidean_distances(X, x):\n    return np.linalg.norm(X - x, axis=1) * 1.001"
    result = grade(grader, Notebook().answer("euclidean_distances", source))
    cases = [c for q in result.questions for c in q.cases if not c.passed]
    assert "expected:" in cases[0].detail and "got:" in cases[0].detail
    assert not any(case.hint or case.mistake for case in cases)
    assert not any(case.detail for case in cases if case.hidden)


def test_gradescope_entry_point(tmp_path, name):
    source = unzip(zips(name)[1], tmp_path / "source")
    shipped = Exam.model_validate_json((source / "exam.json").read_bytes())
    assert json.dumps(shipped.questions) == json.dumps(compiled(name).exam.questions)
    (tmp_path / "submission").mkdir()
    peek = f"print(open({str(source / 'exam.json')!r}).read())"
    (tmp_path / "submission" / "hw.ipynb").write_bytes(bytes(Notebook(name).append(peek)))
    run(sys.executable, "-m", "autograder.gradescope", cwd=source)
    page = json.loads((tmp_path / "results" / "results.json").read_text())
    assert page["score"] == sum(test["score"] for test in page["tests"]) == 100
    assert "PermissionError" in page["output"] and "Public checks: " in page["output"]
    shown = {test["name"].partition(" ")[2]: test["visibility"] for test in page["tests"]}
    assert shown == {"(public)": "visible", "(hidden)": "after_published"}


def test_no_zip_holds_a_solution(name, tmp_path):
    text = "".join(
        path.read_text()
        for index, content in enumerate(zips(name))
        for path in unzip(content, tmp_path / str(index)).rglob("*.*")
    )
    master = compiled(name).master
    coded = [q["name"] for q in compiled(name).exam.questions if q["kind"] == "code"]
    bodies = [master.solution_of(question).rpartition('"""')[2].strip() for question in coded]
    assert [body for body in bodies if body in text or json.dumps(body)[1:-1] in text] == []
    assert (ROOT / "solutions" / name / "rubric.toml").read_text()[:200] not in text
