"""The page of bugs is that of today's baselines. `ci/bugs` writes it again."""

import re
import runpy

from support import ROOT

GENERATOR = runpy.run_path(ROOT / "conformance/baselines/list_bugs.py")
PAGE = (ROOT / "docs/bugs.md").read_text(encoding="utf-8")


def test_it_lists_the_bugs_of_the_baselines():
    assert GENERATOR["index"](GENERATOR["libraries"]()) == PAGE


def test_each_line_leads_to_one_script():
    links = re.findall(r"\]\((bugs/.*?\.md)#(.*?)\)", PAGE)
    assert len(set(links)) == len(links) > 0
    for page, anchor in links:
        assert f"\n## {anchor}\n" in (ROOT / "docs" / page).read_text(encoding="utf-8")
