"""Prints the table in docs/libraries.md: what each bundled library loses with no option set."""

import json
from pathlib import Path

FOLDER = Path(__file__).parent.parent
TIERS = ("default", "option", "asked", "rare")


def main() -> None:
    print(f"| library | {' | '.join(TIERS)} | with no option set |\n|---|--:|--:|--:|--:|---|")
    for manifest in sorted(FOLDER.glob("adapters/*/adapter.json")):
        name = manifest.parent.name
        findings = json.loads((FOLDER / "baselines" / f"{name}.json").read_text())["findings"]
        tiers = [finding["tier"] for finding in findings]
        counts = " | ".join(str(tiers.count(tier)) for tier in TIERS)
        titles = "; ".join(f["title"] for f in findings if f["tier"] == "default")
        version = json.loads(manifest.read_text())["version"]
        label = name if version == "system" else f"{name} {version}"
        link = f"[{label}](../conformance/baselines/{name}.json)"
        print(f"| {link} | {counts} | {titles or 'nothing is lost'} |")


if __name__ == "__main__":
    main()
