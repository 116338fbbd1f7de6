"""Writes docs/bugs.md from the baselines, and with CSVTRIP the pages of scripts that it links to.

usage: list_bugs.py [CSVTRIP [NAME...]]
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

Json = dict[str, Any]
CONFORMANCE = Path(__file__).resolve().parent.parent
DOCS = CONFORMANCE.parent / "docs"
TIERS = ("default", "option", "asked")
INTRODUCTION = """\
# Bugs that csvtrip has found

These are the bugs in the pinned releases of the bundled libraries and engines. Each line links to a
script that shows the bug with the library alone. A line that names no option needs none.

The page lists the entries of [the baselines](libraries.md) that are model-labelled as bugs.
It leaves out what a manual documents, what is inherent in a dialect, and what needs options that
clash or that nobody uses. We have not reported these upstream. `ci/bugs` writes this page.
"""


def text_of(prose: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&|~$]", r"\\\g<0>", prose)


def anchor_of(bug: Json) -> str:
    return "-".join(re.findall("[a-z0-9]+", bug["id"].lower()))


def bugs_of(name: str) -> list[Json]:
    baseline = json.loads((CONFORMANCE / "baselines" / f"{name}.json").read_text(encoding="utf-8"))
    bugs = [
        f for f in baseline["findings"] if f["reason"].startswith("bug:") and f["tier"] in TIERS
    ]
    return sorted(bugs, key=lambda bug: TIERS.index(bug["tier"]))


def release_of(name: str) -> str:
    manifest = json.loads((CONFORMANCE / "adapters" / name / "adapter.json").read_text())
    return name if manifest["version"] == "system" else f"{name} {manifest['version']}"


def line_of(name: str, bug: Json) -> str:
    options = ", ".join(f"{key}={json.dumps(value)}" for key, value in bug["options"].items())
    link = f"[{text_of(bug['title'])}](bugs/{name}.md#{anchor_of(bug)})"
    return f"- {link}, with `{options}`\n" if options else f"- {link}\n"


def index(names: list[str]) -> str:
    return INTRODUCTION + "".join(
        f"\n## {release_of(name)}\n\n" + "".join(line_of(name, bug) for bug in bugs_of(name))
        for name in names
    )


def scripts_page(csvtrip: str, name: str) -> str:
    bugs = bugs_of(name)
    command = [csvtrip, "replay", name, str(CONFORMANCE / "baselines" / f"{name}.json")]
    command += [f"--only={bug['id']}" for bug in bugs]
    with tempfile.TemporaryDirectory() as folder:
        command += ["--timeout=60", f"--scripts={folder}", "--json=-"]
        report = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)
        paths = {finding["id"]: Path(finding["script"]) for finding in report["findings"]}
        page = f"# Bugs in {name} {report['versions'][0]}\n\n"
        page += "Each script exits with 1 while its bug is there. [All bugs](../bugs.md)\n"
        for bug in bugs:
            script = paths[bug["id"]].read_text(encoding="utf-8")
            if "subprocess.run(json.loads" in script:
                sys.exit(f"{name} has no script of its own for {bug['id']}")
            reason = bug["reason"].removeprefix("bug: ")
            page += f"\n## {anchor_of(bug)}\n\n{text_of(reason[0].upper() + reason[1:])}\n\n"
            page += f"```{paths[bug['id']].suffix[1:]}\n{script}```\n"
    return page


def libraries() -> list[str]:
    """Those that have a bug. Paimon, where the project began, comes first."""
    names = [path.stem for path in CONFORMANCE.glob("baselines/*.json") if bugs_of(path.stem)]
    return sorted(names, key=lambda name: (name != "paimon", name))


def main() -> None:
    (DOCS / "bugs.md").write_text(index(libraries()), encoding="utf-8")
    for name in (sys.argv[2:] or libraries()) if sys.argv[1:] else []:
        page = scripts_page(sys.argv[1], name)
        (DOCS / "bugs" / f"{name}.md").write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
