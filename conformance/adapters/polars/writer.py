"""The ways to write a file with Polars."""

from __future__ import annotations

import io

import polars as pl

from canonical import from_json
from keywords import call
from protocol import Options, Request, Unsupported, encoding, null_literal, renamed, sent
from tables import load
from threads import with_threads
from ways import new_path

WRITE_CSV = pl.DataFrame.write_csv
QUOTE_STYLES = {"all": "always", "none": "never"}


def write_keywords(request: Request) -> Options:
    options = request["options"]
    if encoding(options):
        raise Unsupported("the writer gives UTF-8 only")
    keywords = sent(options, "quote_style", "include_bom", "batch_size") | renamed(
        options,
        delimiter="separator",
        newline="line_terminator",
        quote="quote_char",
        header="include_header",
    )
    if style := QUOTE_STYLES.get(options.get("quoting", "minimal")):
        if options.get("quote_style"):
            raise Unsupported("quoting and quote_style are one setting")
        keywords["quote_style"] = style
    if null := null_literal(request):
        keywords["null_value"] = null
    return keywords


def write(request: Request) -> bytes:
    if request.get("way") == "threads":
        return from_json(with_threads(request)["file"])
    keywords, frame = write_keywords(request), load(request)
    if request["options"].get("header", True):
        names = request["columns"]
        if len(set(names)) < len(names):
            raise Unsupported("a DataFrame cannot hold two columns of one name")
        # The constructor would replace an empty name.
        frame.columns = names
    if request.get("way") == "sink_csv":
        path = new_path()
        call(pl.LazyFrame.sink_csv, frame.lazy(), str(path), **keywords)
        return path.read_bytes()
    file = io.BytesIO()
    call(WRITE_CSV, frame, file, **keywords)
    return file.getvalue()
