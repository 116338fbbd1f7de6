"""The CPU time of a default `check` of each bundled library, beside the two minutes allowed."""

from collections.abc import Iterator

from adapters import csvtrip, installed
from measure import SOURCES, report

BUDGET_SECONDS = 120


def measure() -> Iterator[bool]:
    for manifest in sorted(SOURCES.parents[1].glob("conformance/adapters/*/adapter.json")):
        name = manifest.parent.name
        installed(name)
        run, result = csvtrip("check", name)
        figures = f"{run.cpu_seconds:.0f} s of CPU time for {result['cases']} cases"
        yield report(f"budget, {name}", figures, run.cpu_seconds / BUDGET_SECONDS, 1, at_most=True)
