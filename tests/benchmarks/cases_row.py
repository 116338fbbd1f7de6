"""Cases a second through Python's csv module: `check`, beside a plain Hypothesis test."""

import csv
import io
import time
from collections.abc import Iterator

from adapters import csvtrip, installed
from hypothesis import Phase, given, seed, settings, strategies
from measure import ROUNDS, report

FIELDS = strategies.text(alphabet='abc,"\\\r\n é', max_size=3)
ROWS = strategies.lists(strategies.lists(FIELDS, min_size=1, max_size=3), min_size=1, max_size=3)


def hypothesis_rate(number: int) -> float:
    cases = 0

    @seed(number)
    @settings(max_examples=3000, database=None, deadline=None, phases=[Phase.generate])
    @given(ROWS)
    def round_trip(rows: list[list[str]]) -> None:
        nonlocal cases
        cases += 1
        file = io.StringIO(newline="")
        csv.writer(file).writerows(rows)
        file.seek(0)
        assert list(csv.reader(file)) == rows

    start = time.perf_counter()
    round_trip()
    return cases / (time.perf_counter() - start)


def check_rate(number: int) -> float:
    result, found = csvtrip("check", "python-csv", "--seed", number)
    return found["cases"] / result.seconds


def measure() -> Iterator[bool]:
    installed("python-csv")
    rounds = [(check_rate(1 + number), hypothesis_rate(1 + number)) for number in range(ROUNDS)]
    ours, theirs = map(max, zip(*rounds))
    figures = f"cases/s: check {ours:.0f}, Hypothesis {theirs:.0f}"
    yield report("check python-csv", figures, ours / theirs, 10)
