"""hypothesis_peer.py FIRST_SEED prints shrunk failures until it is killed."""

import itertools
import json
import runpy
import sys
from pathlib import Path
from typing import Any
from unittest import mock

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

Case = dict[str, Any]

space = json.loads(Path("space.json").read_text())
folder = space["adapter"]
sys.path[:0] = [folder, *map(str, Path(folder).glob("venv/lib/*/site-packages"))]
with mock.patch("protocol.serve"):
    adapter = runpy.run_path(f"{folder}/adapter.py")
refusals = (sys.modules["protocol"].Refused, sys.modules["protocol"].Unsupported)

# A piece in a list stands for that option's characters.
roles = [[name] for name in ("delimiter", "quote", "escape", "newline", "null", "comment")]
pieces = st.one_of(
    *map(st.sampled_from, (space["letters"], roles, space["specials"], space["others"]))
)
texts = st.lists(pieces, min_size=1, max_size=3)
blanks = st.sampled_from([[], None] if space["nulls"] else [[]])
fields = st.integers(0, 11).flatmap(lambda roll: blanks if roll == 11 else texts)
choices = [
    st.tuples(st.just(name), st.sampled_from(all_)) for name, all_ in space["options"].items()
]
option_sets = st.lists(st.one_of(choices), max_size=3).map(dict)


@st.composite
def cases(draw: st.DrawFn) -> Case:
    options = draw(option_sets)
    dialect = space["defaults"] | options

    def text(parts: list[Any]) -> str:
        return "".join(p if isinstance(p, str) else dialect.get(p[0]) or "a" for p in parts)

    width = draw(st.integers(1, 3))
    names = [f"c{column}" for column in range(width)]
    if dialect["header"] and draw(st.integers(0, 3)) == 3:
        names = [text(draw(texts)) for _ in names]
    rows = draw(st.lists(st.lists(fields, min_size=width, max_size=width), min_size=1, max_size=3))
    rows = [[None if field is None else text(field) for field in row] for row in rows]
    return {"options": options, "columns": names, "rows": rows}


def survives(case: Case) -> bool:
    try:
        file = adapter["write"](case)
    except refusals:
        return True
    placeholders = [f"c{column}" for column in range(len(case["columns"]))]
    try:
        read = adapter["read"]({"options": case["options"], "columns": placeholders, "file": file})
    except refusals as refusal:
        return isinstance(refusal, refusals[1])
    return read["rows"] == case["rows"] and read.get("columns", case["columns"]) == case["columns"]


class Lost(Exception):
    pass


def round_trip(case: Case) -> None:
    if not survives(case):
        raise Lost(case)


search = settings(
    max_examples=10**9,
    database=None,
    deadline=None,
    phases=[Phase.generate, Phase.shrink],
    report_multiple_bugs=False,
    suppress_health_check=list(HealthCheck),
)
for number in itertools.count(int(sys.argv[1])):
    try:
        seed(number)(search(given(cases())(round_trip)))()
    except Lost as lost:
        print(json.dumps(lost.args[0]), flush=True)
