"""Names, types and values in PostgreSQL's spelling."""

from __future__ import annotations

import re
from typing import Any

from canonical import TIMESTAMPS, Type, from_json, to_json
from protocol import Unsupported

NAMES = {
    "string": "text",
    "binary": "bytea",
    "bool": "boolean",
    "int32": "integer",
    "int64": "bigint",
    "float32": "real",
    "float64": "float8",
    "date": "date",
}
# A zone belongs to the session, and not to a column.
TYPES = [*list(NAMES)[1:], "decimal", *(f"{kind}({p})" for kind in TIMESTAMPS for p in (6, 0, 3))]

_ESCAPES = {"\n": r"\n", "\r": r"\r", "\t": r"\t", "\\": r"\\", "'": "''"}
_FLOATS = {"Infinity": "inf", "-Infinity": "-inf"}
_MOMENT = re.compile(r"(\d+)(-\d\d-\d\d)(?: ([\d:.]+)(\+00)?)?( BC)?")


def type_name(type_: Type) -> str:
    if type_.kind == "decimal":
        return f"numeric({type_.precision},{type_.scale})"
    if type_.kind in TIMESTAMPS and type_.precision <= 6 and not type_.zone:
        return str(type_)
    if type_.kind not in NAMES:
        raise Unsupported(f"there is no type for {type_}")
    return NAMES[type_.kind]


def _without_nul(text: str) -> str:
    if "\0" in text:
        raise Unsupported("PostgreSQL's text cannot hold NUL")
    return text


def quoted(text: str) -> str:
    def escaped(match: re.Match[str]) -> str:
        code = ord(match[0])
        return _ESCAPES.get(match[0], f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}")

    body = re.sub(r"[^ -~]|[\\']", escaped, _without_nul(text))
    return f"E'{body}'" if "\\" in body else f"'{body}'"


def identifier(name: str) -> str:
    if re.fullmatch(r"c[0-9]{1,9}", name):
        return name
    if not 0 < len(_without_nul(name).encode()) <= 63:
        raise Unsupported("a column's name has 1 to 63 bytes")
    name = name.replace('"', '""')
    if name.isascii() and name.isprintable():
        return f'"{name}"'
    return 'U&"' + re.sub(r"[^ -~]|\\", lambda match: f"\\+{ord(match[0]):06x}", name) + '"'


def to_native(type_: Type, field: Any) -> str:
    """The text that PostgreSQL takes for a canonical value."""
    if type_.kind == "binary":
        return "\\x" + from_json(field).hex()
    is_moment = type_.kind == "date" or type_.kind in TIMESTAMPS
    if is_moment and (match := re.match(r"([+-]?\d+)(-.*)", field)):
        year, rest = int(match[1]), match[2].replace("T", " ")
        return f"{year:04}{rest}" if year > 0 else f"{1 - year:04}{rest} BC"
    return _without_nul(field)


def from_native(type_: Type, text: str) -> Any:
    """The canonical value, or None if there is none, as for an infinite date."""
    if type_.kind == "binary":
        return to_json(bytes.fromhex(text[2:]))
    if type_.kind in ("float32", "float64"):
        return _FLOATS.get(text, text)
    if type_.kind == "decimal":
        return text if text[-1].isdigit() else None
    if type_.kind != "date" and type_.kind not in TIMESTAMPS:
        return text
    if not (match := _MOMENT.fullmatch(text)):
        return None
    digits, day, time, zone, before_christ = match.groups()
    year = 1 - int(digits) if before_christ else int(digits)
    date = f"{year:04}{day}" if 0 <= year <= 9999 else f"{year:+05}{day}"
    return f"{date}T{time}{'Z' if zone else ''}" if time else date
