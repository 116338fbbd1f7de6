"""Puts a table into a document's sheet, and takes one out."""

from __future__ import annotations

import functools
import itertools
from typing import Any

import uno

import office
from canonical import STRING, Type
from cells import (
    BOOL,
    DATE,
    FLOAT,
    TIMESTAMP,
    Cell,
    from_cell,
    number_format,
    shared_type,
    to_cell,
)
from filter_options import MOST_COLUMNS, MOST_ROWS, has_header
from protocol import Reply, Request, Unsupported, schema

EVERYTHING = 1023  # All the CellFlags.
# The constants of com.sun.star.util.NumberFormat.
USER_DEFINED = 1
SHOWN_AS = {1024: BOOL, 2: DATE, 6: TIMESTAMP}


def rows_to_put(request: Request) -> list[list[Cell]]:
    types = schema(request)
    names: list[list[Cell]] = [[*request["columns"]]] if has_header(request) else []
    rows = names + [list(map(to_cell, types, row)) for row in request["rows"]]
    if len(rows) > MOST_ROWS or len(types) > MOST_COLUMNS:
        raise Unsupported(f"a sheet has {MOST_ROWS} rows and {MOST_COLUMNS} columns")
    return rows


def filled(request: Request) -> Any:
    """A document that holds the request's table, until the next call."""
    rows = rows_to_put(request)
    document, sheet = _reused()
    sheet.clearContents(EVERYTHING)
    if rows:
        last = len(rows) - 1
        sheet.getCellRangeByPosition(0, 0, len(rows[0]) - 1, last).setDataArray(rows)
        for column, code in enumerate(map(number_format, schema(request))):
            if code:
                cells = sheet.getCellRangeByPosition(column, 0, column, last)
                cells.NumberFormat = _format_key(code)
    return document


def table_in(document: Any, request: Request) -> Reply:
    """The sheet's used area."""
    area = document.Sheets.getByIndex(0).createCursor()
    area.gotoEndOfUsedArea(True)
    rows = _rows_of(area)
    has_numbers = any(isinstance(cell, float) for row in rows for cell in row)
    shown_as = _formatted_cells(document, area) if has_numbers else {}
    cells = [
        [from_cell(cell, shown_as.get((x, y), FLOAT)) for x, cell in enumerate(row)]
        for y, row in enumerate(rows)
    ]
    reply: Reply = {}
    if has_header(request):
        reply["columns"] = [text for _, text in cells.pop(0)] if cells else []
    reply["rows"] = [[text for _, text in row] for row in cells]
    if "types" in request:
        asked = itertools.chain(schema(request), itertools.repeat(STRING))
        columns = ([row[x] for row in cells] for x in range(len(rows[0]) if rows else 0))
        reply["types"] = list(map(str, map(shared_type, columns, asked)))
    return reply


def _rows_of(area: Any) -> list[list[Cell]]:
    # The array has None for a formula's error, and U+0001 for a tab in text of several lines.
    rows = [
        [
            area.getCellByPosition(x, y).String if cell is None or "\1" in str(cell) else cell
            for x, cell in enumerate(row)
        ]
        for y, row in enumerate(area.getDataArray())
    ]
    return [] if rows == [[""]] else rows  # The used area of an empty sheet is A1.


def _formatted_cells(document: Any, area: Any) -> dict[tuple[int, int], Type]:
    """What a number is shown as, for each position where that is not a plain number."""
    found = {}
    for alike in area.getUniqueCellFormatRanges():
        key = alike.NumberFormat
        category = key and document.NumberFormats.getByKey(key).Type & ~USER_DEFINED
        if category in SHOWN_AS:
            for box in alike.RangeAddresses:
                columns = range(box.StartColumn, box.EndColumn + 1)
                for position in itertools.product(columns, range(box.StartRow, box.EndRow + 1)):
                    found[position] = SHOWN_AS[category]
    return found


@functools.cache
def _reused() -> tuple[Any, Any]:
    document = office.new_document()
    document.initNew()
    return document, document.Sheets.getByIndex(0)


@functools.cache
def _format_key(code: str) -> int:
    english = uno.createUnoStruct("com.sun.star.lang.Locale", "en", "US", "")
    return int(_reused()[0].NumberFormats.addNewConverted(code, english, english))
