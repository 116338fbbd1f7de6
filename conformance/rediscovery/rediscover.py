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


def case_of(example: Json) -> list[object]:
    return [example.get(key) for key in ("property", "options", "types", "quirk", "rows")]


def explains(finding: Json, release: str, case: Json) -> bool:
    """Whether the case is like the finding, so that replaying both adds no example."""
    replayed = findings("replay", release, "-", case={"findings": [finding, case]})
    return [len(one["examples"]) for one in replayed] == [len(finding["examples"])]


def search(release: str, case: Json, listed: list[Json]) -> tuple[Json, Json] | None:
    """The default check's finding of the loss, and the example that shows it."""
    cases = [case_of(finding["examples"][-1]) for finding in listed]  # The one most like the loss.
    ids = [finding["id"] for finding in listed]
    # A run of fewer cases is the start of the default run, and often far enough.
    for limit in (("--cases", "4000"), ("--cases", "18000"), ()):
        for finding in check(release, *limit):
            for example in finding["examples"]:
                if case_of(example) in cases:
                    return finding, example
        for finding in check(release, *limit):
            if finding["id"] in ids:
                return finding, finding["examples"][0]
    for finding in check(release):
        if finding["options"] == listed[0]["options"] and explains(finding, release, case):
            return finding, finding["examples"][0]
    return None


def rediscover(loss: Json) -> tuple[bool, str]:
    """Whether all is well, and the table's cells. The check never sees the loss's own case."""
    release = f"{loss['library']}@{loss['release']}"
    listed = findings("replay", release, "-", case=loss["case"])
    if not listed:
        return False, "**its case does not fail** | "
    found = search(release, loss["case"], listed)
    if found is None:
        return False, f"**missed** `{listed[0]['id']}` | "
    finding, example = found
    cells = f"`{finding['id']}` | "
    if loss["fixed"] is None:
        return True, cells + "no fix is listed"
    fixed = f"{loss['library']}@{loss['fixed']}"
    gone = not findings("replay", fixed, "-", case={"findings": [example, loss["case"]]})
    return gone, cells + (loss["fixed"] if gone else f"**still in {loss['fixed']}**")


def main() -> int:
    listed = json.loads(Path(__file__).with_name("losses.json").read_text())["losses"]
    losses = [loss for loss in listed if not LIBRARIES or loss["library"] in LIBRARIES]
    if not losses:
        sys.exit(f"no loss is listed for {' or '.join(LIBRARIES)}")
    print("| release | loss | found as | gone in |\n|---|---|---|---|")
    good = 0
    for loss in losses:
        is_good, cells = rediscover(loss)
        good += is_good
        print(f"| {loss['library']} {loss['release']} | {loss['loss']} | {cells} |", flush=True)
    print(f"\n{good} of {len(losses)} found.")
    return 0 if good == len(losses) else 1


if __name__ == "__main__":
    sys.exit(main())
