"""pandas: DataFrame.to_csv and read_csv."""

from __future__ import annotations

import codecs
import csv
import functools
import io
import itertools
import warnings
from collections.abc import Iterator
from decimal import Decimal

import numpy as np
import pandas as pd

from canonical import OTHER, TIMESTAMPS, from_json
from protocol import (
    Options,
    Reply,
    Request,
    Unsupported,
    distinct_escape,
    infers,
    library_call,
    null_literal,
    renamed,
    schema,
    serve,
    time_unit,
    typed_reply,
)
from tables import NULLABLE, TYPES, load, unload

RELEASE = tuple(map(int, pd.__version__.split(".")[:2]))
# From 3.1 on, read_csv has one parser of floats, and it is exact.
FLOAT_PRECISION = {"default": None, "takes": [None, "round_trip"], "typed": True}
HELLO = {
    "name": "pandas",
    "version": pd.__version__,
    "can": ["write", "read", "chunks", "infer"],
    "types": TYPES,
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
        "dtype": {"default": None, "takes": [None, "str"], "typed": True},
        **({"float_precision": FLOAT_PRECISION} if RELEASE < (3, 1) else {}),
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
    if "types" in request:
        frame = load(request)
    else:
        # One block of objects costs far less than an array for each column.
        fields = np.array(request["rows"], dtype=object).reshape(-1, len(names))
        frame = pd.DataFrame(fields, columns=labels(*names), dtype=object, copy=False)
    with library_call:
        file: str = frame.to_csv(index=False, **keywords)
    return file


def schema_keywords(request: Request) -> Options:
    """The keywords that give read_csv the schema. Columns are known by their positions."""
    if infers(request):
        return renamed(request["options"], dtype="dtype")
    if "types" not in request:
        return {"dtype": str}
    null = request["options"].get("null", "")
    dtypes = {"string": str, "binary": bytes, **NULLABLE}
    keywords: Options = {"dtype": {}, "parse_dates": [], "converters": {}}
    for i, type_ in enumerate(schema(request)):
        if type_.kind in TIMESTAMPS:
            time_unit(type_)  # Refuses a precision that pandas lacks.
            keywords["parse_dates"].append(i)
        elif type_.kind == "decimal":
            # A converter gets the text of nulls too.
            keywords["converters"][i] = lambda text: None if text == null else Decimal(text)
        else:
            keywords["dtype"][i] = dtypes.get(type_.kind, type_.kind)
    return {name: value for name, value in keywords.items() if value}


def opened(request: Request) -> io.IOBase:
    file, sizes = request["file"], request.get("chunks")
    if isinstance(file, str):
        return ChunkedText(file, sizes) if sizes else io.StringIO(file, newline="")
    if sizes:
        raise Unsupported("only text is given in chunks")
    return io.BytesIO(from_json(file))


def table(request: Request, frame: pd.DataFrame) -> Reply:
    asked = itertools.chain(schema(request), itertools.repeat(OTHER))
    return typed_reply(request, [unload(series, next(asked)) for _, series in frame.items()])


def read(request: Request) -> Reply:
    options = request["options"]
    keywords = dialect(options) | renamed(
        options,
        comment="comment",
        keep_default_na="keep_default_na",
        skip_blank_lines="skip_blank_lines",
        skipinitialspace="skipinitialspace",
        float_precision="float_precision",
    )
    if (newline := options.get("newline", "\n")) not in ("\n", "\r\n", "\r"):
        if len(newline) != 1:
            raise Unsupported("read_csv takes a line end of one character")
        keywords["lineterminator"] = newline
    if (null := options.get("null", "")) is None:
        keywords["na_filter"] = False
    elif "null" in options or not infers(request):
        keywords["na_values"] = [null]
    if not (header := options.get("header", True)):
        keywords.update(header=None, names=None if infers(request) else request["columns"])
    keywords |= schema_keywords(request)
    file = opened(request)
    with library_call:
        frame = pd.read_csv(file, **keywords)
    reply = {"columns": frame.columns.tolist()} if header else {}
    if "types" in request:
        return reply | table(request, frame)
    rows = [[None if pd.isna(field) else field for field in row] for row in frame.to_numpy()]
    return reply | {"rows": rows}


def echo(request: Request) -> Reply:
    return table(request, load(request))


# This one is about the options, not the data.
warnings.filterwarnings("ignore", "Falling back to the 'python' engine", pd.errors.ParserWarning)
serve(HELLO, write, read, echo)
