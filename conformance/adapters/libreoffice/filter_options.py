"""The tokens of the Text CSV filter, which LibreOffice's help lists under "CSV Filter Options"."""

from __future__ import annotations

import functools

import office
from hello import any_text, one_of
from protocol import Options, Request, Unsupported, infers, schema

MOST_ROWS, MOST_COLUMNS = 1_048_576, 16_384

CHARACTER_SETS = {"utf-8": 76, "utf-16": 65535, "latin-1": 12, "cp1252": 1}
STANDARD, TEXT, YEAR_MONTH_DAY = 1, 2, 5
COLUMN_FORMATS = {"string": TEXT, "date": YEAR_MONTH_DAY, "timestamp": YEAR_MONTH_DAY}

# But for the encoding, each default is what the filter does when it is given no options at all.
OPTIONS = {
    "delimiter": any_text("char", ",", native="Field Separator"),
    "quote": any_text("char", '"', native="Text Delimiter"),
    "header": one_of(True, False, native="names in the sheet's first row"),
    "quoting": one_of("minimal", "all", "none", native="Quote all text cells, Text Delimiter"),
    "encoding": one_of(*CHARACTER_SETS, native="Character Set"),
    "as_shown": one_of(
        True, False, native="Save cell contents as shown", side="writer", typed=True
    ),
    "all_text": one_of(False, True, native="Column type: Text", side="reader", typed=True),
    "quoted_as_text": one_of(False, True, native="Quoted field as text", side="reader", typed=True),
    "special_numbers": one_of(
        False, True, native="Detect special numbers", side="reader", typed=True
    ),
    "evaluate_formulas": one_of(True, False, native="Evaluate formulas", side="reader", typed=True),
    "trim_spaces": one_of(False, True, native="Trim spaces", side="reader"),
}
DEFAULTS = {name: entry["default"] for name, entry in OPTIONS.items()}


@functools.cache
def native_encoding() -> str:
    """The character set that this release reads when it is given no options."""
    with office.opened("é".encode(), None) as document:
        return "utf-8" if document.Sheets[0][0, 0].String == "é" else "cp1252"


def has_header(request: Request) -> bool:
    return bool(request["options"].get("header", DEFAULTS["header"]))


def is_all_text(request: Request) -> bool:
    """A schema names each column's format itself."""
    return bool(request["options"].get("all_text")) if infers(request) else "types" not in request


def column_formats(request: Request) -> str:
    """Token 5."""
    if is_all_text(request):
        formats = [TEXT] * len(request["columns"])
    else:
        formats = [COLUMN_FORMATS.get(type_.kind, STANDARD) for type_ in schema(request)]
    return "/".join(f"{column}/{format_}" for column, format_ in enumerate(formats, 1))


def for_export(request: Request) -> str:
    options = DEFAULTS | request["options"]
    # The first row, the columns, the language, and later "numbers as numbers".
    return _tokens(options, 1, "", 0, options["quoting"] == "all", True, options["as_shown"])


def for_import(request: Request, formats: str) -> str | None:
    """None if the file is opened with no options at all."""
    if infers(request) and request["options"].keys() <= {"header"}:
        return None
    # The tokens cannot leave the character set out, and another option must not change it.
    unasked = {"encoding": native_encoding()} if infers(request) else {}
    options = DEFAULTS | unasked | request["options"]
    return _tokens(
        options,
        1,  # The first row.
        formats,
        0,  # The language of the user interface.
        options["quoted_as_text"],
        options["special_numbers"],
        True,  # This and the next are for export.
        False,
        options["trim_spaces"],
        0,  # For export.
        options["evaluate_formulas"],
    )


def _tokens(options: Options, *rest: object) -> str:
    quote = 0 if options["quoting"] == "none" else _code(options["quote"])
    tokens = (_code(options["delimiter"]), quote, CHARACTER_SETS[options["encoding"]], *rest)
    return ",".join(
        str(token).lower() if isinstance(token, bool) else str(token) for token in tokens
    )


def _code(character: str) -> int:
    if len(character) != 1 or not 0 < ord(character) <= 0xFFFF:
        raise Unsupported("a separator is one UTF-16 unit, and NUL stands for none")
    return ord(character)
