"""For each bundled adapter: the time of a default `check`, and what its first tenth finds."""

import json
from collections.abc import Iterator

from adapters import csvtrip, installed
from measure import SOURCES, report

LIBRARY_CPU_SECONDS = 120
# An engine's server is no child of ours, so its budget is in wall time.
ENGINE_SECONDS = 180
LIBREOFFICE_SECONDS = 300


def measure() -> Iterator[bool]:
    for manifest in sorted(SOURCES.parents[1].glob("conformance/adapters/*/adapter.json")):
        name = manifest.parent.name
        installed(name)
        run, whole = csvtrip("check", name)
        spent, budget = run.cpu_seconds, LIBRARY_CPU_SECONDS
        if json.loads(manifest.read_text()).get("engine"):
            spent = run.seconds
            budget = LIBREOFFICE_SECONDS if name == "libreoffice" else ENGINE_SECONDS
        figures = f"{spent:.0f} s of {budget} for {whole['cases']} cases"
        yield report(f"budget, {name}", figures, spent / budget, 1, at_most=True)

        total = len(whole["findings"])
        tenth = csvtrip("check", name, "--seconds", whole["seconds"] / 10)[1]
        early = sum(finding["found_after"] <= tenth["cases"] for finding in whole["findings"])
        figures = f"{early} of {total} findings in {tenth['cases']} cases"
        yield report(f"yield, {name}", figures, early / total, 0.8)
