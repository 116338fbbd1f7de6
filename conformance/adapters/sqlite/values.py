"""Names, types and values in SQLite's spelling. A value has a type of its own, whatever its column's."""

from __future__ import annotations

import math
import re
import struct
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from canonical import OTHER, STRING, Column, Type, from_json, to_fields, to_json
from protocol import Unsupported

NAMES = {
    "string": "TEXT",
    "binary": "BLOB",
    "bool": "BOOLEAN",
    "int32": "INT",
    "int64": "INTEGER",
    "float64": "REAL",
}
TYPES = [*list(NAMES)[1:], "decimal"]
_MOST_PIECES = 20  # Of a concatenation, which may only be so deep.


def type_name(type_: Type) -> str:
    if type_.kind == "decimal":
        return str(type_).upper()
    if type_.kind not in NAMES:
        raise Unsupported(f"there is no type for {type_}")
    return NAMES[type_.kind]


def _without_nul(text: str) -> str:
    if "\0" in text:
        raise Unsupported("the shell's input ends at a NUL")
    return text


def identifier(name: str) -> str:
    if re.fullmatch(r"c\d{1,9}", name):
        return name
    # A name has no escapes, and the shell's input is made of lines.
    if re.search(r"[\0\r\n]", name):
        raise Unsupported("a name with NUL or a line break is not typed into the shell")
    return '"' + name.replace('"', '""') + '"'


def argument(text: str) -> str:
    """An argument of a dot-command."""
    bytes_ = _without_nul(text).encode().decode("latin-1")
    known = {"\n": r"\n", "\r": r"\r", "\t": r"\t", "\\": r"\\", '"': r"\""}
    escaped = re.sub(r'[^ -~]|["\\]', lambda c: known.get(c[0], f"\\{ord(c[0]):03o}"), bytes_)
    return f'"{escaped}"'


def quoted(text: Any) -> str:
    if isinstance(text, str):
        pieces = re.findall(r"([ -~]+)|(.)", text[:10_000], re.DOTALL) or [("", "")]
        if len(pieces) <= _MOST_PIECES and len(text) <= 10_000:
            return " || ".join(
                f"char({ord(other)})" if other else "'" + plain.replace("'", "''") + "'"
                for plain, other in pieces
            )
    return f"CAST(x'{from_json(text).hex()}' AS TEXT)"


def literal(type_: Type, field: Any) -> str:
    if field is None:
        return "NULL"
    if type_.kind == "binary":
        return f"x'{from_json(field).hex()}'"
    if type_.kind == "bool" and field in ("true", "false"):
        return field.upper()
    if type_.kind == "float64" and re.fullmatch(r"-?(inf|[\d.e+-]+)|NaN", str(field)):
        number = float(field)
        if number.is_integer() and 0 < abs(number) < 1e15:
            return repr(number)
        # SQLite's own reading of digits is under test.
        return f"ieee754_from_blob(x'{struct.pack('>d', number).hex()}') /* {number!r} */"
    if type_ != STRING and re.fullmatch(r"-?\d+(\.\d+)?", str(field), re.ASCII):
        return str(field)
    return quoted(field)


def encoded(column: str) -> str:
    """A value as a letter for its type, and its bytes in hexadecimal."""
    value = f"iif(typeof({column}) = 'real', ieee754_to_blob({column}), {column})"
    return f"substr(typeof({column}), 1, 1) || hex({value})"


def _decoded(asked: Type, cell: str) -> tuple[Type | None, Any]:
    letter, bytes_ = cell[0], bytes.fromhex(cell[1:])
    if letter == "n":
        return None, None
    if letter in "tb":
        return STRING if letter == "t" else Type("binary"), to_json(bytes_)
    number = int(bytes_) if letter == "i" else struct.unpack(">d", bytes_)[0]
    exact = Decimal(repr(number))
    if asked.kind == "decimal" and math.isfinite(number) and _fits(exact, asked):
        return asked, format(exact, "f")
    if letter == "r":
        return Type("float64"), to_fields(Column(Type("float64"), [number]))[0]
    if asked.kind == "bool" and number in (0, 1):
        return asked, "true" if number else "false"
    is_narrow = asked.kind == "int32" and -(2**31) <= number < 2**31
    return asked if is_narrow else Type("int64"), str(number)


def _fits(number: Decimal, type_: Type) -> bool:
    whole, _, fraction = format(abs(number), "f").partition(".")
    before, after = len(whole.lstrip("0")), len(fraction.rstrip("0"))
    return before <= type_.precision - type_.scale and after <= type_.scale


def decoded(asked: Type, cells: Sequence[str]) -> tuple[Type, list[Any]]:
    """The type that the column's values share, and the values."""
    typed = [_decoded(asked, cell) for cell in cells]
    types = {type_ for type_, _ in typed if type_} or {asked}
    return types.pop() if len(types) == 1 else OTHER, [value for _, value in typed]
