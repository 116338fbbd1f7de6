"""Does the default check find real, known losses unaided? docs/libraries.md has the method."""

import json
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import Any

Json = dict[str, Any]
CSVTRIP, *LIBRARIES = sys.argv[1:]


def findings(*arguments: str, case: Json | None = None) -> list[Json]:
    run = subprocess.run(
        [CSVTRIP, *arguments, "--json", "-"],
        input=json.dumps(case),
        capture_output=True,
        text=True,
        check=False,
    )
    if run.returncode > 1:
        sys.exit(run.stderr)
    found: list[Json] = json.loads(run.stdout)["findings"]
    return found


@cache
def check(release: str, *limit: str) -> list[Json]:
    return findings("check", release, *limit)


def search(release: str, ids: list[str]) -> Json | None:
    # A run of fewer cases is the start of the default run, and often far enough.
    for limit in (("--cases", "8000"), ("--cases", "13000"), ()):
        for finding in check(release, *limit):
            if finding["id"] in ids:
                return finding
    return None


def rediscover(loss: Json) -> tuple[bool, str]:
    """Whether all is well, and the table's cells. The check never sees the loss's own case."""
    release = f"{loss['library']}@{loss['release']}"
    ids = [finding["id"] for finding in findings("replay", release, "-", case=loss["case"])]
    if not ids:
        return False, "**its case does not fail** | | "
    found = search(release, ids)
    if found is None:
        return False, f"**missed** `{ids[0]}` | | "
    cells = f"`{found['id']}` | {found['found_after']:,} | "
    if loss["fixed"] is None:
        return True, cells + "no fix yet"
    fixed = f"{loss['library']}@{loss['fixed']}"
    gone = not findings("replay", fixed, "-", case={"findings": [found, loss["case"]]})
    return gone, cells + (loss["fixed"] if gone else f"**still in {loss['fixed']}**")


def main() -> int:
    listed = json.loads(Path(__file__).with_name("losses.json").read_text())["losses"]
    losses = [loss for loss in listed if not LIBRARIES or loss["library"] in LIBRARIES]
    if not losses:
        sys.exit(f"no loss is listed for {' or '.join(LIBRARIES)}")
    print("| release | loss | found as | after cases | gone in |\n|---|---|---|--:|---|")
    good = 0
    for loss in losses:
        is_good, cells = rediscover(loss)
        good += is_good
        print(f"| {loss['library']} {loss['release']} | {loss['loss']} | {cells} |", flush=True)
    print(f"\n{good} of {len(losses)} found.")
    return 0 if good == len(losses) else 1


if __name__ == "__main__":
    sys.exit(main())
