"""The ways to read a file with PyArrow."""

from __future__ import annotations

from typing import Callable, NamedTuple

import pyarrow as pa
from pyarrow import csv

from canonical import from_json
from protocol import (
    Options,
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
    typed_reply,
)
from tables import native_type, unload
from ways import each_column, first_and_rest, require_few_strings, stored

HAS_DEFAULT_TYPE = hasattr(csv.ConvertOptions, "default_column_type")


class Call(NamedTuple):
    """The arguments of read_csv and open_csv."""

    file: pa.Buffer
    reading: csv.ReadOptions
    parsing: csv.ParseOptions
    converting: csv.ConvertOptions


def names(call: Call) -> list[str]:
    with library_call:
        return list(call.reading.column_names or csv.open_csv(*call).schema.names)


def set_schema(request: Request, call: Call) -> None:
    """Columns are known by their names."""
    if infers(request):
        if default := request["options"].get("default_column_type"):
            call.converting.default_column_type = pa.type_for_alias(default)
    elif "types" in request:
        pairs = list(zip(names(call), map(native_type, schema(request))))
        if len(set(pairs)) > len(dict(pairs)):
            raise Unsupported("two columns of one name cannot be given different types")
        call.converting.column_types = dict(pairs)
    elif HAS_DEFAULT_TYPE:
        call.converting.default_column_type = pa.string()
    else:
        call.converting.column_types = dict.fromkeys(names(call), pa.string())


def parse_keywords(options: Options) -> Options:
    keywords = renamed(options, delimiter="delimiter", quote="quote_char")
    if options.get("quoting") == "none":
        keywords["quote_char"] = False
    if escape := distinct_escape(options):
        keywords.update(escape_char=escape, double_quote=bool(options.get("double_quote")))
    return keywords | sent(options, "newlines_in_values", "ignore_empty_lines")


def read_keywords(request: Request) -> Options:
    options = request["options"]
    keywords = sent(options, "block_size") | {"use_threads": request.get("way") == "threads"}
    if name := encoding(options):
        keywords["encoding"] = name
    if not options.get("header", True):
        if infers(request):
            keywords["autogenerate_column_names"] = True
        else:
            keywords["column_names"] = request["columns"]
    return keywords


def convert_keywords(options: Options) -> Options:
    keywords = sent(options, "strings_can_be_null", "quoted_strings_can_be_null")
    keywords |= listed(options, "true_values", "false_values", "null_values")
    if (null := options.get("null", "")) != "":
        keywords["null_values"] = keywords.get("null_values", []) + ([] if null is None else [null])
    return keywords


def prepared(request: Request) -> Call:
    options = request["options"]
    reading, parsing = read_keywords(request), parse_keywords(options)
    converting = convert_keywords(options)
    file = pa.py_buffer(from_json(request["file"]))
    with library_call:
        layout = csv.ReadOptions(**reading), csv.ParseOptions(**parsing)
        call = Call(file, *layout, csv.ConvertOptions(**converting))
    set_schema(request, call)
    return call


def reply(request: Request, table: pa.Table) -> Reply:
    with library_call:  # Under inference, a name may not be UTF-8.
        header = {"columns": table.column_names} if request["options"].get("header", True) else {}
    if "types" in request:
        return header | typed_reply(request, [unload(column) for column in table.columns])
    return header | {"rows": list(zip(*(column.to_pylist() for column in table.columns)))}


def read_whole(request: Request, call: Call) -> Reply:
    with library_call:
        table = csv.read_csv(*call)
    return reply(request, table)


def read_batches(request: Request, call: Call) -> Reply:
    with library_call:
        table = csv.open_csv(*call).read_all()
    return reply(request, table)


def read_dataset(request: Request, call: Call) -> Reply:
    from pyarrow import dataset  # Too slow an import for every start.

    path = stored(call.file.to_pybytes())
    with library_call:
        csv_format = dataset.CsvFileFormat(
            call.parsing, read_options=call.reading, convert_options=call.converting
        )
        table = dataset.dataset(path, format=csv_format).to_table(use_threads=False)
    return reply(request, table)


def read_columns(request: Request, call: Call) -> Reply:
    require_few_strings(request)
    columns = names(call)
    if len(set(columns)) < len(columns):
        raise Unsupported("two columns of one name cannot be told apart")

    def column(name: str) -> Row:
        call.converting.include_columns = [name]
        return [row[0] for row in read_whole(request, call)["rows"]]

    header = {"columns": columns} if request["options"].get("header", True) else {}
    return header | {"rows": each_column(columns, column)}


def read_skipping(request: Request, call: Call) -> Reply:
    def part(skips: bool) -> Reply:
        call.reading.skip_rows_after_names = int(skips)
        with library_call:
            table = csv.read_csv(*call)
        return reply(request, table if skips else table.slice(0, 1))

    return first_and_rest(request, part)


WAYS: dict[str, Callable[[Request, Call], Reply]] = {
    "read_csv": read_whole,
    "threads": read_whole,
    "open_csv": read_batches,
    "dataset": read_dataset,
    "each-column": read_columns,
    "skip-rows": read_skipping,
}


def read(request: Request) -> Reply:
    return WAYS[request.get("way", "read_csv")](request, prepared(request))
