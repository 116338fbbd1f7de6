"""Prints the table in docs/libraries.md: what each bundled adapter declares, and what is found."""

import json
from pathlib import Path

FOLDER = Path(__file__).parent.parent
TIERS = ("default", "option", "asked", "rare")


def main() -> None:
    print(f"| library | options | ways | types | guesses | {' | '.join(TIERS)} |")
    print("|---|--:|--:|---|---|--:|--:|--:|--:|")
    for manifest in sorted(FOLDER.glob("adapters/*/adapter.json")):
        name = manifest.parent.name
        baseline = json.loads((FOLDER / "baselines" / f"{name}.json").read_text())
        hello = baseline["capabilities"][0]
        version = json.loads(manifest.read_text())["version"]
        label = name if version == "system" else f"{name} {version}"
        tiers = [finding["tier"] for finding in baseline["findings"]]
        cells = (
            f"[{label}](../conformance/baselines/{name}.json)",
            len(hello["options"]),
            sum(map(len, hello.get("ways", {}).values())),
            "yes" if "types" in hello else "",
            "yes" if "infer" in hello["can"] else "",
            *map(tiers.count, TIERS),
        )
        print(f"| {' | '.join(map(str, cells))} |")


if __name__ == "__main__":
    main()
