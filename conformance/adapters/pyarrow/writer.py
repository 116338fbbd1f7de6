"""The ways to write a file with PyArrow."""

from __future__ import annotations

import pyarrow as pa
from pyarrow import csv

from protocol import (
    Options,
    Request,
    Unsupported,
    distinct_escape,
    encoding,
    library_call,
    null_literal,
    renamed,
    sent,
)
from tables import load


def write_keywords(request: Request) -> Options:
    options = request["options"]
    if options.get("quote", '"') != '"' or distinct_escape(options):
        raise Unsupported('the writer always quotes with " and doubles it')
    if encoding(options):
        raise Unsupported("the writer gives UTF-8 only")
    keywords = renamed(options, delimiter="delimiter", header="include_header")
    keywords |= sent(options, "batch_size")
    if (newline := options.get("newline", "\n")) != "\n":
        keywords["eol"] = newline
    if null := null_literal(request):
        keywords["null_string"] = null
    if options.get("quoting") == "all":
        keywords["quoting_style"] = "all_valid"
    elif options.get("quoting") == "none":
        keywords["quoting_style"] = "none"
        if options.get("header", True):
            keywords["quoting_header"] = "none"
    for keyword in keywords:
        if not hasattr(csv.WriteOptions, keyword):
            raise Unsupported(f"this release's writer has no {keyword} option")
    return keywords


def batch_rows(request: Request) -> int:
    return max(1, len(request["rows"]) // 100)


def write(request: Request) -> bytes:
    keywords, table = write_keywords(request), load(request)
    file = pa.BufferOutputStream()
    with library_call:
        settings = csv.WriteOptions(**keywords)
        if request.get("way") == "CSVWriter":
            with csv.CSVWriter(file, table.schema, write_options=settings) as writer:
                for batch in table.to_batches(batch_rows(request)):
                    writer.write(batch)
        else:
            csv.write_csv(table, file, settings)
    return bytes(file.getvalue())
