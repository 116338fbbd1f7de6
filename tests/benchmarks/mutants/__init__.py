"""Mechanical mutants of three real libraries. Each module here is one library, and has:

NAME               its bundled adapter
mutants()          all that its tool makes, in a fixed order
build(mutant, to)  a command that serves it with that change, or None if that does not compile
instrumented(to)   a command that serves it as it is, and leaves its coverage in that folder
coverage(folder)   that coverage, of the code that is mutated
"""

import json
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent

# Model-labelled. A label starts with "harmless:", "untested:" or "miss:".
LABELS: dict[str, str] = json.loads((HERE / "survivors.json").read_text())


@dataclass(frozen=True)
class Mutant:
    file: str
    line: int
    number: int
    change: str
    path: Path  # Of the mutated file.

    @property
    def name(self) -> str:
        return f"{self.file}:{self.line}#{self.number}"


@dataclass(frozen=True)
class Coverage:
    unit: str
    taken: int
    total: int
    unreached: set[tuple[str, int]]  # Files and lines.


def listed_in(folder: Path) -> list[Mutant]:
    """A tool leaves the files 0, 1, 2... and a line for each: its file, line and change."""
    lines = (folder / "list").read_text().split("\n")[:-1]
    return [
        Mutant(file, int(line), number, change, folder / str(number))
        for number, (file, line, change) in enumerate(line.split("\t", 2) for line in lines)
    ]
