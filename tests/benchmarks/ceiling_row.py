"""`check` on a sound, quick adapter, beside that adapter taking the same requests from a file."""

import shlex
from collections.abc import Iterator

from adapters import csvtrip, installed, recorded_check
from measure import CSVTRIP, ROUNDS, report, run


def compare(name: str, adapter: list[str], *flags: object) -> bool:
    requests, _ = recorded_check(adapter, *flags)
    rounds = [
        (
            csvtrip("check", f"cmd:{shlex.join(adapter)}", *flags)[0].seconds,
            run(*adapter, stdin=requests).seconds,
        )
        for _ in range(ROUNDS)
    ]
    # A shared machine's speed drifts, so each run is set beside its neighbour.
    rounds.sort(key=lambda pair: pair[1] / pair[0])
    ours, alone = rounds[ROUNDS // 2]
    spread = " to ".join(f"{pair[1] / pair[0]:.2f}" for pair in (rounds[0], rounds[-1]))
    figures = f"seconds: check {ours:.2f}, the adapter alone {alone:.2f}; rounds: {spread}"
    return report(f"ceiling, {name}", figures, alone / ours, 0.8)


def measure() -> Iterator[bool]:
    yield compare("reference", [str(CSVTRIP), "serve", "reference"])
    python = ["bash", str(installed("python-csv") / "run")]
    yield compare("python-csv", python, "--defaults")
