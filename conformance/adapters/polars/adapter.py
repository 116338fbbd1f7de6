"""Polars: DataFrame.write_csv and read_csv."""

import inspect
import io
import os

os.environ["POLARS_MAX_THREADS"] = "1"  # Read on import.

import polars as pl

from canonical import from_json
from protocol import (
    Reply,
    Request,
    Unsupported,
    infers,
    library_call,
    null_literal,
    renamed,
    schema,
    serve,
    typed_reply,
)
from tables import TYPES, load, native_type, unload

HELLO = {
    "name": "polars",
    "version": pl.__version__,
    "can": ["write", "read", "infer"],
    "types": TYPES,
    "nulls": True,
    "options": {
        "delimiter": {"default": ",", "takes": "ascii"},
        "newline": {"default": "\n", "takes": "string"},
        "quote": {"default": '"', "takes": "ascii"},
        "null": {"default": "", "takes": "string"},
        "header": {"default": True, "takes": [True, False]},
        "quoting": {"default": "minimal", "takes": ["minimal", "all"]},
        "comment": {"default": None, "takes": "char"},
        "infer_schema_length": {"default": 100, "takes": [100, None, 0], "typed": True},
        "try_parse_dates": {"default": False, "takes": [False, True], "typed": True},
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
    frame = load(request)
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
    header = options.get("header", True)
    if infers(request):
        keywords |= renamed(
            options, infer_schema_length="infer_schema_length", try_parse_dates="try_parse_dates"
        )
    else:
        keywords["infer_schema_length"] = 0
        types = [native_type(type_) for type_ in schema(request)]
        if not header:
            keywords["schema"] = dict(zip(request["columns"], types))
        elif "types" in request:
            keywords["schema_overrides"] = types
    file = from_json(request["file"])
    with library_call:
        frame = pl.read_csv(file, **keywords)
    reply = {"columns": frame.columns} if header else {}
    if "types" in request:
        return reply | typed_reply(request, [unload(series) for series in frame.get_columns()])
    return reply | {"rows": frame.rows()}


def echo(request: Request) -> Reply:
    return typed_reply(request, [unload(series) for series in load(request).get_columns()])


serve(HELLO, write, read, echo)
