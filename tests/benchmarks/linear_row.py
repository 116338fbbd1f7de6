"""What ten times the cases, and a field ten times as long, cost in time and memory."""

import json
import shlex
from collections.abc import Iterator
from pathlib import Path

from adapters import csvtrip
from measure import CSVTRIP, ROUNDS, WORK, report

SERVED = f"cmd:{shlex.quote(str(CSVTRIP))} serve reference"  # So that the protocol is measured too.
USUAL_FIELD_BYTES = 1 << 20  # The largest buffer edge that `check` sweeps.
LINEAR = 15  # Ten, and room for caches and noise. Quadratic would be a hundred.


def case_with_field(size: int) -> Path:
    path = WORK / f"field-{size}.json"
    path.write_text(json.dumps({"rows": [['ab, "c"\n' * (size // 8)]]}))
    return path


def compare(what: str, usual: tuple[object, ...], tenfold: tuple[object, ...]) -> Iterator[bool]:
    rounds = [(csvtrip(*usual)[0], csvtrip(*tenfold)[0]) for _ in range(ROUNDS)]
    small, large = (min(runs, key=lambda run: run.cpu_seconds) for runs in zip(*rounds))
    for cost, unit, before, after in (
        ("time", "CPU seconds", small.cpu_seconds, large.cpu_seconds),
        ("memory", "peak MB", small.peak_kb / 1000, large.peak_kb / 1000),
    ):
        figures = f"{unit}: {before:.3g}, then {after:.3g}"
        yield report(f"10 x {what}, {cost}", figures, after / before, LINEAR, at_most=True)


def measure() -> Iterator[bool]:
    usual_cases = csvtrip("check", SERVED)[1]["cases"]
    yield from compare("cases", ("check", SERVED), ("check", SERVED, "--cases", 10 * usual_cases))
    usual, tenfold = (case_with_field(times * USUAL_FIELD_BYTES) for times in (1, 10))
    yield from compare("field", ("replay", SERVED, usual), ("replay", SERVED, tenfold))
