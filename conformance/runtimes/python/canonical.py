"""The protocol's column types, and their canonical text.

A library gets and gives plain values: str, bytes, bool, int, float and Decimal. A date is its days
since 1970, and a timestamp its ticks of 10**-precision seconds, as datetime would not hold all.
"""

from __future__ import annotations

import base64
import datetime
import functools
from collections.abc import Sequence
from decimal import Decimal
from typing import Any, Callable, NamedTuple

TIMESTAMPS = ("timestamp", "timestamptz")
PRECISIONS = {"s": 0, "ms": 3, "us": 6, "ns": 9}

# The calendar repeats every 400 years, so datetime can do the sums for any year.
_DAYS_IN_ERA = 146_097
_DAYS_BEFORE_1970 = 719_162


class Type(NamedTuple):
    kind: str
    precision: int = 0
    scale: int = 0
    zone: str | None = None

    def __str__(self) -> str:
        if self.kind == "decimal":
            return f"decimal({self.precision},{self.scale})"
        if self.zone:
            return f"{self.kind}({self.precision},{self.zone})"
        return f"{self.kind}({self.precision})" if self.kind in TIMESTAMPS else self.kind


class Column(NamedTuple):
    """The values of a column of the type `other` are given as their str()."""

    type: Type
    values: Sequence[Any]


STRING = Type("string")
OTHER = Type("other")


@functools.lru_cache(maxsize=1024)
def parse_type(name: str) -> Type:
    kind, _, parameters = name.rstrip(")").partition("(")
    precision, _, last = parameters.partition(",")
    if kind == "decimal":
        return Type(kind, int(precision), int(last))
    return Type(kind, int(precision or 0), zone=last or None)


def timestamp_type(unit: str, zone: str | None) -> Type:
    """The type of a library's timestamps. UTC and fixed offsets are not named."""
    if zone is None:
        return Type("timestamp", PRECISIONS[unit])
    named = zone[:1].isalpha() and not zone.startswith("UTC")
    return Type("timestamptz", PRECISIONS[unit], zone=zone if named else None)


def from_fields(type_: Type, fields: Sequence[Any]) -> Column:
    if type_ == STRING:
        return Column(type_, fields)
    if type_.kind in TIMESTAMPS:
        return Column(type_, convert(lambda text: _ticks(text, type_.precision), fields))
    return Column(type_, convert(_PARSERS[type_.kind], fields))


def to_fields(column: Column) -> Sequence[Any]:
    type_, values = column
    if type_ == STRING:
        return values
    if type_.kind in TIMESTAMPS:
        suffix = "Z" if type_.kind == "timestamptz" else ""
        return convert(lambda ticks: _timestamp_text(ticks, type_.precision) + suffix, values)
    return convert(_FORMATTERS.get(type_.kind, str), values)


def convert(function: Callable[[Any], Any], values: Sequence[Any]) -> list[Any]:
    """Applies the function to all but the nulls."""
    return [None if value is None else function(value) for value in values]


def from_json(field: str | bytes | dict[str, str]) -> bytes:
    if isinstance(field, bytes):
        return field
    return field.encode() if isinstance(field, str) else base64.b64decode(field["base64"])


def to_json(value: str | bytes) -> str | dict[str, str]:
    if isinstance(value, str):
        return value
    try:
        return value.decode()
    except UnicodeDecodeError:
        return {"base64": base64.b64encode(value).decode()}


def _days(text: str) -> int:
    era, year = divmod(int(text[:-6]) - 1, 400)
    day = datetime.date(year + 1, int(text[-5:-3]), int(text[-2:]))
    return era * _DAYS_IN_ERA + day.toordinal() - 1 - _DAYS_BEFORE_1970


@functools.lru_cache(maxsize=4096)
def _date_text(days: int) -> str:
    era, days = divmod(days + _DAYS_BEFORE_1970, _DAYS_IN_ERA)
    day = datetime.date.fromordinal(days + 1)
    year = day.year + 400 * era
    digits = f"{year:04}" if 0 <= year <= 9999 else f"{year:+05}"
    return f"{digits}-{day.month:02}-{day.day:02}"


def _ticks(text: str, precision: int) -> int:
    day, _, time = text.rstrip("Z").partition("T")
    seconds = _days(day) * 86400 + int(time[:2]) * 3600 + int(time[3:5]) * 60 + int(time[6:8])
    fraction = int(time[9:].ljust(precision, "0") or 0)
    return int(seconds * 10**precision + fraction)


def _timestamp_text(ticks: int, precision: int) -> str:
    seconds, fraction = divmod(ticks, 10**precision)
    days, seconds = divmod(seconds, 86400)
    text = f"{_date_text(days)}T{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"
    return f"{text}.{fraction:0{precision}}" if precision else text


def _float_text(value: float) -> str:
    return repr(value) if value == value else "NaN"


_PARSERS: dict[str, Callable[[Any], Any]] = {
    "binary": from_json,
    "bool": lambda text: text == "true",
    "int32": int,
    "int64": int,
    "uint64": int,
    "float32": float,
    "float64": float,
    "decimal": Decimal,
    "date": _days,
}
_FORMATTERS: dict[str, Callable[[Any], Any]] = {
    "binary": to_json,
    "bool": lambda value: "true" if value else "false",
    "float32": _float_text,
    "float64": _float_text,
    "decimal": lambda value: format(value, "f"),
    "date": _date_text,
}
