"""Between the protocol's values and those of cells.

A cell holds text or a double. Only its number format makes a double a boolean, a day or a time.
"""

from __future__ import annotations

import contextlib
import math
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Union

from canonical import OTHER, STRING, Column, Type, from_fields, to_fields

Cell = Union[str, float]

BOOL, INTEGER, FLOAT = Type("bool"), Type("int64"), Type("float64")
DATE, TIMESTAMP = Type("date"), Type("timestamp")
TYPES = ["bool", "int64", "float64", "date", "timestamp(0)", "timestamp(3)", "timestamp(6)"]

_SERIAL_OF_1970 = 25_569
_SECONDS_IN_DAY = 86_400


def number_format(type_: Type) -> str | None:
    """The code of the format that shows all of such a value, or None for General."""
    if type_.kind == "timestamp":
        return "YYYY-MM-DD HH:MM:SS" + f".{'0' * type_.precision}".rstrip(".")
    return {BOOL: "BOOLEAN", DATE: "YYYY-MM-DD"}.get(type_)


def to_cell(type_: Type, field: str | None) -> Cell:
    """A sheet has no null: a cell that is left blank holds the empty text."""
    if not field or type_ == STRING:
        return field or ""
    (value,) = from_fields(type_, [field]).values
    if type_.kind == "timestamp":
        return _serial(value, type_.precision)
    return float(value + _SERIAL_OF_1970 if type_ == DATE else value)


def from_cell(cell: Cell, shown_as: Type) -> tuple[Type, str]:
    """The cell's own type and its canonical text, given what its format makes of a number."""
    if isinstance(cell, str):
        return STRING, cell
    if shown_as == BOOL and cell in (0, 1):
        return _spelt(BOOL, cell)
    if shown_as == DATE and cell.is_integer():
        return _spelt(DATE, int(cell) - _SERIAL_OF_1970)
    if shown_as in (DATE, TIMESTAMP) and math.isfinite(cell):
        seconds = (Fraction(cell) - _SERIAL_OF_1970) * _SECONDS_IN_DAY
        for precision in (0, 3, 6, 9):
            ticks = round(seconds * 10**precision)
            if _serial(ticks, precision) == cell:
                break
        return _spelt(Type("timestamp", precision), ticks)
    # Beside text, a number is compared as text, where 7.0 would be a change of 7.
    return FLOAT, _spelt(FLOAT, cell)[1].removesuffix(".0")


def exact_number(type_: Type, text: str) -> float | None:
    """The number that a cell could hold for this value with nothing lost, if there is one."""
    if type_.kind in ("string", "other"):
        for guess in (FLOAT, BOOL, DATE, Type("timestamp", 9)):
            with contextlib.suppress(ValueError, OverflowError):
                number = float(to_cell(guess, text))
                if from_cell(number, guess._replace(precision=0))[1] == text:
                    return number
        return None
    if type_.kind in ("binary", "timestamptz") or not text:
        return None
    if type_.kind in ("int32", "int64", "uint64", "decimal"):
        return float(text) if Decimal(repr(float(text))) == Decimal(text) else None
    number = float(to_cell(type_, text))
    if type_.kind == "timestamp":
        fields = [text, from_cell(number, TIMESTAMP)[1]]
        wanted, held = from_fields(Type("timestamp", 9), fields).values
        return number if wanted == held else None
    return number


def shared_type(column: Sequence[tuple[Type, str]], asked: Type) -> Type:
    """The type that all the cells have, or `other`."""
    types = {type_ for type_, _ in column} or {asked}
    if len({type_.kind for type_ in types}) > 1:
        return OTHER
    if types == {FLOAT} and asked == INTEGER:
        # Calc has one type of number.
        return asked if all(text.lstrip("-").isdigit() for _, text in column) else FLOAT
    found = max(types)
    return max(found, asked) if found.kind == asked.kind else found


def _serial(ticks: int, precision: int) -> float:
    ticks_in_day: int = _SECONDS_IN_DAY * 10**precision
    days, rest = divmod(ticks, ticks_in_day)
    return days + _SERIAL_OF_1970 + rest / ticks_in_day


def _spelt(type_: Type, value: object) -> tuple[Type, str]:
    return type_, to_fields(Column(type_, [value]))[0]
