"""Prints the table in docs/libraries.md: what each bundled library loses with no option set."""

import json
from pathlib import Path

FOLDER = Path(__file__).parent.parent


def main() -> None:
    print("| library | findings | with no option set, it loses or refuses |\n|---|--:|---|")
    for manifest in sorted(FOLDER.glob("adapters/*/adapter.json")):
        name = manifest.parent.name
        findings = json.loads((FOLDER / "baselines" / f"{name}.json").read_text())["findings"]
        ids = [
            f"`{finding['id'].removeprefix('roundtrip/')}`"
            for finding in findings
            if finding["property"] == "roundtrip" and not finding["options"]
        ]
        version = json.loads(manifest.read_text())["version"]
        label = name if version == "system" else f"{name} {version}"
        link = f"[{len(findings)}](../conformance/baselines/{name}.json)"
        print(f"| {label} | {link} | {', '.join(ids) or 'nothing'} |")


if __name__ == "__main__":
    main()
