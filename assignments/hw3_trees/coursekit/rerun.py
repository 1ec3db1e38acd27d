"""Run the notebook on standard input afresh; print how many checks each question passes."""

import json
import os
import sys
from pathlib import Path

from .notebook import cells_of, cells_to_run
from .question import judge_here, load_question
from .shell import Shell
from .statements import split


def main() -> None:
    kit = Path(__file__).resolve().parent
    outline = json.loads((kit / "outline.json").read_bytes())
    questions = {name: load_question(kit.parent, name) for name in outline["questions"]}
    cells = cells_to_run(cells_of(json.loads(sys.stdin.buffer.read())), outline, set())
    report = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # What the notebook prints must not mix with the report.

    shell = Shell()
    passed = dict.fromkeys(questions, 0)

    def check(name: str) -> None:
        verdicts = judge_here(questions[name], shell.namespace)
        passed[name] = max(passed[name], sum(verdict.passed for verdict in verdicts))

    for cell in cells:
        for statement in split(cell.source):
            if statement.checks in questions:
                check(statement.checks)
            elif not statement.error:
                shell.run(cell.number, statement.line, statement.source)
    for name in questions:
        check(name)
    print(json.dumps(passed), file=report, flush=True)


if __name__ == "__main__":
    main()
