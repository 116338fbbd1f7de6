"""The options that the adapter declares, and what Spark is given for them."""

from __future__ import annotations

from typing import Any

from hello import any_text, one_of
from protocol import Options, Request, Unsupported, infers

_SECONDS = "yyyy-MM-dd'T'HH:mm:ss"

OPTIONS: dict[str, dict[str, Any]] = {
    "delimiter": any_text("string", ",", native="sep"),
    "newline": any_text("string", "\n", native="lineSep"),
    "quote": any_text("char", '"'),
    "escape": any_text("char", "\\"),
    "null": any_text("string", "", native="nullValue"),
    "header": one_of(False, True),
    "quoting": one_of("minimal", "all", native="quoteAll", side="writer"),
    "encoding": one_of("utf-8", "latin-1", "utf-16", "utf-16le"),
    "comment": any_text("char", None),
    "ignoreLeadingWhiteSpace": one_of(True, False, side="writer"),
    "ignoreTrailingWhiteSpace": one_of(True, False, side="writer"),
    "escapeQuotes": one_of(True, False, side="writer"),
    "timestampFormat": one_of(
        f"{_SECONDS}[.SSS][XXX]", f"{_SECONDS}.SSSSSSXXX", side="writer", typed=True
    ),
    "timestampNTZFormat": one_of(
        f"{_SECONDS}[.SSS]", f"{_SECONDS}.SSSSSS", side="writer", typed=True
    ),
    "timeZone": one_of("UTC", "America/New_York", typed=True),
    "multiLine": one_of(False, True, side="reader"),
    # Naming LF is not the same as leaving it out: the reader then takes no CR for a line's end.
    "lineSep": one_of(None, "\n", side="reader"),
    "mode": one_of("PERMISSIVE", "DROPMALFORMED", "FAILFAST", side="reader"),
    "inferSchema": one_of(True, False, side="reader", typed=True, native_default=False),
    "nanValue": one_of("NaN", "nan", side="reader", typed=True, handoff=True),
    "positiveInf": one_of("Inf", "inf", side="reader", typed=True, handoff=True),
    "negativeInf": one_of("-Inf", "-inf", side="reader", typed=True, handoff=True),
}


def native_options(request: Request) -> Options:
    given = dict(request["options"])
    if given.get("null", "") is None:
        raise Unsupported("Spark cannot turn its null literal off")
    if given.get("lineSep") and given.get("newline", "\n") != "\n":
        raise Unsupported("lineSep and newline are one option in Spark")
    if "delimiter" in given:  # Spark undoes backslash escapes in this option alone.
        given["delimiter"] = given["delimiter"].replace("\\", "\\\\")
    if given.get("escape", "\\") is None:
        given["escape"] = given.get("quote", '"')
    if "quoting" in given:
        given["quoting"] = given["quoting"] == "all"
    if given.get("encoding") == "latin-1":
        given["encoding"] = "iso-8859-1"
    if given.pop("inferSchema", True) and infers(request):
        given["inferSchema"] = True
    return {
        OPTIONS.get(name, {}).get("native", name): value
        for name, value in given.items()
        if value is not None
    }


def as_strings(options: Options) -> dict[str, str]:
    """The options as PySpark hands them to Java."""
    return {
        name: str(value).lower() if isinstance(value, bool) else value
        for name, value in options.items()
    }


def has_schema(request: Request) -> bool:
    """With none, Spark takes the width from the file's first line, and reads strings."""
    return "types" in request and not infers(request)


def takes_names(request: Request) -> bool:
    """A schema's names replace those of the header."""
    return bool(request["options"].get("header")) and not has_schema(request)
