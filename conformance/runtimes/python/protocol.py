"""The adapter protocol's loop, shared by every Python adapter. Runs on Python 3.9 and later."""

from __future__ import annotations

import base64
import json
import os
import sys
from collections.abc import Sequence
from typing import Any, Callable, Optional, TypedDict

Options = dict[str, Any]
Reply = dict[str, Any]
Row = Sequence[Optional[str]]


class Request(TypedDict, total=False):
    op: str
    options: Options
    columns: list[str]
    rows: list[Row]
    file: str
    chunks: list[int]


class Unsupported(Exception):
    """The library's API cannot express the request."""


class Refused(Exception):
    """The library raised an exception."""


class LibraryCall:
    """Marks the library's own code. An exception anywhere else is ours, and ends the adapter."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        # A Rust panic is not an Exception.
        if error is not None and not isinstance(error, (KeyboardInterrupt, SystemExit)):
            raise Refused(f"{type(error).__name__}: {error}") from error


library_call = LibraryCall()


def renamed(options: Options, **keywords: str) -> Options:
    """Those of the named options that were sent, each under the library's keyword for it."""
    return {keywords[name]: value for name, value in options.items() if name in keywords}


def distinct_escape(options: Options) -> str | None:
    """The escape character, or None if quotes are doubled."""
    escape: str | None = options.get("escape")
    return None if escape == options.get("quote", '"') else escape


def null_literal(request: Request) -> str:
    """What a writer is to put for a null."""
    literal: str | None = request["options"].get("null", "")
    if literal is None and any(None in row for row in request["rows"]):
        raise Unsupported("a null cannot be written without a null literal")
    return literal or ""


def by_column(request: Request) -> list[Row]:
    return list(zip(*request["rows"])) or [()] * len(request["columns"])


def serve(
    hello: Reply, write: Callable[[Request], str | bytes], read: Callable[[Request], Reply]
) -> None:
    """Answers requests until the end of input."""
    hello = {"protocol": 1, "values": "text", "can": ["write", "read"], **hello}

    def answer(request: Request, line: str) -> Reply:
        # Searching the line spares nearly every request a walk through its fields.
        if '"base64"' in line and _holds_bytes(request):
            raise Unsupported("the library takes UTF-8 text only")
        op = request["op"]
        if op == "hello":
            return hello
        if op not in hello["can"]:
            raise Unsupported(f"this adapter cannot {op}")
        request.setdefault("options", {})
        return {"file": _as_json(write(request))} if op == "write" else read(request)

    # Whatever a library prints, from Python or from native code, goes to stderr.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    decode = json.JSONDecoder().decode
    encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
    for line in map(bytes.decode, sys.stdin.buffer):
        try:
            reply = answer(decode(line), line)
        except Unsupported as reason:
            reply = {"unsupported": str(reason)}
        except Refused as reason:
            reply = {"error": str(reason)}
        replies.write(encode(reply).encode() + b"\n")
        replies.flush()


def _holds_bytes(request: Request) -> bool:
    values: list[object] = [request.get("file"), *request.get("columns", ())]
    values += request.get("options", {}).values()
    values += (field for row in request.get("rows", ()) for field in row)
    return any(isinstance(value, dict) for value in values)


def _as_json(file: str | bytes) -> str | dict[str, str]:
    if isinstance(file, str):
        return file
    try:
        return file.decode()
    except UnicodeDecodeError:
        return {"base64": base64.b64encode(file).decode()}
