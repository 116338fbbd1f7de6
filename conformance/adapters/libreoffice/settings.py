"""A request as a command line, for a user to paste. Tokens hold only digits and fixed words."""

from __future__ import annotations

from filter_options import MOST_COLUMNS, TEXT, for_export, for_import, is_all_text
from office import FILTER
from protocol import Request, infers

SCHEMA = (
    "# schema has COLUMN/FORMAT for each column, as in 1/2/2/1/3/5: 1 number, 2 text, 5 date.\n"
)


def settings(step: Request) -> str:
    if step["op"] == "write":
        return f'soffice --convert-to "csv:{FILTER}:{for_export(step)}" table.ods'
    if is_all_text(step):
        return _open(step, f"$(seq -s /{TEXT}/ {MOST_COLUMNS})/{TEXT}")
    return _open(step, "") if infers(step) else SCHEMA + _open(step, "$schema")


def _open(step: Request, formats: str) -> str:
    tokens = for_import(step, formats)
    name = f"{FILTER}:{tokens}" if tokens else FILTER
    return f'soffice --infilter="{name}" table.csv'
