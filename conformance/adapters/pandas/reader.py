"""The ways to read a file with pandas."""

from __future__ import annotations

import codecs
import csv
import functools
import io
import itertools
import re
from decimal import Decimal
from typing import Any, Callable

import pandas as pd

from canonical import OTHER, TIMESTAMPS, from_json
from protocol import (
    Options,
    Refused,
    Reply,
    Request,
    Row,
    Unsupported,
    distinct_escape,
    encoding,
    infers,
    library_call,
    listed,
    renamed,
    schema,
    sent,
    time_unit,
    typed_reply,
)
from tables import NULLABLE, strings, unload
from ways import each_column, first_and_rest, joined, require_few_strings, require_strings, stored

ENGINE_LACKS_OPTION = re.compile(
    "not supported (with the|in python)|engine does(n't| not) support|Expecting an ASCII character"
)


class ChunkedText(io.StringIO):
    """Each read gives the characters that the next chunk of bytes completes."""

    def __init__(self, text: str, sizes: list[int]) -> None:
        super().__init__(text, newline="")
        file = io.BytesIO(text.encode())
        chunks = itertools.takewhile(len, map(file.read, itertools.cycle(sizes)))
        self.lengths = map(len, codecs.iterdecode(chunks, "utf-8"))

    def read(self, size: int | None = -1, /) -> str:
        if size is not None and size > 0:
            size = min(size, next(self.lengths, size))
        return super().read(size)


def dialect(options: Options) -> Options:
    keywords = renamed(options, delimiter="sep", quote="quotechar")
    if escape := distinct_escape(options):
        keywords.update(escapechar=escape, doublequote=bool(options.get("doublequote")))
    if name := encoding(options):
        keywords["encoding"] = name
    return keywords


def chunk_size(rows: int) -> int:
    """Two rows, or more in a tall table, as a chunk costs as much as a small file."""
    return max(2, rows // 50)


def decimal_parser(null: str | None) -> Callable[[str], Decimal | None]:
    """A converter gets the text of nulls too."""
    return lambda text: None if text == null else Decimal(text)


def schema_keywords(
    request: Request, parser: Callable[[str | None], object] = decimal_parser
) -> Options:
    """The keywords that give read_csv the schema. Columns are known by their positions."""
    if infers(request):
        guessing = sent(request["options"], "dtype", "dtype_backend")
        return {name: value for name, value in guessing.items() if value}
    if "types" not in request:
        return {"dtype": str}
    if request.get("way") == "pyarrow":
        raise Unsupported("this engine does not know columns by their positions")
    null = request["options"].get("null", "")
    dtypes = {"string": str, "binary": bytes, **NULLABLE}
    keywords: Options = {"dtype": {}, "parse_dates": [], "converters": {}}
    for i, type_ in enumerate(schema(request)):
        if type_.kind in TIMESTAMPS:
            time_unit(type_)  # Refuses a precision that pandas lacks.
            keywords["parse_dates"].append(i)
        elif type_.kind == "decimal":
            keywords["converters"][i] = parser(null)
        else:
            keywords["dtype"][i] = dtypes.get(type_.kind, type_.kind)
    return {name: value for name, value in keywords.items() if value}


def opened(request: Request) -> io.IOBase | str:
    file, sizes, way = request["file"], request.get("chunks"), request.get("way", "string")
    is_text = not encoding(request["options"]) and way not in ("memory_map", "pyarrow")
    if isinstance(file, str) and is_text and not (sizes and way == "python"):
        return ChunkedText(file, sizes) if sizes else io.StringIO(file, newline="")
    if sizes:
        raise Unsupported("only the C engine's text is given in chunks")
    # A stream that is not UTF-8 is refused outright. A path is not, so its bytes may be read.
    if way == "memory_map" or (is_text and not isinstance(file, str)):
        return stored(from_json(file))
    return io.BytesIO(from_json(file))


def table(request: Request, frame: pd.DataFrame) -> Reply:
    asked = itertools.chain(schema(request), itertools.repeat(OTHER))
    return typed_reply(request, [unload(series, next(asked)) for _, series in frame.items()])


def read_keywords(request: Request) -> Options:
    options = request["options"]
    keywords = dialect(options) | sent(options, "comment", "index_col", "float_precision")
    keywords |= sent(options, "keep_default_na", "skip_blank_lines", "skipinitialspace")
    keywords |= sent(options, "low_memory", "on_bad_lines")
    keywords |= listed(options, "true_values", "false_values")
    if options.get("quoting") == "none":
        keywords["quoting"] = csv.QUOTE_NONE
    if (newline := options.get("newline", "\n")) not in ("\n", "\r\n", "\r"):
        if len(newline) != 1:
            raise Unsupported("read_csv takes a line end of one character")
        keywords["lineterminator"] = newline
    lacks_empty = not options.get("keep_default_na", True)
    if (null := options.get("null", "")) is None:
        keywords["na_filter"] = False
    elif null or (lacks_empty and ("null" in options or not infers(request))):
        keywords["na_values"] = [null]
    if not options.get("header", True):
        keywords.update(header=None, names=None if infers(request) else request["columns"])
    return keywords


def read_csv(request: Request, **more: object) -> Any:
    file, keywords = opened(request), read_keywords(request) | schema_keywords(request) | more
    try:
        with library_call:
            return pd.read_csv(file, **keywords)
    except Refused as refusal:
        if ENGINE_LACKS_OPTION.search(str(refusal)):
            raise Unsupported(str(refusal)) from refusal
        raise


def reply(request: Request, frame: pd.DataFrame) -> Reply:
    names = {"columns": frame.columns.tolist()} if request["options"].get("header", True) else {}
    return names | (table(request, frame) if "types" in request else {"rows": strings(frame)})


def read_whole(request: Request, **more: object) -> Reply:
    return reply(request, read_csv(request, **more))


def read_chunks(request: Request) -> Reply:
    require_strings(request)
    # No row is shorter than its delimiters and its line end.
    most_rows = len(from_json(request["file"])) // len(request["columns"])
    chunks = read_csv(request, chunksize=chunk_size(most_rows))
    with library_call:
        frames = list(chunks)
    return joined(reply(request, frame) for frame in frames)


def read_columns(request: Request) -> Reply:
    require_few_strings(request)
    empty = read_csv(request, nrows=0)

    def column(position: int) -> Row:
        return [field for row in strings(read_csv(request, usecols=[position])) for field in row]

    return reply(request, empty) | {"rows": each_column(range(empty.shape[1]), column)}


def read_skipping(request: Request) -> Reply:
    def part(skips: bool) -> Reply:
        first_row = int(request["options"].get("header", True))
        frame = read_csv(request, skiprows=[first_row]) if skips else read_csv(request, nrows=1)
        return reply(request, frame)

    return first_and_rest(request, part)


WHOLE: dict[str, Options] = {
    "string": {},
    "memory_map": {"memory_map": True},
    "python": {"engine": "python"},
    "pyarrow": {"engine": "pyarrow"},
}
WAYS: dict[str, Callable[[Request], Reply]] = {
    **{way: functools.partial(read_whole, **more) for way, more in WHOLE.items()},
    "chunksize": read_chunks,
    "each-column": read_columns,
    "skip-rows": read_skipping,
}


def read(request: Request) -> Reply:
    return WAYS[request.get("way", "string")](request)
