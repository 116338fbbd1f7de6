"""DuckDB: COPY TO and read_csv. Fields and option values are bound as parameters."""

from __future__ import annotations

import functools
import os
import tempfile
from pathlib import Path

import duckdb

from canonical import from_json
from database import RELEASE, execute
from protocol import (
    Options,
    Refused,
    Reply,
    Request,
    Unsupported,
    infers,
    library_call,
    null_literal,
    renamed,
    schema,
    serve,
    typed_reply,
)
from tables import TYPES, load, native, unload

BUFFER_SIZE = 32_000_000
HELLO = {
    "name": "duckdb",
    "version": duckdb.__version__,
    # Before 1.4, the options of COPY cannot be parameters, and a result does not name its types.
    "can": ["write", "read", "infer"] if RELEASE >= (1, 4) else ["read"],
    "types": TYPES if RELEASE >= (1, 4) else [],
    "nulls": True,
    "escapes": "quoted",
    "cases": 37_000,  # The whole sweep, and few random cases: each costs two queries.
    "options": {
        "delimiter": {"default": ",", "takes": "string"},
        # The writer takes any string, but the reader knows only these.
        "newline": {"default": "\n", "takes": ["\n", "\r\n", "\r"]},
        "quote": {"default": '"', "takes": "ascii"},
        "escape": {"default": None, "takes": "ascii"},
        "null": {"default": "", "takes": "string"},
        "header": {"default": True, "takes": [True, False]},
        "quoting": {"default": "minimal", "takes": ["minimal", "all"]},
        "comment": {"default": None, "takes": "ascii"},
        "allow_quoted_nulls": {"default": True, "takes": [True, False]},
        "buffer_size": {"default": BUFFER_SIZE, "takes": [BUFFER_SIZE, 16]},
        "sample_size": {"default": 20480, "takes": [20480, -1], "typed": True},
        "all_varchar": {"default": False, "takes": [False, True], "typed": True},
    },
}

# Relative, as DuckDB would take a "*" or "=" in the folder's name for a pattern or a partition.
FILE = Path("table.csv")


def dialect(options: Options) -> Options:
    quote = options.get("quote", '"')
    return {
        "delim": options.get("delimiter", ","),
        "quote": quote,
        # Left alone, it would not follow a changed quote.
        "escape": options.get("escape") or quote,
        "header": options.get("header", True),
    }


def identifier(name: str) -> str:
    if not name:
        raise Unsupported("a column of a query cannot have an empty name")
    if "\0" in name and RELEASE < (2, 0):
        raise Unsupported("this release's SQL ends at a NUL")
    return '"' + name.replace('"', '""') + '"'


def write(request: Request) -> bytes:
    options, names = request["options"], request["columns"]
    settings = dialect(options) | renamed(options, newline="new_line")
    if null := null_literal(request):
        settings["nullstr"] = null
    if options.get("quoting") == "all":
        settings["force_quote"] = "*"
    columns, parameters = load(request)
    if settings["header"]:
        columns = [f"{column} AS {identifier(name)}" for column, name in zip(columns, names)]
    clauses = ", ".join(f"{key} ${key}" for key in settings)
    FILE.unlink(missing_ok=True)  # Or DuckDB writes a second file, and renames it.
    execute(f"COPY (SELECT {', '.join(columns)}) TO '{FILE}' ({clauses})", parameters | settings)
    return FILE.read_bytes()


def read_csv(file: bytes, settings: Options) -> str:
    """Stores the file, and gives the query that reads it."""
    FILE.write_bytes(file)
    arguments = "".join(f", {key} = ${key}" for key in settings)
    return f"FROM read_csv('{FILE}'{arguments})"


@functools.lru_cache(maxsize=64)
def sniff_names(file: bytes, **settings: object) -> list[str] | None:
    settings |= {"all_varchar": True, "skip": 0}
    try:
        result = execute(read_csv(file, settings), settings)
    except Refused:
        return None
    return [column[0] for column in result.description]


def header_names(file: bytes, settings: Options) -> list[str] | None:
    """Only the sniffer gives names. It is told the whole dialect, and has no say in the rows."""
    line = b"".join(file.partition(b"\n")[:2])
    text = line.decode(errors="replace")
    # A plain first line is the whole header, and the same one comes again and again.
    special = {settings["quote"], settings["comment"]}
    if text[:1].isalnum() and special.isdisjoint(text) and "\n" not in settings["delim"]:
        file = line
    return sniff_names(file, **settings)


def given(options: Options) -> Options:
    """The settings of read_csv for the options that were sent, and no others."""
    settings = renamed(
        options,
        delimiter="delim",
        quote="quote",
        header="header",
        null="nullstr",
        allow_quoted_nulls="allow_quoted_nulls",
    )
    if options.get("null", "") is None:
        raise Unsupported("read_csv always has a null literal")
    if "escape" in options:
        settings["escape"] = dialect(options)["escape"]
    if "comment" in options:
        settings["comment"] = options["comment"] or ""
    # Naming even the default line end would change how the first line is read.
    if (newline := options.get("newline", "\n")) != "\n":
        settings["new_line"] = newline.replace("\r", r"\r").replace("\n", r"\n")
    if options.get("buffer_size", BUFFER_SIZE) != BUFFER_SIZE:
        settings["buffer_size"] = options["buffer_size"]
    return settings


def infer(request: Request) -> Reply:
    options = request["options"]
    settings = given(options)
    settings |= renamed(options, sample_size="sample_size", all_varchar="all_varchar")
    names, columns = unload(read_csv(from_json(request["file"]), settings), settings, [])
    reply = {"columns": names} if options.get("header", True) else {}
    return reply | typed_reply(request, columns)


def read(request: Request) -> Reply:
    if infers(request):
        return infer(request)
    options, file, types = request["options"], from_json(request["file"]), schema(request)
    settings = dialect(options) | {"comment": "", "nullstr": ""} | given(options)
    columns = {f"c{i}": native(type_).name for i, type_ in enumerate(types)}
    parameters = settings | {"auto_detect": False, "columns": columns}
    query = read_csv(file, parameters)
    if "types" in request:
        reply = typed_reply(request, unload(query, parameters, types)[1])
    else:
        result = execute(query, parameters)
        with library_call:
            reply = {"rows": result.fetchall()}
    if settings["header"] and (names := header_names(file, settings)):
        reply["columns"] = names
    return reply


def echo(request: Request) -> Reply:
    columns, parameters = load(request)
    try:
        _, table = unload(f"SELECT {', '.join(columns)}", parameters, schema(request))
    except Refused as refusal:
        raise Unsupported(str(refusal)) from refusal
    return typed_reply(request, table)


# A file on disk doubles the cost of a write.
in_memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
with tempfile.TemporaryDirectory(prefix="csvtrip-duckdb-", dir=in_memory) as folder:
    os.chdir(folder)
    serve(HELLO, write, read, echo)
