"""Distinct causes found in 30 s: `check`, beside Hypothesis and fast-check.

A peer gets the option values and characters that `check` sent, and makes the adapter's library
calls. It starts again with a new seed after each failure. `csvtrip replay` then names the causes.

Both libraries lose a lone empty field, and shrinking ends there. So each peer is also run steered,
as by a user who knows that: empty fields are rare, and nothing shrinks to one.
"""

import json
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from adapters import csvtrip, installed, recorded_check
from measure import SOURCES, WORK, report, run

SECONDS = 30
WORDS = [
    *("NA", "NULL", "null", "NaN", "N/A", "None", "\\N", "undefined", "true", "false", "TRUE"),
    *("__proto__", "constructor", "toString", "007", "1.0", "1e5", "2024-02-29", "12:30"),
]


def search_space(adapter: list[str], requests: Path) -> dict[str, Any]:
    hello_request = WORK / "hello.jsonl"
    hello_request.write_text('{"op":"hello","protocol":1}\n')
    hello = json.loads(run(*adapter, stdin=hello_request).output)
    options: dict[str, list[object]] = {}
    characters: set[str] = set()
    with requests.open("rb") as lines:
        for request in map(json.loads, lines):
            for name, value in request.get("options", {}).items():
                if value not in options.setdefault(name, []):
                    options[name].append(value)
            characters.update(*(field or "" for row in request.get("rows", []) for field in row))
    defaults = {name: option["default"] for name, option in hello["options"].items()}
    return {
        "defaults": defaults,
        "options": options,
        "nulls": hello["nulls"],
        "letters": list("abc"),
        "specials": ["\n", "\r", " ", "\\", "#", "\ufeff", "\0"],
        "others": sorted(characters) + WORDS,
    }


def failures_of(peer: list[object], space: Path) -> list[object]:
    """Runs the peer for the whole time. It is started again if the library takes it down."""
    log = WORK / "failures.jsonl"
    deadline = time.monotonic() + SECONDS
    first_seed = 1
    with log.open("wb") as output, suppress(subprocess.TimeoutExpired):
        while True:
            command = [str(word) for word in (*peer, space, first_seed)]
            ended = subprocess.run(
                command, stdout=output, timeout=deadline - time.monotonic(), cwd=WORK
            )
            if ended.returncode >= 0:
                raise SystemExit(f"{' '.join(command)} ended with status {ended.returncode}")
            first_seed += 1_000_000
    return [json.loads(line) for line in log.read_bytes().split(b"\n")[:-1]]


def round_trip_causes(found: dict[str, Any]) -> set[str]:
    return {finding["id"] for finding in found["findings"] if finding["property"] == "roundtrip"}


def compare(name: str, peer_name: str, peer: list[object]) -> Iterator[bool]:
    adapter = ["bash", str(installed(name) / "run")]
    requests, found = recorded_check(adapter, "--seconds", SECONDS)
    ours, choices = round_trip_causes(found), search_space(adapter, requests)
    space, saved = WORK / "space.json", WORK / f"{name}-failures.json"
    for steered in (False, True):
        space.write_text(json.dumps(choices | {"steered": steered}))
        failures = failures_of(peer, space)
        saved.write_text(json.dumps(failures))
        theirs = round_trip_causes(csvtrip("replay", name, saved)[1])
        figures = (
            f"causes: check {len(ours)} ({len(found['findings'])} with its other properties), "
            f"{peer_name} {len(theirs)} in {len(failures)} failures, "
            f"it alone: {' '.join(sorted(theirs - ours)) or 'none'}"
        )
        what = f"causes, {name}{', steered' if steered else ''}"
        yield report(what, figures, len(ours) / len(theirs), 3)


def measure() -> Iterator[bool]:
    script = SOURCES / "hypothesis_peer.py"
    yield from compare("pandas", "Hypothesis", [sys.executable, script, installed("pandas")])
    peer = shutil.copy(SOURCES / "fast_check_peer.mjs", WORK)  # Beside its node_modules.
    yield from compare("fast-csv", "fast-check", ["node", peer, installed("fast-csv")])
