"""The roundtrip fuzz target, beside one that does nothing and is built with the same flags."""

import re
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from measure import BUILD, ROUNDS, report, run

FLAGS = ("-max_len=64", "-len_control=0", "-max_total_time=4", "-print_funcs=0")


def runs_a_second(target: Path, seed: int) -> float:
    result = run(target, *FLAGS, f"-seed={seed}")
    return int(re.findall(r"Done (\d+) runs", result.output)[0]) / result.cpu_seconds


def measure() -> Iterator[bool]:
    targets = (BUILD / "fuzz/roundtrip", BUILD / "fuzz/fuzz_targets/empty_target")
    rounds = [[runs_a_second(target, 1 + seed) for target in targets] for seed in range(ROUNDS)]
    ours, empty = map(median, zip(*rounds))
    figures = f"runs/s: roundtrip {ours:.0f}, empty {empty:.0f} (1 to {empty / ours:.1f})"
    yield report("roundtrip target", figures, ours / empty, 1 / 15)
