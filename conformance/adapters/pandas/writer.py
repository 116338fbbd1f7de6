"""The ways to write a file with pandas."""

from __future__ import annotations

import csv
import functools
import io

import numpy as np
import pandas as pd

from protocol import Options, Request, encoding, library_call, null_literal, renamed
from reader import chunk_size, dialect
from tables import RELEASE, load

QUOTING = {"all": csv.QUOTE_ALL, "none": csv.QUOTE_NONE}


@functools.lru_cache
def labels(*names: str) -> pd.Index:
    return pd.Index(names, dtype=object)


def write_keywords(request: Request) -> Options:
    options = request["options"]
    newline = "lineterminator" if RELEASE >= (1, 5) else "line_terminator"
    keywords: Options = {} if options.get("index") else {"index": False}
    keywords |= dialect(options) | renamed(options, newline=newline, header="header")
    if null := null_literal(request):
        keywords["na_rep"] = null
    if options.get("quoting") in QUOTING:
        keywords["quoting"] = QUOTING[options["quoting"]]
    if request.get("way") == "chunksize":
        keywords["chunksize"] = chunk_size(len(request["rows"]))
    return keywords


def write(request: Request) -> str | bytes:
    keywords, names = write_keywords(request), request["columns"]
    if "types" in request:
        frame = load(request)
    else:
        # One block of objects costs far less than an array for each column.
        fields = np.array(request["rows"], dtype=object).reshape(-1, len(names))
        frame = pd.DataFrame(fields, columns=labels(*names), dtype=object, copy=False)
    file = io.BytesIO() if encoding(request["options"]) else None
    with library_call:
        text: str = frame.to_csv(file, **keywords)
    return file.getvalue() if file else text
