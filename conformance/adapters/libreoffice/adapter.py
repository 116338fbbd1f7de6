"""LibreOffice Calc: its Text CSV filter, called through UNO."""

from __future__ import annotations

import sys

import office
from canonical import from_json
from cells import TYPES
from filter_options import FILTER, OPTIONS, column_formats, for_export, for_import
from hello import release
from lifetime import private_folder
from protocol import Reply, Request, serve
from reproduction import script
from scripts import run_if_asked
from settings import settings
from sheet import filled, table_in

PATH = private_folder() / "table.csv"


def write(request: Request) -> bytes:
    arguments = office.properties(FilterName=FILTER, FilterOptions=for_export(request))
    document = filled(request)
    with office.filter_call():
        document.storeToURL(PATH.as_uri(), arguments)
    return PATH.read_bytes()


def read(request: Request) -> Reply:
    tokens = for_import(request, column_formats(request))
    options = {"FilterOptions": tokens} if tokens else {}
    PATH.write_bytes(from_json(request["file"]))
    document = office.new_document()
    try:
        with office.filter_call():
            document.load(office.properties(URL=PATH.as_uri(), FilterName=FILTER, **options))
        return table_in(document, request)
    finally:
        document.close(True)


def echo(request: Request) -> Reply:
    return table_in(filled(request), request)


def hello() -> Reply:
    version = office.version()
    release(version, oldest="7.4")
    options = OPTIONS | {"encoding": OPTIONS["encoding"] | {"native_default": native_encoding()}}
    return {
        "name": "libreoffice",
        "version": version,
        "can": ["write", "read", "infer"],
        "types": TYPES,
        # A sheet has none. To say so would hide from a hand-off that a null becomes empty text.
        "nulls": True,
        "cases": 3_000,
        "options": options,
        "untested": [
            "the Text Import dialog, which guesses and remembers settings",
            "languages other than English (USA)",
            "several or merged separators",
            "fixed widths",
            "saving formulas",
        ],
    }


def native_encoding() -> str:
    """The character set that this release takes when it is given no options."""
    reply = read({"options": {"header": False}, "types": "infer", "columns": [], "file": "é"})
    return "utf-8" if reply["rows"] == [["é"]] else "cp1252"


def start_for_script() -> dict[str, str]:
    office.services()
    return {"UNO_PIPE": office.PIPE}


run_if_asked(start_for_script, [sys.executable, "-I"])
serve(hello(), write, read, echo, script=script, settings=settings)
