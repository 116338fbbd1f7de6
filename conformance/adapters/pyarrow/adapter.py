"""Apache Arrow's C++ CSV writer and reader, through PyArrow."""

from __future__ import annotations

import pyarrow as pa
from pyarrow import csv

from hello import any_text, one_of, release, without
from protocol import (
    Reply,
    Request,
    Unsupported,
    distinct_escape,
    encoding,
    library_call,
    null_literal,
    renamed,
    sent,
    serve,
    typed_reply,
)
from reader import HAS_DEFAULT_TYPE, WAYS, read
from tables import TYPES, load, unload
from ways import WIDE_COLUMNS_ALONE

release(pa.__version__, oldest="10.0.0")
OPTIONS = {
    "delimiter": any_text("ascii", ",", native="delimiter"),
    # The writer takes any string, but the reader knows only these.
    "newline": one_of("\n", "\r\n", "\r", native="eol"),
    "quote": any_text("ascii", '"', native="quote_char"),
    "escape": any_text("ascii", None, native="escape_char"),
    "null": any_text("string", "", native="null_string, null_values"),
    "header": one_of(True, False, native="include_header"),
    # Arrow's "needed" quotes every string, so minimal and all give the same file.
    "quoting": one_of("minimal", "all", "none", native="quoting_style"),
    # It has no side, or a file in UTF-8 would be read as another encoding. The writer declines it.
    "encoding": one_of("utf-8", "utf-16", "latin-1", native="encoding"),
    # Left out, quotes are doubled only if there is no escape.
    "double_quote": one_of(None, True, side="reader"),
    "newlines_in_values": one_of(False, True, side="reader"),
    "ignore_empty_lines": one_of(True, False, side="reader"),
    "strings_can_be_null": one_of(False, True, side="reader"),
    "quoted_strings_can_be_null": one_of(True, False, side="reader"),
    "block_size": one_of(1 << 20, 16, 1 << 24, side="reader"),
    "batch_size": one_of(1024, 2, side="writer"),
    "default_column_type": one_of(None, "string", side="reader", typed=True),
}
HELLO = {
    "name": "pyarrow",
    "version": pa.__version__,
    "can": ["write", "read", "infer"],
    "types": TYPES,
    "nulls": True,
    "escapes": "anywhere",
    "options": without(OPTIONS, default_column_type=not HAS_DEFAULT_TYPE),
    "ways": {"write": ["write_csv", "CSVWriter"], "read": list(WAYS)},
    "untested": [
        "number, boolean and date formats",
        "invalid_row_handler and pad_short_rows",
        "dictionary columns",
        "compression",
        WIDE_COLUMNS_ALONE,
    ],
}


def write(request: Request) -> bytes:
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
    table = load(request)
    file = pa.BufferOutputStream()
    with library_call:
        settings = csv.WriteOptions(**keywords)
        if request.get("way") == "CSVWriter":
            with csv.CSVWriter(file, table.schema, write_options=settings) as writer:
                for batch in table.to_batches(max(1, len(table) // 100)):
                    writer.write(batch)
        else:
            csv.write_csv(table, file, settings)
    return bytes(file.getvalue())


def echo(request: Request) -> Reply:
    return typed_reply(request, [unload(column) for column in load(request).columns])


# Otherwise each read sets up, and takes down, a handler for Ctrl-C.
pa.enable_signal_handlers(False)
# The same on every machine.
pa.set_cpu_count(4)
serve(HELLO, write, read, echo)
