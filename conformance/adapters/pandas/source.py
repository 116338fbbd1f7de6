"""The calls of pandas, as source."""

from __future__ import annotations

import functools

import pandas as pd

from canonical import TIMESTAMPS, Column, to_fields
from protocol import Options, Request, infers, time_unit, typed_columns
from python_script import (
    PATH,
    SIDE_BY_SIDE,
    Library,
    Reading,
    definition,
    suit_a_dict,
    with_named_quoting,
)
from python_source import Code, call, literal
from reader import WHOLE, ChunkedText, read_keywords, schema_keywords
from tables import plain_dtype, series
from writer import write_keywords

TYPED_ROWS = "[list(map(text, row)) for row in df.astype(object).values]"
# An engine may give other things than text, even with dtype=str.
TEXT_ROWS = "[[None if pd.isna(v) else str(v) for v in row] for row in {}.astype(object).values]"


def text(value: object) -> object:
    if pd.isna(value):
        return None
    if isinstance(value, pd.Timestamp):
        return f"Timestamp({value.tz_convert('UTC') if value.tz else value})"
    if isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, bytes) else str(value)


def spelt_series(column: Column) -> Code:
    type_ = column.type
    if type_.kind not in TIMESTAMPS:
        return call("pd.Series", column.values, dtype=plain_dtype(column))
    fields = ["NaT" if field is None else field.rstrip("Z") for field in to_fields(column)]
    times = call("pd.Series", call("np.array", fields, f"datetime64[{time_unit(type_)}]"))
    if type_.kind == "timestamptz":
        times = call(f"{times}.dt.tz_localize", "UTC")
    return call(f"{times}.dt.tz_convert", type_.zone) if type_.zone else times


def load(step: Request) -> list[str]:
    names = step["columns"]
    if set(step.get("types", ())) <= {"string"}:
        return [f"df = {call('pd.DataFrame', step['rows'], columns=names, dtype=Code('object'))}"]
    columns = list(map(spelt_series, typed_columns(step)))
    if suit_a_dict(names):
        return [f"df = {call('pd.DataFrame', dict(zip(names, columns)))}"]
    return [f"df = {call('pd.concat', columns, axis=1)}", f"df.columns = {literal(names)}"]


def spelt_parser(null: str | None) -> Code:
    return Code(f"lambda text: None if text == {literal(null)} else Decimal(text)")


def spelt_dtype(dtype: object) -> object:
    if isinstance(dtype, dict):
        return {position: spelt_dtype(item) for position, item in dtype.items()}
    return Code(dtype.__name__) if isinstance(dtype, type) else dtype


def users_schema(step: Request) -> tuple[list[str], Options]:
    """`schema` has a dtype for each name, or Decimal. read_csv takes it in three parts."""
    lines = [
        "dtypes = dict(enumerate(schema.values()))",
        "times = [i for i in dtypes if str(dtypes[i]).startswith('datetime')]",
        "decimals = [i for i in dtypes if dtypes[i] is Decimal]",
        "others = {i: dtypes[i] for i in dtypes if i not in times + decimals}",
    ]
    parser = spelt_parser(step["options"].get("null", ""))
    converters = call("dict.fromkeys", Code("decimals"), parser)
    return lines, {"dtype": Code("others"), "parse_dates": Code("times"), "converters": converters}


def prepared(step: Request, pasted: bool) -> tuple[list[str], Options]:
    """The keywords of read_csv, and the statements that they need."""
    keywords = with_named_quoting(read_keywords(step))
    names = keywords.pop("names", None)
    if pasted and "types" in step and not infers(step):
        lines, types = users_schema(step)
        return lines, keywords | ({"names": Code("list(schema)")} if names else {}) | types
    if names and not pasted:
        keywords["names"] = names
    types = schema_keywords(step, spelt_parser)
    return [], keywords | {name: spelt_dtype(value) for name, value in types.items()}


class Source(Library):
    def imports(self) -> dict[str, str]:
        return {"np": "import numpy as np", "pd": "import pandas as pd"}

    def prelude(self, steps: list[Request]) -> list[str]:
        reads = [step for step in steps if step["op"] == "read"]
        lines = definition(text) if any("types" in step for step in reads) else []
        return lines + (definition(ChunkedText) if any("chunks" in step for step in reads) else [])

    def texts(self, column: Column) -> list[object]:
        return list(map(text, series(column).astype(object)))

    def write(self, step: Request, pasted: bool) -> list[str]:
        writing = call("df.to_csv", PATH, **with_named_quoting(write_keywords(step)))
        return [writing] if pasted else [*load(step), writing]

    def read(self, step: Request, pasted: bool) -> Reading:
        lines, keywords = prepared(step, pasted)
        file: str = PATH
        if "chunks" in step:
            file = call(
                "ChunkedText", Code(f"Path({PATH!r}).read_bytes().decode()"), step["chunks"]
            )
        read_csv = functools.partial(call, "pd.read_csv", file, **keywords)
        way, header = step.get("way", "string"), step["options"].get("header", True)
        rows_of = TEXT_ROWS.format
        rows = TYPED_ROWS if "types" in step else rows_of("df")
        if way in WHOLE:
            lines.append(f"df = {read_csv(**WHOLE[way])}")
        elif way == "chunksize":
            size = Code(f"max(2, os.path.getsize({PATH!r}) // {50 * len(step['columns'])})")
            lines.append(f"df = pd.concat({read_csv(chunksize=size)})")
        elif way == "each-column":
            lines += [
                f"df = {read_csv(nrows=0)}",
                f"parts = [{read_csv(usecols=Code('[i]'))} for i in range(df.shape[1])]",
                f"columns = [sum({rows_of('part')}, []) for part in parts]",
            ]
            rows = SIDE_BY_SIDE
        else:
            lines += [
                f"df = {read_csv(nrows=1)}.head(1)",
                f"rest = {read_csv(skiprows=[int(header)])} if len(df) else df",
            ]
            rows = f"{rows} + {rows_of('rest')}"
        return Reading(lines, rows, "list(df.columns)" if header else None)
