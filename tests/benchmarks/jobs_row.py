"""`check --jobs 2`, beside one job, on a slow adapter."""

from collections.abc import Iterator

from adapters import csvtrip, installed
from measure import report


def measure() -> Iterator[bool]:
    installed("duckdb")
    one, two = (csvtrip("check", "duckdb", "--jobs", jobs)[0].seconds for jobs in (1, 2))
    yield report("jobs, duckdb", f"seconds: one job {one:.0f}, two {two:.0f}", one / two, 1.6)
