"""The calls of Polars, as source."""

from __future__ import annotations

from typing import Any, Callable

import polars as pl

from canonical import TIMESTAMPS, Column
from keywords import respelt
from protocol import Request, infers, loading, typed_columns
from python_script import PATH, SIDE_BY_SIDE, Library, Reading, definition, suit_a_dict
from python_source import Code, call, literal
from reader import read_keywords
from tables import native_type, series
from writer import WRITE_CSV, write_keywords

ROWS = "[list(row) for row in {}.rows()]"
TYPED_ROWS = "[list(row) for row in zip(*map(texts, df.get_columns()))]"


def texts(column: pl.Series) -> list[object]:
    if column.dtype == pl.Time:
        column = column.dt.strftime("%T%.f")
    return list(column if column.dtype == pl.Binary else column.cast(pl.Utf8))


def spelt(value: Any) -> object:
    """Spells the dtypes in a keyword's value."""
    if isinstance(value, dict):
        return {name: spelt(item) for name, item in value.items()}
    if isinstance(value, list):
        return list(map(spelt, value))
    if isinstance(value, pl.Datetime):
        is_recent = hasattr(value, "time_unit")
        unit, zone = (value.time_unit, value.time_zone) if is_recent else (value.tu, value.tz)
        return call("pl.Datetime", unit, *([zone] if zone else []))
    if isinstance(value, pl.DataType):
        return call("pl.Decimal", value.precision, value.scale)
    return Code(f"pl.{value.__name__}") if isinstance(value, type) else value


def spelt_series(column: Column) -> Code:
    dtype = spelt(native_type(column.type))
    if column.type.kind in ("date", *TIMESTAMPS):
        return call(f"{call('pl.Series', column.values, dtype=Code('pl.Int64'))}.cast", dtype)
    return call("pl.Series", column.values, dtype=dtype)


def load(step: Request) -> list[str]:
    names, columns = step["columns"], list(map(spelt_series, typed_columns(step)))
    if suit_a_dict(names):
        return [f"df = {call('pl.DataFrame', dict(zip(names, columns)))}"]
    lines = [f"df = {call('pl.DataFrame', columns)}"]
    return lines + [f"df.columns = {literal(names)}"] * step["options"].get("header", True)


def opened(step: Request, pasted: bool, function: Callable[..., Any], **more: object) -> Code:
    keywords = read_keywords(step, function)
    for name in {"schema", "schema_overrides"} & keywords.keys():
        if not pasted:
            keywords[name] = spelt(keywords[name])
        elif "types" in step and not infers(step):
            keywords[name] = Code("schema" if name == "schema" else "list(schema.values())")
        else:
            del keywords[name]
    return call(f"pl.{function.__name__}", PATH, **respelt(function, keywords | more))


class Source(Library):
    def imports(self) -> dict[str, str]:
        return {"pl": "import polars as pl"}

    def before_import(self, steps: list[Request]) -> list[str]:
        threads = 4 if any(step.get("way") == "threads" for step in steps) else 1
        return [f"os.environ['POLARS_MAX_THREADS'] = '{threads}'"]

    def prelude(self, steps: list[Request]) -> list[str]:
        return definition(texts) if steps[-1]["op"] == "read" and "types" in steps[-1] else []

    def texts(self, column: Column) -> list[object]:
        values = series(column, "")
        with loading:
            return texts(values)

    def write(self, step: Request, pasted: bool) -> list[str]:
        function, name = WRITE_CSV, "df.write_csv"
        if step.get("way") == "sink_csv":
            function, name = pl.LazyFrame.sink_csv, "df.lazy().sink_csv"
        writing = call(name, PATH, **respelt(function, write_keywords(step)))
        return [writing] if pasted else [*load(step), writing]

    def read(self, step: Request, pasted: bool) -> Reading:
        def source(function: Callable[..., Any], **more: object) -> Code:
            return opened(step, pasted, function, **more)

        way, names = step.get("way", "read_csv"), "df.columns"
        rows = TYPED_ROWS if "types" in step else ROWS.format("df")
        if way == "scan_csv":
            lines = [f"df = {source(pl.scan_csv)}.collect()"]
        elif way == "batches":
            size = Code(f"max(2, os.path.getsize({PATH!r}) // 1000)")
            if hasattr(pl, "read_csv_batched"):
                lines = [f"reader = {source(pl.read_csv_batched, batch_size=size)}"]
                batches = "[df for df, in iter(lambda: reader.next_batches(1) or None, None)]"
            else:
                lines, batches = (
                    [],
                    f"list({source(pl.scan_csv)}.collect_batches(chunk_size={size}))",
                )
            lines.append(f"batches = {batches}")
            rows = "[list(row) for df in batches for row in df.rows()]"
            names = "batches[0].columns if batches else None"
        elif way == "each-column":
            has_schema = hasattr(pl.LazyFrame, "collect_schema")
            lines = [
                f"scan = {source(pl.scan_csv)}",
                f"names = {'scan.collect_schema().names()' if has_schema else 'scan.columns'}",
                "columns = [scan.select(name).collect().to_series().to_list() for name in names]",
            ]
            rows, names = SIDE_BY_SIDE, "names"
        elif way == "skip-rows":
            lines = [
                f"df = {source(pl.read_csv, n_rows=1)}.head(1)",
                f"rest = {source(pl.read_csv, skip_rows_after_header=1)} if len(df) else df",
            ]
            rows = f"{rows} + {ROWS.format('rest')}"
        else:
            lines = [f"df = {source(pl.read_csv)}"]
        return Reading(lines, rows, names if step["options"].get("header", True) else None)
