"""pandas: DataFrame.to_csv and read_csv."""

from __future__ import annotations

import codecs
import csv
import functools
import io
import itertools
import warnings
from collections.abc import Iterator

import numpy as np
import pandas as pd

from protocol import (
    Options,
    Reply,
    Request,
    Unsupported,
    distinct_escape,
    library_call,
    null_literal,
    renamed,
    serve,
)

HELLO = {
    "name": "pandas",
    "version": pd.__version__,
    "can": ["write", "read", "chunks"],
    "nulls": True,
    "escapes": "anywhere",
    "options": {
        "delimiter": {"default": ",", "takes": "char"},
        "newline": {"default": "\n", "takes": "string"},
        "quote": {"default": '"', "takes": "char"},
        "escape": {"default": None, "takes": "char"},
        "null": {"default": "", "takes": "string"},
        "header": {"default": True, "takes": [True, False]},
        "quoting": {"default": "minimal", "takes": ["minimal", "all"]},
        "comment": {"default": None, "takes": "char"},
        "keep_default_na": {"default": True, "takes": [True, False]},
        "skip_blank_lines": {"default": True, "takes": [True, False]},
        "skipinitialspace": {"default": False, "takes": [False, True]},
    },
}


class ChunkedText(io.StringIO):
    """Each read gives the characters that the next chunk of bytes completes."""

    def __init__(self, text: str, sizes: list[int]) -> None:
        super().__init__(text, newline="")
        file = io.BytesIO(text.encode())
        chunks = itertools.takewhile(len, map(file.read, itertools.cycle(sizes)))
        self.lengths: Iterator[int] = map(len, codecs.iterdecode(chunks, "utf-8"))

    def read(self, size: int | None = -1, /) -> str:
        if size is not None and size > 0:
            size = min(size, next(self.lengths, size))
        return super().read(size)


def dialect(options: Options) -> Options:
    keywords = renamed(options, delimiter="sep", quote="quotechar")
    if escape := distinct_escape(options):
        keywords.update(escapechar=escape, doublequote=False)
    return keywords


@functools.lru_cache
def labels(*names: str) -> pd.Index:
    return pd.Index(names, dtype=object)


def write(request: Request) -> str:
    options, names = request["options"], request["columns"]
    keywords = dialect(options) | renamed(options, newline="lineterminator", header="header")
    keywords["na_rep"] = null_literal(request)
    if options.get("quoting") == "all":
        keywords["quoting"] = csv.QUOTE_ALL
    # One block of objects costs far less than an array for each column.
    fields = np.array(request["rows"], dtype=object).reshape(-1, len(names))
    frame = pd.DataFrame(fields, columns=labels(*names), dtype=object, copy=False)
    with library_call:
        file: str = frame.to_csv(index=False, **keywords)
    return file


def read(request: Request) -> Reply:
    options, text = request["options"], request["file"]
    keywords = dialect(options) | renamed(
        options,
        comment="comment",
        keep_default_na="keep_default_na",
        skip_blank_lines="skip_blank_lines",
        skipinitialspace="skipinitialspace",
    )
    if (newline := options.get("newline", "\n")) not in ("\n", "\r\n", "\r"):
        if len(newline) != 1:
            raise Unsupported("read_csv takes a line end of one character")
        keywords["lineterminator"] = newline
    if (null := options.get("null", "")) is None:
        keywords["na_filter"] = False
    else:
        keywords["na_values"] = [null]
    if not (header := options.get("header", True)):
        keywords.update(header=None, names=request["columns"])
    sizes = request.get("chunks")
    file = ChunkedText(text, sizes) if sizes else io.StringIO(text, newline="")
    with library_call:
        frame = pd.read_csv(file, dtype=str, **keywords)
    rows = [[None if pd.isna(field) else field for field in row] for row in frame.to_numpy()]
    return {"columns": frame.columns.tolist(), "rows": rows} if header else {"rows": rows}


# Each fallback to the Python engine would print one.
warnings.simplefilter("ignore", pd.errors.ParserWarning)
serve(HELLO, write, read)
