"""Polars: DataFrame.write_csv and read_csv."""

import inspect
import io
import os

os.environ["POLARS_MAX_THREADS"] = "1"  # Read on import.

import polars as pl

from protocol import (
    Reply,
    Request,
    Unsupported,
    by_column,
    library_call,
    null_literal,
    renamed,
    serve,
)

HELLO = {
    "name": "polars",
    "version": pl.__version__,
    "nulls": True,
    "options": {
        "delimiter": {"default": ",", "takes": "ascii"},
        "newline": {"default": "\n", "takes": "string"},
        "quote": {"default": '"', "takes": "ascii"},
        "null": {"default": "", "takes": "string"},
        "header": {"default": True, "takes": [True, False]},
        "quoting": {"default": "minimal", "takes": ["minimal", "all"]},
        "comment": {"default": None, "takes": "char"},
    },
}

# Newer releases renamed this setting, and reversed it.
NO_NULLS = (
    {"empty_string_is_null": False}
    if "empty_string_is_null" in inspect.signature(pl.read_csv).parameters
    else {"missing_utf8_is_empty_string": True}
)


def write(request: Request) -> bytes:
    options = request["options"]
    keywords = renamed(
        options,
        delimiter="separator",
        newline="line_terminator",
        quote="quote_char",
        header="include_header",
    )
    keywords["null_value"] = null_literal(request)
    if options.get("quoting") == "all":
        # "always" would quote nulls too.
        keywords["quote_style"] = "non_numeric"
    frame = pl.DataFrame(
        [pl.Series(values=fields, dtype=pl.String) for fields in by_column(request)]
    )
    if options.get("header", True):
        names = request["columns"]
        if len(set(names)) < len(names):
            raise Unsupported("a DataFrame cannot hold two columns of one name")
        # The constructor would replace an empty name.
        frame.columns = names
    file = io.BytesIO()
    with library_call:
        frame.write_csv(file, **keywords)
    return file.getvalue()


def read(request: Request) -> Reply:
    options = request["options"]
    keywords = renamed(
        options,
        delimiter="separator",
        quote="quote_char",
        header="has_header",
        comment="comment_prefix",
    )
    if (newline := options.get("newline", "\n")) != "\r\n":
        if len(newline.encode()) != 1:
            raise Unsupported("read_csv takes a line end of one byte")
        keywords["eol_char"] = newline
    if (null := options.get("null", "")) is None:
        keywords |= NO_NULLS
    elif null:
        keywords["null_values"] = null
    if not (header := options.get("header", True)):
        keywords["schema"] = dict.fromkeys(request["columns"], pl.String)
    file = request["file"].encode()
    with library_call:
        frame = pl.read_csv(file, infer_schema_length=0, **keywords)
    return {"columns": frame.columns, "rows": frame.rows()} if header else {"rows": frame.rows()}


serve(HELLO, write, read)
