"""The csv module of Python's standard library."""

from __future__ import annotations

import csv
import io
import sys
from typing import Any

from canonical import from_json
from dialect import FIELD_SIZE_LIMIT, QUOTING, dialect
from hello import any_text, one_of
from protocol import (
    Reply,
    Request,
    Unsupported,
    library_call,
    serve,
)
from source import Source

HELLO = {
    "name": "python-csv",
    "version": sys.version.split()[0],
    "nulls": False,
    "escapes": "anywhere",
    "options": {
        "delimiter": any_text("char", ",", native="delimiter"),
        # The writer takes any string, but the reader knows only these.
        "newline": one_of("\r\n", "\n", "\r", native="lineterminator"),
        "quote": any_text("char", '"', native="quotechar"),
        "escape": any_text("char", None, native="escapechar"),
        "header": one_of(False, True),
        "quoting": one_of(*QUOTING, native="quoting"),
        "skipinitialspace": one_of(False, True),
        # Left out, quotes are doubled only if there is no escape.
        "doublequote": one_of(None, True),
        "strict": one_of(False, True, side="reader"),
        "field_size_limit": one_of(FIELD_SIZE_LIMIT, 2**31 - 1, side="reader"),
    },
    "ways": {"write": ["writer", "DictWriter"], "read": ["reader", "DictReader"]},
    "untested": ["Sniffer", "QUOTE_NONNUMERIC, QUOTE_STRINGS and QUOTE_NOTNULL"],
}


def write(request: Request) -> str:
    options, names, rows = request["options"], request["columns"], request["rows"]
    keywords = dialect(options)
    file = io.StringIO(newline="")
    if request.get("way") != "DictWriter":
        with library_call:
            csv.writer(file, **keywords).writerows(
                [names, *rows] if options.get("header") else rows
            )
        return file.getvalue()
    if len(set(names)) < len(names):
        raise Unsupported("a dict cannot hold two columns of one name")
    with library_call:
        writer = csv.DictWriter(file, names, **keywords)
        if options.get("header"):
            writer.writeheader()
        for row in rows:
            writer.writerow(dict(zip(names, row)))
    return file.getvalue()


def fields(row: dict[Any, Any]) -> list[str]:
    """DictReader pads a short row with None, and keeps a long one's surplus under None."""
    surplus: list[str] = row.pop(None, [])
    return [field for field in row.values() if field is not None] + surplus


def read(request: Request) -> Reply:
    options = request["options"]
    keywords, header = dialect(options), options.get("header")
    csv.field_size_limit(options.get("field_size_limit", FIELD_SIZE_LIMIT))
    with library_call:
        file = io.StringIO(from_json(request["file"]).decode(), newline="")
        if request.get("way") == "DictReader":
            reader = csv.DictReader(file, None if header else request["columns"], **keywords)
            names, rows = reader.fieldnames, list(map(fields, reader))
        else:
            lines = csv.reader(file, **keywords)
            names, rows = next(lines, None) if header else None, list(lines)
    return {"columns": names, "rows": rows} if header and names is not None else {"rows": rows}


SOURCE = Source()
serve(HELLO, write, read, script=SOURCE.script, settings=SOURCE.settings)
