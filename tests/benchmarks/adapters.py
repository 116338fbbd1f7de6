"""Running `check`, and getting at a bundled adapter and the requests that it is sent."""

import functools
import json
import shlex
from pathlib import Path
from typing import Any

from measure import CSVTRIP, SOURCES, WORK, Run, run

FINDINGS_OR_NONE = (0, 1)


def csvtrip(*arguments: object) -> tuple[Run, dict[str, Any]]:
    """Runs a command that makes a report, and returns that too."""
    report = WORK / "report.json"
    result = run(CSVTRIP, *arguments, "--json", report, allow=FINDINGS_OR_NONE)
    return result, json.loads(report.read_text())


@functools.cache
def installed(name: str) -> Path:
    """Installs the adapter if need be, and returns its folder."""
    run(CSVTRIP, "serve", name)
    manifest = SOURCES.parents[1] / "conformance/adapters" / name / "adapter.json"
    version = json.loads(manifest.read_text())["version"]
    scripts = (WORK / "cache/csvtrip" / name).glob(f"{version}-*/run")
    return max(scripts, key=lambda script: script.stat().st_mtime).parent


def recorded_check(adapter: list[str], *flags: object) -> tuple[Path, dict[str, Any]]:
    """Returns a file of all that `check` sent to the adapter, and its report."""
    requests = WORK / "requests.jsonl"
    requests.write_bytes(b"")
    # Not a pipeline, whose shell would hide the adapter's end.
    script = f"exec {shlex.join(adapter)} < <(tee -a {shlex.quote(str(requests))})"
    return requests, csvtrip("check", f"cmd:bash -c {shlex.quote(script)}", *flags)[1]
