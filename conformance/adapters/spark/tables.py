"""The protocol's tables as Spark's schemas and internal rows, and back."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any, Callable, NamedTuple

from jpype import JBoolean, JByte, JDouble, JFloat, JInt, JLong, JObject

from canonical import STRING, Column, Type, convert, parse_type
from jvm import java, sql
from protocol import Reply, Request, Unsupported, schema, typed_columns, typed_reply


class Kind(NamedTuple):
    """A type's name in Spark SQL, how a value is made, and how it is taken from a row."""

    name: str
    make: Callable[[Any], Any]
    take: Callable[[Any, int], Any]


_TEXT = java("org.apache.spark.unsafe.types.UTF8String")
_ROW = sql("catalyst.expressions.GenericInternalRow")
_OBJECTS = JObject[:]

KINDS = {
    "string": Kind("string", _TEXT.fromString, lambda row, i: str(row.getString(i))),
    "binary": Kind("binary", JByte[:], lambda row, i: bytes(row.getBinary(i))),
    "bool": Kind("boolean", JBoolean, lambda row, i: bool(row.getBoolean(i))),
    "int32": Kind("int", JInt, lambda row, i: int(row.getInt(i))),
    "int64": Kind("bigint", JLong, lambda row, i: int(row.getLong(i))),
    "float32": Kind("float", JFloat, lambda row, i: float(row.getFloat(i))),
    "float64": Kind("double", JDouble, lambda row, i: float(row.getDouble(i))),
    "date": Kind("date", JInt, lambda row, i: int(row.getInt(i))),
    "timestamp(6)": Kind("timestamp_ntz", JLong, lambda row, i: int(row.getLong(i))),
    "timestamptz(6)": Kind("timestamp", JLong, lambda row, i: int(row.getLong(i))),
}
TYPES = [*(name for name in KINDS if name != "string"), "decimal"]
_BY_SPARK_NAME = {kind.name: parse_type(name) for name, kind in KINDS.items()}
_MOST_DIGITS = 38


def kind_of(type_: Type) -> Kind:
    if type_.kind == "decimal" and type_.precision <= _MOST_DIGITS:
        size = type_.precision, type_.scale
        return Kind(
            str(type_),
            lambda value: sql("types.Decimal").apply(
                java("java.math.BigDecimal")(str(value)), *size
            ),
            lambda row, i: Decimal(str(row.getDecimal(i, *size).toJavaBigDecimal())),
        )
    if str(type_) not in KINDS:
        raise Unsupported(f"Spark has no {type_}")
    return KINDS[str(type_)]


@functools.cache
def _data_type(type_: Type) -> Any:
    return sql("types.DataType").fromDDL(kind_of(type_).name)


def struct_type(request: Request) -> Any:
    field = sql("types.DataTypes").createStructField
    types = map(_data_type, schema(request))
    return sql("types.StructType")(
        [field(name, type_, True) for name, type_ in zip(request["columns"], types)]
    )


def load(request: Request) -> Iterator[Any]:
    try:
        columns = [convert(kind_of(type_).make, values) for type_, values in typed_columns(request)]
    except OverflowError as error:
        raise Unsupported(f"Spark cannot hold this value: {error}") from error
    return (_ROW(_OBJECTS(row)) for row in zip(*columns))


def unload(request: Request, struct: Any, rows: Iterable[Any]) -> Reply:
    types = [_type_of(field.dataType()) for field in struct.fields()]
    takers = [kind_of(type_).take for type_ in types]
    columns: list[list[Any]] = [[] for _ in types]
    for row in rows:  # The parser fills the same row again, so each is read before the next.
        for i, take in enumerate(takers):
            columns[i].append(None if row.isNullAt(i) else take(row, i))
    reply = typed_reply(request, list(map(Column, types, columns)))
    return reply if "types" in request else {"rows": reply["rows"]}


def cast_to_text(column: Column) -> list[str]:
    make, data_type = kind_of(column.type).make, _data_type(column.type)
    literal, cast = sql("catalyst.expressions.Literal"), sql("catalyst.expressions.Cast")
    target = _data_type(STRING), java("scala.Some")("UTC")
    return [str(cast(literal(make(v), data_type), *target).eval(None)) for v in column.values]


def _type_of(data_type: Any) -> Type:
    name = str(data_type.simpleString())
    return _BY_SPARK_NAME.get(name) or parse_type(name)
