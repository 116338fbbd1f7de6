"""DuckDB: COPY TO and read_csv. Fields, names and option values are all bound as parameters."""

from __future__ import annotations

import contextlib
import functools
import os
import sys
import tempfile
from pathlib import Path

import duckdb

from protocol import (
    Options,
    Refused,
    Reply,
    Request,
    Unsupported,
    by_column,
    library_call,
    null_literal,
    renamed,
    serve,
)

BUFFER_SIZE = 32_000_000
RELEASE = tuple(map(int, duckdb.__version__.split(".")[:2]))
HELLO = {
    "name": "duckdb",
    "version": duckdb.__version__,
    # Before 1.4, the options of COPY cannot be parameters.
    "can": ["write", "read"] if RELEASE >= (1, 4) else ["read"],
    "nulls": True,
    "escapes": "quoted",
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
    },
}

# Relative, as DuckDB would take a "*" or "=" in the folder's name for a pattern or a partition.
FILE = Path("table.csv")


def connect() -> duckdb.DuckDBPyConnection:
    # Binding a parameter tries to import these each time. This makes the attempt fail at once.
    sys.modules.update(dict.fromkeys(("numpy", "pandas", "pyarrow")))  # type: ignore[arg-type]
    connection = duckdb.connect(config={"threads": 1, "autoinstall_known_extensions": False})
    for statement in (
        "SET async_threads = 0",
        "SET enable_external_file_cache = false",
        "PRAGMA disable_optimizer",
    ):
        with contextlib.suppress(duckdb.CatalogException):  # Older releases lack some.
            connection.execute(statement)
    return connection


@functools.lru_cache(maxsize=1024)
def parsed(sql: str) -> duckdb.Statement:
    return connection.extract_statements(sql)[0]


def execute(sql: str, parameters: Options) -> duckdb.DuckDBPyConnection:
    global connection
    statement = parsed(sql)
    try:
        with library_call:
            return connection.execute(statement, parameters)
    except Refused as refusal:
        # After these, the database refuses everything until it is opened again.
        if isinstance(refusal.__cause__, (duckdb.InternalException, duckdb.FatalException)):
            connection = connect()
        raise


def dialect(options: Options) -> Options:
    quote = options.get("quote", '"')
    return {
        "delim": options.get("delimiter", ","),
        "quote": quote,
        # Left alone, it would not follow a changed quote.
        "escape": options.get("escape") or quote,
        "header": options.get("header", True),
    }


def write(request: Request) -> bytes:
    options, names = request["options"], request["columns"]
    settings = dialect(options) | renamed(options, newline="new_line")
    if null := null_literal(request):
        settings["nullstr"] = null
    if options.get("quoting") == "all":
        settings["force_quote"] = "*"
    if not settings["header"]:
        names = [f"c{i}" for i in range(len(names))]
    elif "" in names:
        raise Unsupported("a column of a query cannot have an empty name")
    # A column is bound as {name: fields}: unnesting the struct names it, and the list fills it.
    columns = {
        f"c{i}": {name: list(fields)}
        for i, (name, fields) in enumerate(zip(names, by_column(request)))
    }
    lists = ", ".join(f"unnest(${key})" for key in columns)
    clauses = ", ".join(f"{key} ${key}" for key in settings)
    query = f"SELECT unnest(COLUMNS(*)::VARCHAR[]) FROM (SELECT {lists})"
    FILE.unlink(missing_ok=True)  # Or DuckDB writes a second file, and renames it.
    execute(f"COPY ({query}) TO '{FILE}' ({clauses})", columns | settings)
    return FILE.read_bytes()


def read_csv(text: str, settings: Options) -> duckdb.DuckDBPyConnection:
    FILE.write_bytes(text.encode())
    arguments = ", ".join(f"{key} = ${key}" for key in settings)
    return execute(f"FROM read_csv('{FILE}', {arguments})", settings)


@functools.lru_cache(maxsize=64)
def sniff_names(text: str, **settings: object) -> list[str] | None:
    try:
        result = read_csv(text, settings | {"all_varchar": True, "skip": 0})
    except Refused:
        return None
    return [column[0] for column in result.description]


def header_names(text: str, settings: Options) -> list[str] | None:
    """Only the sniffer gives names. It is told the whole dialect, and has no say in the rows."""
    line, end, _ = text.partition("\n")
    # A plain first line is the whole header, and the same one comes again and again.
    special = {settings["quote"], settings["comment"]}
    if line[:1].isalnum() and special.isdisjoint(line + end) and "\n" not in settings["delim"]:
        text = line + end
    return sniff_names(text, **settings)


def read(request: Request) -> Reply:
    options = request["options"]
    settings = dialect(options) | renamed(options, allow_quoted_nulls="allow_quoted_nulls")
    settings["comment"] = options.get("comment") or ""
    # Naming even the default line end would change how the first line is read.
    if (newline := options.get("newline", "\n")) != "\n":
        settings["new_line"] = newline.replace("\r", r"\r").replace("\n", r"\n")
    if (null := options.get("null", "")) is None:
        raise Unsupported("read_csv always has a null literal")
    settings["nullstr"] = null
    if options.get("buffer_size", BUFFER_SIZE) != BUFFER_SIZE:
        settings["buffer_size"] = options["buffer_size"]
    types = {f"c{i}": "VARCHAR" for i in range(len(request["columns"]))}
    result = read_csv(request["file"], settings | {"auto_detect": False, "columns": types})
    with library_call:
        reply: Reply = {"rows": result.fetchall()}
    if settings["header"] and (names := header_names(request["file"], settings)):
        reply["columns"] = names
    return reply


connection = connect()
# A file on disk doubles the cost of a write.
in_memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
with tempfile.TemporaryDirectory(prefix="csvtrip-duckdb-", dir=in_memory) as folder:
    os.chdir(folder)
    serve(HELLO, write, read)
