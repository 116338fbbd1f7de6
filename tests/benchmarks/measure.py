"""What the rows share: where things are, timing a command, and printing a ratio."""

import os
import resource
import shutil
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

SOURCES = Path(__file__).resolve().parent
BUILD = SOURCES.parents[1] / "build"
WORK = BUILD / "benchmarks"
CSVTRIP = BUILD / "csvtrip"
ROUNDS = 5
KEPT_BYTES = 4000


@dataclass(frozen=True)
class Run:
    output: str
    seconds: float
    cpu_seconds: float
    peak_kb: int


def emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(*command: object, stdin: Path = Path(os.devnull), allow: tuple[int, ...] = (0,)) -> Run:
    """Runs the command to its end. The output is the last that it wrote to both streams."""
    words = [str(word) for word in command]
    # A child of ours would count our memory as its own, so GNU time starts it.
    timed = ["time", "--quiet", "--format=%M", f"--output={WORK / 'peak'}", *words]
    with stdin.open("rb") as source, tempfile.TemporaryFile() as output:
        start, cpu_start = time.perf_counter(), children_cpu_seconds()
        status = subprocess.call(timed, stdin=source, stdout=output, stderr=output, cwd=WORK)
        seconds, cpu_seconds = time.perf_counter() - start, children_cpu_seconds() - cpu_start
        output.seek(max(0, output.tell() - KEPT_BYTES))
        text = output.read().decode(errors="replace")
    if status not in allow:
        raise SystemExit(f"{' '.join(words)} ended with status {status}:\n{text}")
    return Run(text, seconds, cpu_seconds, int((WORK / "peak").read_text()))


def report(what: str, figures: str, ratio: float, goal: float, *, at_most: bool = False) -> bool:
    """Prints one line of results, and returns whether the goal is met."""
    met = ratio <= goal if at_most else ratio >= goal
    verdict = f"goal {'<=' if at_most else '>='} {goal:.3g}: {'met' if met else 'MISSED'}"
    print(f"{what:<24} {ratio:6.3g}  {verdict:<24} {figures}", flush=True)
    return met
