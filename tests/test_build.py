"""The build is repeatable, refuses what would harm students, and keeps the last good output."""

import re
import shutil

import pytest
from click.testing import CliRunner
from support import ROOT, compiled

from autograder.cli import main
from autograder.course.compile import compile_exam
from autograder.course.course import Course
from autograder.course.questions import public_part
from autograder.folders import read_files

DISTANCE = "np.sqrt(((X - x) ** 2).sum(axis=1))"


def autograder(*arguments):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    return result.exit_code, result.output


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        assert autograder("init")[0] == autograder("build", "hw1_knn")[0] == 0
    return folder


@pytest.fixture
def course(built, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(built, tmp_path / "course"))
    return tmp_path / "course"


def edit(course, file, old, new):
    path = course / "solutions" / ("" if file == "course.toml" else "hw1_knn") / file
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def outputs(course):
    return read_files(course / "assignments"), read_files(course / "dist")


def test_build_is_repeatable(course, built):
    shutil.rmtree(course / "dist")
    assert autograder("build", "hw1_knn")[0] == 0
    assert outputs(course) == outputs(built)


def test_check_finds_drift_and_writes_nothing(course, built):
    edit(course, "master.py", "Someone hands you", "Somebody hands you")
    status, output = autograder("build", "hw1_knn", "--check")
    assert status == 1 and "assignments/hw1_knn/hw1_knn.ipynb" in output
    assert outputs(course) == outputs(built)


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("master.py", "    # BEGIN SOLUTION", "    # Begin solution", "misspelled"),
        ("master.py", "    # BEGIN SOLUTION", "    # BEGIN SOLUTON", "misspelled"),
        ("master.py", "    # END SOLUTION\n", "", "pair up"),
        ("master.py", '"c"  # SOLUTION', '"c"', "marks nothing"),
        ("master.py", "# # BEGIN QUESTION", "# # BEGIN QUESTON", "QUESTON"),
        ("master.py", "# points: 6", "# pionts: 6", "pionts: unknown setting"),
        ("master.py", "# files:", "# flies:", "flies: unknown setting"),
        ("master.py", '"otter_ignore"', '"otter_ingore"', "otter_ingore"),
        ("master.py", "# Read the formula", f"# Try `{DISTANCE}`. Read", "line of the solution"),
        ("plots.py", "import numpy as np", f"import numpy as np  # {DISTANCE}", "solution"),
        ("master.py", '"c"  # SOLUTION', '"z"  # SOLUTION', "below full marks"),
        ("master.py", "## What to remember", 'x\n\n# %%\nraising_k = "abc"[2]\n#', "above zero"),
        ("mistakes.toml", "hint =", "hnit =", "hnit: unknown setting"),
        ("rubric.toml", "points = ", "points = 1", "add up"),
        ("checks.py", '"raising_k"', '"rasing_k"', "rasing_k"),
        ("course.toml", "release_hidden_cases", "release_hiden_cases", "unknown setting"),
    ],
)
def test_faulty_source_is_refused_by_name(course, built, file, old, new, cause):
    edit(course, file, old, new)
    status, output = autograder("build", "hw1_knn")
    assert status == 1 and file in output and cause in output, output
    assert outputs(course) == outputs(built)


def test_hidden_case_in_a_students_file_is_refused(course, monkeypatch):
    monkeypatch.setattr("autograder.build.contents.public_part", lambda question: question)
    status, output = autograder("build", "hw1_knn")
    assert status == 1 and "would hold a hidden case" in output


def test_seed_changes_the_hidden_inputs_only():
    ours = compiled("hw1_knn").exam.questions
    other = compile_exam(Course.at(ROOT).with_seed("another term"), "hw1_knn").questions
    assert repr(list(map(public_part, ours))) == repr(list(map(public_part, other)))
    assert all(repr(a) != repr(b) for a, b in zip(ours, other, strict=True) if a["kind"] == "code")


def test_authoring_page_adds_a_question(course):
    page = (ROOT / "docs" / "authoring.md").read_text().partition("## The master")[0]
    additions = re.findall(r"`(\w+\.(?:py|toml))`[^`\n]*:\n\n```\w+\n(.*?)```", page, re.S)
    assert len(additions) == 4
    for file, text in additions:
        with open(course / "solutions" / "hw1_knn" / file, "a") as source:
            source.write("\n" + text)
    status, output = autograder("verify", "hw1_knn")
    assert status == 0 and re.search(r"manhattan_distances\W+3/3\W+1/1\W+1/1", output), output


def test_verify_fails_on_each_kind_of_miss(course):
    folder = course / "solutions" / "hw1_knn"
    squared = f'replace = ["{DISTANCE}", "((X - x) ** 2).sum(1)"]'
    right = 'replace = ["X - x", "x - X"]'
    with open(folder / "mistakes.toml", "a") as mistakes:
        mistakes.write(f'\n[euclidean_distances.twin]\nhint = "Twin."\n{squared}\n')
        mistakes.write(f'[euclidean_distances.harmless]\nhint = "Right."\n{right}\n')
    with open(folder / "alternatives.toml", "a") as alternatives:
        alternatives.write(f"\n[euclidean_distances.wrong]\n{squared}\n")
    status, output = autograder("verify", "hw1_knn")
    assert status == 1
    assert "twin cannot be told apart from no_square_root" in output
    assert "harmless passes every" in output and "alternative wrong loses" in output
