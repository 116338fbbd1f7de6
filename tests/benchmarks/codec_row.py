"""The reference parser and writer, beside Rust's csv crate, libcsv and memcpy."""

import csv
import random
import string
from collections.abc import Callable, Iterator
from pathlib import Path

from measure import BUILD, ROUNDS, WORK, report, run

FILE_BYTES = 20_000_000
ALPHANUMERIC = string.ascii_letters + string.digits
OURS = BUILD / "tests/benchmarks/codec_speed"
RUST = WORK / "rust/release/csv_speed"

MakeRow = Callable[[random.Random], list[str]]


def short_row(rng: random.Random) -> list[str]:
    return ["".join(rng.choices(ALPHANUMERIC, k=rng.randint(1, 10))) for _ in range(10)]


def long_row(rng: random.Random) -> list[str]:
    def field() -> str:
        letters = rng.choices(string.ascii_lowercase + " " * 5, k=rng.randint(160, 320))
        if rng.random() < 0.05:
            letters.insert(rng.randrange(len(letters)), rng.choice([",", '"a"', "\n"]))
        return "".join(letters)

    return [field() for _ in range(5)]


def quoted_row(rng: random.Random) -> list[str]:
    def field() -> str:
        letters = rng.choices(ALPHANUMERIC + '"' * 7, k=rng.randint(7, 31))
        letters.insert(rng.randrange(len(letters)), '"')
        return "".join(letters)

    return [field() for _ in range(8)]


def write_sample(path: Path, make_row: MakeRow) -> int:
    """Returns what a parser must count in it."""
    rng = random.Random(9278)
    count = size = 0
    with path.open("w", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        while size < FILE_BYTES:
            row = make_row(rng)
            size += writer.writerow(row)
            count += sum(1 + len(field) for field in row)
    return count


def megabytes_a_second(path: Path, job: str, expected: int) -> dict[str, float]:
    subjects = {f"reference-{job}": OURS, f"csv-{job}": RUST, f"libcsv-{job}": OURS, "memcpy": OURS}
    best = dict.fromkeys(subjects, 0.0)
    for _ in range(ROUNDS):
        for subject, program in subjects.items():
            seconds, count = run(program, subject, path).output.split()
            if subject not in ("libcsv-write", "memcpy") and int(count) != expected:
                raise SystemExit(f"{subject} counted {count} in {path.name}, not {expected}")
            best[subject] = max(best[subject], path.stat().st_size / float(seconds) / 1e6)
    return {subject.removesuffix(f"-{job}"): speed for subject, speed in best.items()}


def measure() -> Iterator[bool]:
    for name, make_row in {"short": short_row, "long": long_row, "quoted": quoted_row}.items():
        path = WORK / f"{name}.csv"
        count = write_sample(path, make_row)
        for job, expected in {"parse": count, "write": path.stat().st_size}.items():
            speeds = megabytes_a_second(path, job, expected)
            figures = "MB/s: " + ", ".join(f"{who} {speed:.0f}" for who, speed in speeds.items())
            yield report(f"{job}, {name} fields", figures, speeds["reference"] / speeds["csv"], 0.7)
