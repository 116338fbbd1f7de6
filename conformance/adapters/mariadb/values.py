"""Names, types and values in MariaDB's spelling."""

from __future__ import annotations

import datetime
import re
from typing import Any

from canonical import TIMESTAMPS, Type, from_json, to_json
from protocol import Unsupported

NAMES = {
    "string": "LONGTEXT",
    "binary": "LONGBLOB",
    "bool": "BOOLEAN",
    "int32": "INT",
    "int64": "BIGINT",
    "uint64": "BIGINT UNSIGNED",
    "float32": "FLOAT",
    "float64": "DOUBLE",
    "date": "DATE",
}
# A zone belongs to the session, and not to a column.
TYPES = [*list(NAMES)[1:], "decimal", *(f"{kind}({p})" for kind in TIMESTAMPS for p in (6, 0, 3))]

_ESCAPES = {"\0": r"\0", "\n": r"\n", "\r": r"\r", "\t": r"\t", "\\": r"\\", "'": "''"}
_NEEDS_ESCAPE = re.compile(r"[\0\n\r\t\\']")
_HAS_NO_ESCAPE = re.compile(r"[^\0\n\r\t -~]")


def type_name(type_: Type) -> str:
    if type_.kind == "decimal":
        return str(type_).upper()
    if type_.kind in TIMESTAMPS and type_.precision <= 6 and not type_.zone:
        is_instant = type_.kind == "timestamptz"
        return f"TIMESTAMP({type_.precision}) NULL" if is_instant else f"DATETIME({type_.precision})"
    if type_.kind not in NAMES:
        raise Unsupported(f"there is no type for {type_}")
    return NAMES[type_.kind]


def identifier(name: str) -> str:
    return name if re.fullmatch(r"c\d{1,9}", name) else "`" + name.replace("`", "``") + "`"


def quoted(text: Any, charset: str = "_utf8mb4 ") -> str:
    if not isinstance(text, str) or _HAS_NO_ESCAPE.search(text):
        return f"{charset}x'{from_json(text).hex()}'"
    return "'" + _NEEDS_ESCAPE.sub(lambda match: _ESCAPES[match[0]], text) + "'"


def literal(type_: Type, field: Any) -> str:
    if field is None:
        return "NULL"
    if type_.kind == "binary":
        return f"x'{from_json(field).hex()}'"
    if type_.kind == "bool" and field in ("true", "false"):
        return field.upper()
    if type_.kind in TIMESTAMPS:
        return quoted(field.replace("T", " ").rstrip("Z"))
    return quoted(field)


def encoded(column: str, type_: Type) -> str:
    """The value's text in hexadecimal. A FLOAT's own text has only six digits."""
    if type_.kind in ("string", "binary"):
        return f"HEX({column})"
    return f"HEX(CONCAT({exact(column, type_)}))"


def exact(column: str, type_: Type) -> str:
    return f"CAST({column} AS DOUBLE)" if type_.kind == "float32" else column


def decoded(type_: Type, cell: str) -> tuple[Any, bool]:
    """The value, and whether it is one of that type. A BOOLEAN may hold 7, and a DATE 0000-00-00."""
    if cell == "NULL":
        return None, True
    value = to_json(bytes.fromhex(cell))
    if type_.kind in ("string", "binary") or not isinstance(value, str):
        return value, True
    if type_.kind == "bool":
        return {"0": "false", "1": "true"}.get(value, value), value in ("0", "1")
    if type_.kind == "date" or type_.kind in TIMESTAMPS:
        try:
            datetime.date(2000 + int(value[:4]) % 400, int(value[5:7]), int(value[8:10]))
        except ValueError:
            return value, False
        return value.replace(" ", "T") + "Z" * (type_.kind == "timestamptz"), True
    return value, True
