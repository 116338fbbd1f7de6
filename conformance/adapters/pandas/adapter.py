"""pandas: DataFrame.to_csv and read_csv."""

from __future__ import annotations

import csv
import functools
import io
import warnings

import numpy as np
import pandas as pd

from hello import any_text, one_of, without
from protocol import Reply, Request, encoding, library_call, null_literal, renamed, serve
from reader import WAYS, chunk_size, dialect, read, table
from tables import RELEASE, TYPES, load
from ways import WIDE_COLUMNS_ALONE

QUOTING = {"all": csv.QUOTE_ALL, "none": csv.QUOTE_NONE}
OPTIONS = {
    "delimiter": any_text("char", ",", native="sep"),
    "newline": any_text("string", "\n", native="lineterminator"),
    "quote": any_text("char", '"', native="quotechar"),
    "escape": any_text("char", None, native="escapechar"),
    "null": any_text("string", "", native="na_rep, na_values"),
    "header": one_of(True, False, native="header"),
    "quoting": one_of("minimal", *QUOTING, native="quoting"),
    "encoding": one_of("utf-8", "utf-16", "latin-1", native="encoding"),
    "comment": any_text("char", None, native="comment", side="reader"),
    # Left out, quotes are doubled only if there is no escape.
    "doublequote": one_of(None, True),
    "keep_default_na": one_of(True, False, side="reader"),
    "skip_blank_lines": one_of(True, False, side="reader"),
    "skipinitialspace": one_of(False, True, side="reader"),
    "index_col": one_of(None, False, side="reader"),
    "on_bad_lines": one_of("error", "skip", side="reader"),
    "dtype": one_of(None, "str", side="reader", typed=True),
    "low_memory": one_of(True, False, side="reader", typed=True),
    "dtype_backend": one_of(None, "numpy_nullable", side="reader", typed=True),
    "float_precision": one_of(None, "round_trip", side="reader", typed=True),
}
HELLO = {
    "name": "pandas",
    "version": pd.__version__,
    "can": ["write", "read", "chunks", "infer"],
    "types": TYPES,
    "nulls": True,
    "escapes": "anywhere",
    "cases": 35_000,  # The sweep, and few random cases: each costs a millisecond or two.
    # From 3.1 on, read_csv has one parser of floats, and it is exact.
    "options": without(OPTIONS, dtype_backend=RELEASE < (2, 0), float_precision=RELEASE >= (3, 1)),
    "ways": {
        "write": ["string", "chunksize"],
        "read": list(without(WAYS, pyarrow=RELEASE < (1, 4))),
    },
    "untested": [
        "an index",
        "delimiters that are guessed or are patterns",
        "number and date formats",
        "encoding_errors",
        "compression",
        WIDE_COLUMNS_ALONE,
    ],
}


@functools.lru_cache
def labels(*names: str) -> pd.Index:
    return pd.Index(names, dtype=object)


def write(request: Request) -> str | bytes:
    options, names = request["options"], request["columns"]
    newline = "lineterminator" if RELEASE >= (1, 5) else "line_terminator"
    keywords = dialect(options) | renamed(options, newline=newline, header="header")
    keywords["na_rep"] = null_literal(request)
    if options.get("quoting") in QUOTING:
        keywords["quoting"] = QUOTING[options["quoting"]]
    if request.get("way") == "chunksize":
        keywords["chunksize"] = chunk_size(len(request["rows"]))
    if "types" in request:
        frame = load(request)
    else:
        # One block of objects costs far less than an array for each column.
        fields = np.array(request["rows"], dtype=object).reshape(-1, len(names))
        frame = pd.DataFrame(fields, columns=labels(*names), dtype=object, copy=False)
    file = io.BytesIO() if encoding(options) else None
    with library_call:
        text: str = frame.to_csv(file, index=False, **keywords)
    return file.getvalue() if file else text


def echo(request: Request) -> Reply:
    return table(request, load(request))


# This one is about the options, not the data.
warnings.filterwarnings("ignore", "Falling back to the 'python' engine", pd.errors.ParserWarning)
serve(HELLO, write, read, echo)
