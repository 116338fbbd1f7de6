"""Apache Arrow's C++ CSV writer and reader, through PyArrow."""

import pyarrow as pa
from pyarrow import csv

from protocol import (
    Reply,
    Request,
    Unsupported,
    by_column,
    distinct_escape,
    library_call,
    null_literal,
    renamed,
    serve,
)

HELLO = {
    "name": "pyarrow",
    "version": pa.__version__,
    "nulls": True,
    "escapes": "anywhere",
    "options": {
        "delimiter": {"default": ",", "takes": "ascii"},
        # The writer takes any string, but the reader knows only these.
        "newline": {"default": "\n", "takes": ["\n", "\r\n", "\r"]},
        "quote": {"default": '"', "takes": "ascii"},
        "escape": {"default": None, "takes": "ascii"},
        "null": {"default": "", "takes": "string"},
        "header": {"default": True, "takes": [True, False]},
        # Arrow's "needed" quotes every string, so both give the same file.
        "quoting": {"default": "minimal", "takes": ["minimal", "all"]},
        "newlines_in_values": {"default": False, "takes": [False, True]},
        "ignore_empty_lines": {"default": True, "takes": [True, False]},
        "strings_can_be_null": {"default": False, "takes": [False, True]},
        "quoted_strings_can_be_null": {"default": True, "takes": [True, False]},
        "block_size": {"default": 1 << 20, "takes": [1 << 20, 16]},
    },
}


def write(request: Request) -> bytes:
    options = request["options"]
    if options.get("quote", '"') != '"' or distinct_escape(options):
        raise Unsupported('the writer always quotes with " and doubles it')
    keywords = renamed(options, delimiter="delimiter", header="include_header")
    if (newline := options.get("newline", "\n")) != "\n":
        keywords["eol"] = newline
    if null := null_literal(request):
        keywords["null_string"] = null
    if options.get("quoting") == "all":
        keywords["quoting_style"] = "all_valid"
    for keyword in keywords:
        if not hasattr(csv.WriteOptions, keyword):
            raise Unsupported(f"this release's writer has no {keyword} option")
    columns = [pa.array(fields, pa.string()) for fields in by_column(request)]
    table = pa.Table.from_arrays(columns, names=request["columns"])
    file = pa.BufferOutputStream()
    with library_call:
        csv.write_csv(table, file, csv.WriteOptions(**keywords))
    return bytes(file.getvalue())


def read(request: Request) -> Reply:
    options = request["options"]
    reading = renamed(options, block_size="block_size")
    if not (header := options.get("header", True)):
        reading["column_names"] = request["columns"]
    parsing = renamed(
        options,
        delimiter="delimiter",
        quote="quote_char",
        newlines_in_values="newlines_in_values",
        ignore_empty_lines="ignore_empty_lines",
    )
    if escape := distinct_escape(options):
        parsing.update(escape_char=escape, double_quote=False)
    converting = renamed(
        options,
        strings_can_be_null="strings_can_be_null",
        quoted_strings_can_be_null="quoted_strings_can_be_null",
    )
    if (null := options.get("null", "")) != "":
        converting["null_values"] = [] if null is None else [null]
    file = pa.py_buffer(request["file"].encode())
    with library_call:
        layout = csv.ReadOptions(use_threads=False, **reading), csv.ParseOptions(**parsing)
        if hasattr(csv.ConvertOptions, "default_column_type"):
            converting["default_column_type"] = pa.string()
        else:  # Older releases take types by name only.
            names = csv.open_csv(file, *layout).schema.names
            converting["column_types"] = dict.fromkeys(names, pa.string())
        table = csv.read_csv(file, *layout, csv.ConvertOptions(**converting))
    rows = list(zip(*(column.to_pylist() for column in table.columns)))
    return {"columns": table.column_names, "rows": rows} if header else {"rows": rows}


# Otherwise each read sets up, and takes down, a handler for Ctrl-C.
pa.enable_signal_handlers(False)
serve(HELLO, write, read)
