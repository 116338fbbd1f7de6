"""The ways to read a file with Polars."""

from __future__ import annotations

from typing import Any, Callable

import polars as pl

from canonical import from_json
from keywords import call, has
from protocol import (
    Options,
    Reply,
    Request,
    Row,
    Unsupported,
    encoding,
    infers,
    library_call,
    renamed,
    schema,
    sent,
    typed_reply,
)
from tables import native_type, unload
from threads import with_threads
from ways import each_column, first_and_rest, joined, require_few_strings, require_strings, stored


def schema_keywords(request: Request, function: Callable[..., Any]) -> Options:
    options = request["options"]
    if infers(request):
        return sent(options, "infer_schema_length", "try_parse_dates")
    keywords: Options = {"infer_schema_length": 0}
    types = [native_type(type_) for type_ in schema(request)]
    if not options.get("header", True) and has(function, "schema"):
        keywords["schema"] = dict(zip(request["columns"], types))
    elif "types" in request:
        if function is not pl.read_csv:
            raise Unsupported("only read_csv knows columns by their positions")
        keywords["schema_overrides"] = types
    return keywords


def read_keywords(request: Request, function: Callable[..., Any]) -> Options:
    options = request["options"]
    keywords = sent(options, "empty_string_is_null") | renamed(
        options,
        delimiter="separator",
        quote="quote_char",
        header="has_header",
        comment="comment_prefix",
    )
    if options.get("quoting") == "none":
        keywords["quote_char"] = None
    if (newline := options.get("newline", "\n")) not in ("\n", "\r\n"):
        if len(newline.encode()) != 1:
            raise Unsupported("read_csv takes a line end of one byte")
        keywords["eol_char"] = newline
    if (null := options.get("null", "")) is None:
        keywords["empty_string_is_null"] = False
    elif null:
        keywords["null_values"] = null
    if name := encoding(options):
        if function is not pl.read_csv:
            raise Unsupported("only read_csv takes an encoding")
        keywords["encoding"] = name
    return keywords | schema_keywords(request, function)


def opened(request: Request, function: Callable[..., Any], **more: object) -> Any:
    keywords = read_keywords(request, function)
    file = from_json(request["file"])
    return call(function, file if function is pl.read_csv else stored(file), **keywords, **more)


def header(request: Request, names: list[str]) -> Reply:
    return {"columns": names} if request["options"].get("header", True) else {}


def reply(request: Request, frame: pl.DataFrame) -> Reply:
    names = header(request, frame.columns)
    if "types" in request:
        return names | typed_reply(request, [unload(series) for series in frame.get_columns()])
    return names | {"rows": frame.rows()}


def read_whole(request: Request, **more: object) -> Reply:
    return reply(request, opened(request, pl.read_csv, **more))


def read_lazily(request: Request) -> Reply:
    scan = opened(request, pl.scan_csv)
    with library_call:
        frame = scan.collect()
    return reply(request, frame)


def read_batches(request: Request) -> Reply:
    require_strings(request)
    size = max(2, len(from_json(request["file"])) // 1000)
    if hasattr(pl, "read_csv_batched"):
        reader = opened(request, pl.read_csv_batched, batch_size=size)
        frames = []
        with library_call:
            while batches := reader.next_batches(1):
                frames += batches
    else:
        scan = opened(request, pl.scan_csv)
        with library_call:
            frames = list(scan.collect_batches(chunk_size=size))
    return joined(reply(request, frame) for frame in frames)


def read_columns(request: Request) -> Reply:
    require_few_strings(request)
    scan = opened(request, pl.scan_csv)
    with library_call:
        names = scan.collect_schema().names() if hasattr(scan, "collect_schema") else scan.columns
    if any(name == "*" or name.startswith("^") for name in names):
        raise Unsupported("select would take a name for a pattern")

    def column(name: str) -> Row:
        with library_call:
            return [row[0] for row in scan.select(name).collect().rows()]

    return header(request, names) | {"rows": each_column(names, column)}


def read_skipping(request: Request) -> Reply:
    def part(skips: bool) -> Reply:
        more = {"skip_rows_after_header": 1} if skips else {"n_rows": 1}
        return read_whole(request, **more)

    return first_and_rest(request, part)


WAYS: dict[str, Callable[[Request], Reply]] = {
    "read_csv": read_whole,
    "threads": with_threads,
    "scan_csv": read_lazily,
    "batches": read_batches,
    "each-column": read_columns,
    "skip-rows": read_skipping,
}


def read(request: Request) -> Reply:
    return WAYS[request.get("way", "read_csv")](request)
