"""The csv module of Python's standard library."""

import csv
import io
import sys

from canonical import from_json
from protocol import Options, Reply, Request, distinct_escape, library_call, renamed, serve

HELLO = {
    "name": "python-csv",
    "version": sys.version.split()[0],
    "nulls": False,
    "escapes": "anywhere",
    "options": {
        "delimiter": {"default": ",", "takes": "char"},
        # The writer takes any string, but the reader knows only these.
        "newline": {"default": "\r\n", "takes": ["\r\n", "\n", "\r"]},
        "quote": {"default": '"', "takes": "char"},
        "escape": {"default": None, "takes": "char"},
        "header": {"default": False, "takes": [False, True]},
        "quoting": {"default": "minimal", "takes": ["minimal", "all"]},
        "skipinitialspace": {"default": False, "takes": [False, True]},
    },
}


def dialect(options: Options) -> Options:
    keywords = renamed(
        options,
        delimiter="delimiter",
        newline="lineterminator",
        quote="quotechar",
        skipinitialspace="skipinitialspace",
    )
    if escape := distinct_escape(options):
        keywords.update(escapechar=escape, doublequote=False)
    if options.get("quoting") == "all":
        keywords["quoting"] = csv.QUOTE_ALL
    return keywords


def write(request: Request) -> str:
    options, rows = request["options"], request["rows"]
    if options.get("header"):
        rows = [request["columns"], *rows]
    keywords = dialect(options)
    file = io.StringIO(newline="")
    with library_call:
        csv.writer(file, **keywords).writerows(rows)
    return file.getvalue()


def read(request: Request) -> Reply:
    options = request["options"]
    keywords = dialect(options)
    file = io.StringIO(from_json(request["file"]).decode(), newline="")
    with library_call:
        rows = list(csv.reader(file, **keywords))
    if options.get("header") and rows:
        return {"columns": rows[0], "rows": rows[1:]}
    return {"rows": rows}


serve(HELLO, write, read)
