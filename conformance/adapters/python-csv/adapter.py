"""The csv module of Python's standard library."""

from __future__ import annotations

import csv
import io
import sys
from typing import Any

from canonical import from_json
from hello import any_text, one_of
from protocol import (
    Options,
    Reply,
    Request,
    Unsupported,
    distinct_escape,
    library_call,
    renamed,
    sent,
    serve,
)

FIELD_SIZE_LIMIT = csv.field_size_limit()
QUOTING = {"minimal": csv.QUOTE_MINIMAL, "all": csv.QUOTE_ALL, "none": csv.QUOTE_NONE}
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


def dialect(options: Options) -> Options:
    keywords = renamed(options, delimiter="delimiter", newline="lineterminator", quote="quotechar")
    keywords |= sent(options, "skipinitialspace", "strict")
    if escape := distinct_escape(options):
        keywords.update(escapechar=escape, doublequote=bool(options.get("doublequote")))
    if "quoting" in options:
        keywords["quoting"] = QUOTING[options["quoting"]]
    return keywords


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
    file = io.StringIO(from_json(request["file"]).decode(), newline="")
    csv.field_size_limit(options.get("field_size_limit", FIELD_SIZE_LIMIT))
    with library_call:
        if request.get("way") == "DictReader":
            reader = csv.DictReader(file, None if header else request["columns"], **keywords)
            names, rows = reader.fieldnames, list(map(fields, reader))
        else:
            lines = csv.reader(file, **keywords)
            names, rows = next(lines, None) if header else None, list(lines)
    return {"columns": names, "rows": rows} if header and names is not None else {"rows": rows}


serve(HELLO, write, read)
