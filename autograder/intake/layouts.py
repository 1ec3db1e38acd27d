"""How Canvas, Moodle and a plain folder name each student's files."""

import re
from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import replace
from pathlib import PurePosixPath
from typing import NamedTuple

from autograder.intake.files import File
from autograder.intake.submissions import Student, Submission

CANVAS_IDS = re.compile(r"(?=_([1-9][0-9]*)_(?:([1-9][0-9]{0,19})_.|(?:text|link)\.html$))")
MOODLE_PREFIX = re.compile(r"([^/]*?)_([0-9]+)_assignsubmission_(?:file|onlinetext)(?:_(?=/))?")


class CanvasName(NamedTuple):
    name: str
    user: str
    attachment: int
    late: bool


def plain_submissions(files: Sequence[File]) -> list[Submission]:
    """One student for each subfolder, and for each file's stem."""
    by_student = defaultdict(list)
    for file in files:
        top, _, rest = file.name.partition("/")
        by_student[student_id(top if rest else stem(top))].append(file)
    return [
        Submission((Student(student),), tuple(own), "plain", own[0].name.partition("/")[0])
        for student, own in by_student.items()
    ]


def stem(name: str) -> str:
    """The name without its extension, also where a browser has added one after .ipynb."""
    return PurePosixPath(name).stem.removesuffix(".ipynb")


def student_id(name: str) -> str:
    """A file's name as printable text, with no space at its ends for a spreadsheet to lose."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in name).strip() or "unnamed"


def moodle_submissions(files: Sequence[File]) -> list[Submission]:
    by_id = defaultdict(list)
    for file in files:
        if match := MOODLE_PREFIX.match(file.name):
            by_id[match[2]].append((match, file))
    submissions = []
    for participant, own in by_id.items():
        prefix = own[0][0]
        student = Student(participant, prefix[1])
        submissions.append(Submission((student,), tuple(f for _, f in own), "moodle", prefix[0]))
    return submissions


def canvas_submissions(files: Sequence[File], known_ids: Container[str]) -> list[Submission]:
    named = [(name, file) for file in files if (name := canvas_name(file.name, known_ids))]
    if not _is_canvas([name for name, _ in named], files):
        return []
    by_id = defaultdict(list)
    for name, file in sorted(named, key=lambda pair: pair[0].attachment):
        # Files carry the time of the download. A higher attachment id is a later upload.
        by_id[name.user].append((name, replace(file, modified=(name.attachment,))))
    submissions = []
    for user, own in by_id.items():
        name, latest = own[-1]
        student, uploads = Student(user, name.name), tuple(file for _, file in own)
        submissions.append(Submission((student,), uploads, "canvas", latest.name, None, name.late))
    return submissions


def canvas_name(file_name: str, known_ids: Container[str]) -> CanvasName | None:
    """Read NAME[_LATE]_USER_ATTACHMENT_FILE, where NAME and FILE may hold numbers too."""
    readings = list(CANVAS_IDS.finditer(file_name))
    if "/" in file_name or not readings:
        return None
    ids = min(readings, key=lambda ids: (ids[1] not in known_ids, len(ids[1]) < 3))
    words = file_name[: ids.start()].split("_")
    name = "_".join(word for word in words if word != "LATE")
    return CanvasName("" if name == "anon" else name, ids[1], int(ids[2] or 0), "LATE" in words)


def _is_canvas(names: Sequence[CanvasName], files: Sequence[File]) -> bool:
    """Tell Canvas from names like ann_2027_10_hw.ipynb, which would merge different students."""
    people = {(name.user, name.name) for name in names}
    uploads = {(name.user, name.attachment) for name in names}
    return (
        2 * len(names) >= len({file.name.partition("/")[0] for file in files})
        and len(people) == len({name.user for name in names})
        and 2 * len(uploads) > len(names)
    )
