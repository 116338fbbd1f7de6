"""`check --jobs 2`, beside one job, on a slow adapter."""

from collections.abc import Iterator

from adapters import csvtrip, installed
from measure import report


def measure() -> Iterator[bool]:
    installed("duckdb")
    one, two = (csvtrip("check", "duckdb", "--jobs", jobs)[0] for jobs in (1, 2))
    figures = (
        f"seconds: one job {one.seconds:.0f} (CPU {one.cpu_seconds:.0f}), two {two.seconds:.0f}"
    )
    yield report("jobs, duckdb", figures, one.seconds / two.seconds, 1.6)
