"""Papa Parse, mutated by Stryker. The code for browsers is left out."""

import functools
import json
import re
import shutil
from collections import Counter
from pathlib import Path

from adapters import installed
from measure import WORK, emptied, run

from mutants import HERE, Coverage, Mutant, listed_in

NAME = "papaparse"
FILE = "node_modules/papaparse/papaparse.js"
FUNCTIONS = (
    *("CsvToJson", "JsonToCsv", "ChunkStreamer", "StringStreamer", "ReadableStreamStreamer"),
    *("DuplexStreamStreamer", "ParserHandle", "Parser", "escapeRegExp", "stripBom"),
)


def stryker(*arguments: object) -> None:
    run("node", shutil.copy(HERE / "stryker.mjs", WORK), *arguments)  # Beside its node_modules.


@functools.cache
def lines_in_scope() -> set[int]:
    lines, function = set(), None
    for number, line in enumerate((installed(NAME) / FILE).read_text().split("\n"), 1):
        if start := re.match(r"\tfunction (\w+)", line):
            function = start[1]
        if function in FUNCTIONS:
            lines.add(number)
        if line == "\t}":
            function = None
    return lines


def mutants() -> list[Mutant]:
    folder = emptied(WORK / "mutants" / NAME)
    stryker("mutate", installed(NAME) / FILE, folder)
    return [mutant for mutant in listed_in(folder) if mutant.line in lines_in_scope()]


def build(mutant: Mutant | None, to: Path) -> list[str]:
    shutil.copytree(installed(NAME), to, symlinks=True, dirs_exist_ok=True)
    if mutant:
        shutil.copy(mutant.path, to / FILE)
    return ["bash", str(to / "run")]


def instrumented(to: Path) -> list[str]:
    command = build(None, to)
    stryker("instrument", to / FILE, to)
    return command


def coverage(folder: Path) -> Coverage:
    branches: Counter[tuple[str, int]] = Counter()
    lines: Counter[int] = Counter()
    for path in folder.glob("*.counts"):
        counts = json.loads(path.read_text())
        for key, branch in counts["branchMap"].items():
            if branch["line"] in lines_in_scope():
                branches.update({(key, arm): n for arm, n in enumerate(counts["b"][key])})
        for key, statement in counts["statementMap"].items():
            lines.update({statement["start"]["line"]: counts["s"][key]})
    unreached = {(Path(FILE).name, line) for line, count in lines.items() if count == 0}
    return Coverage("branches", len(+branches), len(branches), unreached)
