from functools import cache
from types import SimpleNamespace

import pytest
from hypothesis import settings
from support import ROOT, compiled

from autograder.course.course import Course
from autograder.course.master import read_master
from autograder.course.workspace import solved_namespace
from autograder.grading import open_grader

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def solution_of():
    @cache
    def load(name):
        with solved_namespace(read_master(Course.at(ROOT), name)) as namespace:
            return SimpleNamespace(**namespace)

    return load


@pytest.fixture(scope="session")
def grader():
    """A sandboxed grader of hw1, with short limits so that hangs are quick to test."""
    exam = compiled("hw1_knn").exam
    limits = exam.settings.limits.model_copy(update={"cell_seconds": 1, "check_seconds": 0.5})
    exam = exam.model_copy(update={"settings": exam.settings.model_copy(update={"limits": limits})})
    with open_grader(lambda: exam, private=[ROOT]) as opened:
        yield opened
