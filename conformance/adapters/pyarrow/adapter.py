"""Apache Arrow's C++ CSV writer and reader, through PyArrow."""

import pyarrow as pa
from pyarrow import csv

from canonical import from_json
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
    typed_reply,
)
from tables import TYPES, load, native_type, unload

Layout = tuple[csv.ReadOptions, csv.ParseOptions]

HAS_DEFAULT_TYPE = hasattr(csv.ConvertOptions, "default_column_type")
DEFAULT_TYPE = {"default": None, "takes": [None, "string"], "typed": True}
HELLO = {
    "name": "pyarrow",
    "version": pa.__version__,
    "can": ["write", "read", "infer"],
    "types": TYPES,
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
        **({"default_column_type": DEFAULT_TYPE} if HAS_DEFAULT_TYPE else {}),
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
    table = load(request)
    file = pa.BufferOutputStream()
    with library_call:
        csv.write_csv(table, file, csv.WriteOptions(**keywords))
    return bytes(file.getvalue())


def schema_keywords(request: Request, file: pa.Buffer, layout: Layout) -> Options:
    """The keywords that give ConvertOptions the schema. Columns are known by their names."""
    if infers(request):
        default = request["options"].get("default_column_type")
        return {"default_column_type": pa.type_for_alias(default)} if default else {}
    if "types" not in request and HAS_DEFAULT_TYPE:
        return {"default_column_type": pa.string()}
    with library_call:
        names = layout[0].column_names or csv.open_csv(file, *layout).schema.names
    if "types" not in request:
        return {"column_types": dict.fromkeys(names, pa.string())}
    pairs = list(zip(names, map(native_type, schema(request))))
    if len(set(pairs)) > len(dict(pairs)):
        raise Unsupported("two columns of one name cannot be given different types")
    return {"column_types": dict(pairs)}


def read(request: Request) -> Reply:
    options = request["options"]
    reading = renamed(options, block_size="block_size")
    if not (header := options.get("header", True)):
        if infers(request):
            reading["autogenerate_column_names"] = True
        else:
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
    file = pa.py_buffer(from_json(request["file"]))
    with library_call:
        layout = csv.ReadOptions(use_threads=False, **reading), csv.ParseOptions(**parsing)
    converting |= schema_keywords(request, file, layout)
    with library_call:
        table = csv.read_csv(file, *layout, csv.ConvertOptions(**converting))
        # Under inference, a name may not be UTF-8.
        reply = {"columns": table.column_names} if header else {}
    if "types" in request:
        return reply | typed_reply(request, [unload(column) for column in table.columns])
    return reply | {"rows": list(zip(*(column.to_pylist() for column in table.columns)))}


def echo(request: Request) -> Reply:
    return typed_reply(request, [unload(column) for column in load(request).columns])


# Otherwise each read sets up, and takes down, a handler for Ctrl-C.
pa.enable_signal_handlers(False)
serve(HELLO, write, read, echo)
