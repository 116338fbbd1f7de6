"""What words and coverage each add to `fuzz`, in the same time and on the same five seeds."""

import json
import subprocess
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from adapters import csvtrip, installed
from measure import CSVTRIP, SOURCES, WORK, emptied, report
from mutants import LABELS, papaparse
from mutants_row import LIBRARIES, named

SEEDS = range(1, 6)
UNGUIDED = "unguided"
KINDS = {
    UNGUIDED: ("--without=words", "--without=coverage"),
    "words": ("--without=coverage",),
    "coverage": ("--without=words",),
}
# What each fault of planted.js needs in a case.
PLANTED = ("#SKIP!", "@@end", "_rowid_", "~|~", "Q%7", "Zq<9", "W4;k$")
# No case can find such a mutant, however it is guided.
OUT_OF_REACH = "miss: the adapter never calls"

Findings = list[dict[str, Any]]
Tally = Counter[tuple[str, str]]  # The seeds on which a kind found a thing.


def search(
    name: str, seconds: int, flags: list[object], things: Callable[[Findings], set[str]]
) -> Tally:
    tally: Tally = Counter()
    for kind, without in KINDS.items():
        for seed in SEEDS:
            found = csvtrip("fuzz", name, *flags, *without, "--seconds", seconds, "--seed", seed)[1]
            new = [finding for finding in found["findings"] if not finding["known"]]
            tally.update((kind, thing) for thing in things(new))
    return tally


def baseline_of(name: str) -> Path:
    """What `check` alone finds."""
    baseline = WORK / f"{name}-unguided.json"
    baseline.unlink(missing_ok=True)
    csvtrip("check", name, "--baseline", baseline, "--update-baseline")
    return baseline


def planted_faults(baseline: Path) -> Tally:
    folder = emptied(WORK / "planted")
    command = papaparse.build(None, folder)
    with (folder / papaparse.FILE).open("a") as library:
        library.write((SOURCES / "planted.js").read_text())
    flags = ["--baseline", baseline, "--words", folder / papaparse.FILE]

    def faults(new: Findings) -> set[str]:
        cases = json.dumps(
            [[e["options"], e["columns"], e["rows"]] for f in new for e in f["examples"]]
        )
        return {f"planted {text}" for text in PLANTED if text in cases}

    return search(named(command), 20, flags, faults)


def is_caught(library: str, new: Findings) -> bool:
    """A finding counts only if the library does not have it without the mutation."""
    replay = [CSVTRIP, "replay", library, WORK / "report.json"]
    return any(
        subprocess.run([*replay, "--only", f["id"]], capture_output=True, check=False).returncode
        == 0
        for f in new
    )


def missed_mutants(library: Any, baseline: Path) -> Tally:
    tally: Tally = Counter()
    files = (installed(library.NAME) / "library-files").read_text().splitlines()
    flags = [
        "--baseline",
        baseline,
        *(f"--words={installed(library.NAME) / file}" for file in files),
    ]
    for mutant in library.mutants():
        label = LABELS.get(mutant.name, "")
        if label.startswith("miss:") and not label.startswith(OUT_OF_REACH):
            name = named(library.build(mutant, emptied(WORK / "missed")))
            thing = f"mutant {mutant.name}"
            tally += search(
                name,
                4,
                flags,
                lambda new, thing=thing: {thing} if is_caught(library.NAME, new) else set(),
            )
    return tally


def real_findings(name: str, baseline: Path) -> Tally:
    return search(
        name, 10, ["--baseline", baseline], lambda new: {f"{name} {f['id']}" for f in new}
    )


def measure() -> Iterator[bool]:
    baselines = {library: baseline_of(library.NAME) for library in LIBRARIES}
    tally = planted_faults(baselines[papaparse])
    for library, baseline in baselines.items():
        tally += missed_mutants(library, baseline) + real_findings(library.NAME, baseline)

    things = sorted({thing for _, thing in tally})
    print(f"seeds of {len(SEEDS)} that found it:", *KINDS)
    for thing in things:
        print(" ", *(tally[kind, thing] for kind in KINDS), thing)
    for kind in KINDS.keys() - {UNGUIDED}:
        alone = sum(tally[kind, thing] > 0 == tally[UNGUIDED, thing] for thing in things)
        yield report(f"guidance, {kind}", "things that no unguided run found", alone, 1)
