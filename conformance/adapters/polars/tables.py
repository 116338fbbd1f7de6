"""Typed columns into and out of Polars frames."""

from __future__ import annotations

import polars as pl

from canonical import OTHER, TIMESTAMPS, Column, Type, timestamp_type
from protocol import Request, Unsupported, loading, time_unit, typed_columns

PLAIN = {
    "string": pl.String,
    "binary": pl.Binary,
    "bool": pl.Boolean,
    "int32": pl.Int32,
    "int64": pl.Int64,
    "uint64": pl.UInt64,
    "float32": pl.Float32,
    "float64": pl.Float64,
    "date": pl.Date,
}
KINDS = {native: kind for kind, native in PLAIN.items()}
TYPES = [*list(PLAIN)[1:], "decimal", *TIMESTAMPS]


def native_type(type_: Type) -> pl.DataType:
    if type_.kind == "decimal":
        if type_.precision > 38:
            raise Unsupported("a Decimal has at most 38 digits")
        return pl.Decimal(type_.precision, type_.scale)
    if type_.kind in TIMESTAMPS:
        if (unit := time_unit(type_)) == "s":
            raise Unsupported("a Datetime cannot count in seconds")
        return pl.Datetime(unit, (type_.zone or "UTC") if type_.kind == "timestamptz" else None)
    return PLAIN[type_.kind]


def series(column: Column) -> pl.Series:
    native = native_type(column.type)
    with loading:
        if column.type.kind in ("date", *TIMESTAMPS):
            return pl.Series(values=column.values, dtype=pl.Int64).cast(native)
        return pl.Series(values=column.values, dtype=native)


def load(request: Request) -> pl.DataFrame:
    return pl.DataFrame([series(column) for column in typed_columns(request)])


def unload(series: pl.Series) -> Column:
    native = series.dtype
    if native == pl.Datetime:
        type_ = timestamp_type(native.time_unit, native.time_zone)
        return Column(type_, series.to_physical().to_list())
    if native == pl.Date:
        return Column(Type("date"), series.to_physical().to_list())
    if native == pl.Decimal:
        return Column(Type("decimal", native.precision or 38, native.scale), series.to_list())
    if kind := KINDS.get(native.base_type()):
        return Column(Type(kind), series.to_list())
    # Python's own time would drop nanoseconds.
    if native == pl.Time:
        series = series.dt.to_string("%T%.f")
    return Column(OTHER, series.to_list())
