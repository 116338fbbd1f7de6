"""A green gate, beside a plain `check` of the same library."""

from collections.abc import Iterator
from statistics import median

from adapters import csvtrip, installed
from measure import WORK, report

ROUNDS = 3  # Each is two whole checks.


def compare(name: str) -> bool:
    installed(name)
    baseline = WORK / f"{name}-baseline.json"
    baseline.unlink(missing_ok=True)
    csvtrip("check", name, "--baseline", baseline, "--update-baseline")
    rounds = [
        [csvtrip("check", name, *flags)[0].seconds for flags in (("--baseline", baseline), ())]
        for _ in range(ROUNDS)
    ]
    gate, plain = map(median, zip(*rounds))
    figures = f"seconds: gate {gate:.2f}, plain {plain:.2f}"
    return report(f"green gate, {name}", figures, gate / plain, 1, at_most=True)


def measure() -> Iterator[bool]:
    yield from map(compare, ("python-csv", "papaparse"))
