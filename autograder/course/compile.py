"""Compile one assignment: its notebooks, and the Exam that grading needs."""

import ast
import re
import runpy
from dataclasses import dataclass
from typing import Any

from autograder.course.catalogue import read_mistakes
from autograder.course.checks import ByHand, Choice, Function
from autograder.course.course import Course
from autograder.course.master import DEMO_TAG, FRAME_TAG, Master, notebooks, read_master
from autograder.course.questions import Question, function_question, value_question
from autograder.course.workspace import blaming, solved_namespace
from autograder.coursekit.notebook import PLACEHOLDER, cells_of
from autograder.errors import UserError
from autograder.exam import Criterion, Exam, Written
from autograder.settings import Strict, read_toml

KINDS = {Function: "code", ByHand: "hand", Choice: "choice"}


class Rubric(Strict):
    criteria: list[Criterion]


@dataclass
class Assignment:
    master: Master
    exam: Exam
    blank: Any
    solved: Any


def compile_exam(course: Course, name: str) -> Exam:
    return compile_assignment(course, name).exam


def compile_assignment(course: Course, name: str) -> Assignment:
    master = read_master(course, name)
    with solved_namespace(master) as namespace:
        questions = compile_questions(course, master, namespace)
    kinds = {question["name"]: question["kind"] for question in questions}
    blank, solved = notebooks(master, kinds, course.settings.address)
    with blaming(master.path):
        outline = _outline(master, blank)
    exam = Exam(
        name=name,
        title=master.title,
        settings=course.settings,
        questions=questions,
        written=_written(master),
        files=master.files,
        outline=outline,
        others={other: _question_names(course, other) for other in course.names if other != name},
    )
    return Assignment(master, exam, blank, solved)


def compile_questions(course: Course, master: Master, namespace: dict[str, Any]) -> list[Question]:
    path = master.path.with_name("checks.py")
    with blaming(path):
        declared = runpy.run_path(str(path)).values()
    checks = {check.name: check for check in declared if type(check) in KINDS}
    configs = [block.config for block in master.blocks if not block.config.manual]
    if unmatched := set(checks) ^ {config.name for config in configs}:
        raise UserError(f"{path} and master.py disagree about: {', '.join(sorted(unmatched))}")
    hinted = [entry for entry in read_mistakes(master) if entry.hint]
    coded = [config.name for config in configs if isinstance(checks[config.name], Function)]

    questions = []
    for config in configs:
        check = checks[config.name]
        if config.name not in namespace:
            raise UserError(f"{master.path}: the solution does not define {config.name}")
        base = {
            "name": config.name,
            "kind": KINDS[type(check)],
            "points": config.points,
            "tolerance": getattr(check, "tolerance", 0),
            "from_scratch": False,
            "time_factor": 1,
            "helpers": [name for name in coded if name != config.name],
            "released": course.settings.visibility.release_hidden_cases,
        }
        mistakes = [entry for entry in hinted if entry.question == config.name]
        with blaming(f"{path}: {config.name}"):
            questions.append(
                function_question(check, base, course.settings.seed, namespace, mistakes)
                if isinstance(check, Function)
                else value_question(check, base, namespace, mistakes)
            )
    return questions


def _written(master: Master) -> list[Written]:
    path = master.path.with_name("rubric.toml")
    rubrics = read_toml(path, dict[str, Rubric]) if path.exists() else {}
    written = []
    for block in master.blocks:
        name, points = block.config.name, block.config.points
        if not block.config.manual:
            continue
        criteria = rubrics.pop(name, Rubric(criteria=[])).criteria
        if abs(sum(criterion.points for criterion in criteria) - points) > 1e-9:
            raise UserError(f"{path}: the criteria of {name} must add up to {points:g} points")
        text = "\n\n".join(cell.source for cell in block.prompt)
        title, _, prompt = text.removeprefix("### ").partition("\n")
        written.append(
            Written(
                name=name,
                title=title,
                points=points,
                prompt=prompt.strip(),
                rubric=criteria,
                sample=block.solution.source,
            )
        )
    if rubrics:
        raise UserError(f"{path}: no written question is named {', '.join(rubrics)}")
    return written


def _outline(master: Master, blank: Any) -> dict[str, Any]:
    cells = cells_of(blank)

    def tagged(tag: str) -> list[str]:
        return [
            cell.fingerprint
            for cell, node in zip(cells, blank.cells, strict=True)
            if cell.is_code and tag in node.metadata.get("tags", [])
        ]

    frame = tagged(FRAME_TAG)
    demos = [fingerprint for fingerprint in tagged(DEMO_TAG) if fingerprint not in frame]
    given = [c for c in cells if c.is_code and c.fingerprint not in frame + demos]
    return {
        "name": master.name,
        "questions": [b.config.name for b in master.blocks if not b.config.manual],
        "points": {b.config.name: b.config.points for b in master.blocks},
        "written": [b.config.name for b in master.blocks if b.config.manual],
        "imports": [
            ast.unparse(node)
            for cell in given
            for node in ast.parse(cell.source).body
            if isinstance(node, ast.Import | ast.ImportFrom)
        ],
        "cells": [
            cell.fingerprint for cell in cells if cell.source.strip() not in ("", PLACEHOLDER)
        ],
        "frame": frame,
        "demos": {c.fingerprint: _names_bound(c.source) for c in cells if c.fingerprint in demos},
    }


def _names_bound(source: str) -> list[str]:
    names = set()
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Name(name, ast.Store()) | ast.FunctionDef(name) | ast.ClassDef(name):
                names.add(name)
            case ast.alias(name, alias):
                names.add(alias or name.partition(".")[0])
    return sorted(names)


def _question_names(course: Course, name: str) -> list[str]:
    """Read loosely, so that a half-written assignment does not stop another being graded."""
    text = (course.folder(name) / "master.py").read_text(encoding="utf-8-sig", errors="replace")
    return re.findall(r"^# name: *(\w+)", text, re.M)
