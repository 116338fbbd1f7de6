"""Go's encoding/csv, mutated by universalmutator. Go counts blocks, and not branches."""

import re
import shutil
import subprocess
from pathlib import Path

from adapters import installed
from measure import WORK, emptied, run

from mutants import Coverage, Mutant

NAME = "go-csv"
FILES = ("reader.go", "writer.go")


def source_of(file: str) -> Path:
    return Path((installed(NAME) / "library-files").read_text().strip()) / file


def mutants() -> list[Mutant]:
    folder = emptied(WORK / "mutants" / NAME)
    found = []
    for file in FILES:
        run(WORK / "venv/bin/mutate", source_of(file), "go", "--noCheck", "--mutantDir", folder)
        old = source_of(file).read_text().split("\n")
        for path in folder.glob(file.replace(".", ".mutant.*.")):
            new = path.read_text().split("\n")
            if len(new) != len(old):  # A break or a continue, added after any line at all.
                continue
            for line, pair in enumerate(zip(old, new, strict=True), 1):
                before, after = (code.partition("//")[0].strip() for code in pair)
                if before != after:
                    number = int(path.suffixes[1][1:])
                    found.append(Mutant(file, line, number, f"{before}  ->  {after}", path))
    return sorted(found, key=lambda mutant: (mutant.file, mutant.number))


def build(mutant: Mutant | None, to: Path, *flags: str) -> list[str] | None:
    (to / "csv").mkdir()
    for file in FILES:
        shutil.copyfile(
            mutant.path if mutant and mutant.file == file else source_of(file), to / "csv" / file
        )
    shutil.copy(installed(NAME) / "version.txt", to)
    (to / "go.mod").write_text("module adapter\n\ngo 1.22\n")
    for path in installed(NAME).glob("*.go"):
        (to / path.name).write_text(path.read_text().replace('\t"encoding/csv"', '\t"adapter/csv"'))
    go = ["go", "build", "-trimpath", "-buildvcs=false", *flags, "-o", "adapter", "."]
    if subprocess.run(go, cwd=to, capture_output=True, check=False).returncode != 0:
        return None
    # A mutant may fill memory for as long as it hangs.
    return ["prlimit", f"--data={4 << 30}", str(to / "adapter")]


def instrumented(to: Path) -> list[str]:
    return ["env", f"GOCOVERDIR={to}", *build(None, to, "-cover")]


def coverage(folder: Path) -> Coverage:
    run("go", "tool", "covdata", "textfmt", f"-i={folder}", f"-o={folder}/profile")
    blocks = re.findall(
        r"adapter/csv/(.*):(\d+)\.\d+,(\d+)\.\d+ \d+ (\d+)", (folder / "profile").read_text()
    )
    missed = [block for block in blocks if block[3] == "0"]
    unreached = {
        (file, line) for file, first, last, _ in missed for line in range(int(first) + 1, int(last))
    }
    return Coverage("blocks", len(blocks) - len(missed), len(blocks), unreached)
