"""The one connection, set up so that a small query costs little."""

from __future__ import annotations

import contextlib
import functools
import sys

import duckdb

from protocol import Options, Refused, library_call

RELEASE = tuple(map(int, duckdb.__version__.split(".")[:2]))


def connect() -> duckdb.DuckDBPyConnection:
    # Binding a parameter tries to import these each time. This makes the attempt fail at once.
    sys.modules.update(dict.fromkeys(("numpy", "pandas", "pyarrow")))  # type: ignore[arg-type]
    connection = duckdb.connect(config={"threads": 1, "autoinstall_known_extensions": False})
    for statement in (
        "SET async_threads = 0",
        "SET enable_external_file_cache = false",
        "PRAGMA disable_optimizer",
        # Otherwise a file would depend on the machine's own zone.
        "SET TimeZone = 'UTC'",
    ):
        with contextlib.suppress(duckdb.CatalogException):  # Older releases lack some.
            connection.execute(statement)
    return connection


@functools.lru_cache(maxsize=4096)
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


connection = connect()
