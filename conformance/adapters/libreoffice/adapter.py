"""LibreOffice Calc: its Text CSV filter, called through UNO."""

from __future__ import annotations

import sys

import office
from canonical import from_json
from cells import TYPES
from filter_options import OPTIONS, column_formats, for_export, for_import, native_encoding
from hello import release
from protocol import Reply, Request, serve
from reproduction import script
from scripts import run_if_asked
from settings import settings
from sheet import filled, table_in


def write(request: Request) -> bytes:
    return office.saved(filled(request), for_export(request))


def read(request: Request) -> Reply:
    tokens = for_import(request, column_formats(request))
    with office.opened(from_json(request["file"]), tokens) as document:
        return table_in(document, request)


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


def start_for_script() -> dict[str, str]:
    office.services()
    return {"UNO_PIPE": office.PIPE}


run_if_asked(start_for_script, [sys.executable, "-I"])
serve(hello(), write, read, echo, script=script, settings=settings)
