"""For each bundled library: the CPU time of a default `check`, and what its first tenth finds."""

from collections.abc import Iterator

from adapters import csvtrip, installed
from measure import SOURCES, report

BUDGET_SECONDS = 120


def measure() -> Iterator[bool]:
    for manifest in sorted(SOURCES.parents[1].glob("conformance/adapters/*/adapter.json")):
        name = manifest.parent.name
        installed(name)
        run, whole = csvtrip("check", name)
        figures = f"{run.cpu_seconds:.0f} s of CPU time for {whole['cases']} cases"
        yield report(f"budget, {name}", figures, run.cpu_seconds / BUDGET_SECONDS, 1, at_most=True)

        total = len(whole["findings"])
        tenth = csvtrip("check", name, "--seconds", whole["seconds"] / 10)[1]
        early = sum(finding["found_after"] <= tenth["cases"] for finding in whole["findings"])
        figures = f"{early} of {total} findings in {tenth['cases']} cases"
        yield report(f"yield, {name}", figures, early / total, 0.8)
