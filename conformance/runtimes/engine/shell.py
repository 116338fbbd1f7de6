"""Shell text for scripts: a file from its bytes, and SQL as a here-document."""

from __future__ import annotations

import itertools
import re
from collections.abc import Sequence

from runs import text_runs

# A statement's literals are escaped, so it never holds this. It brackets a shell command in one.
_COMMAND = "\0"
_SHORTEST_SERIES = 12
_COLUMN = re.compile(r"\bc([1-9]\d{0,8})\b")
_ESCAPES = {"\n": r"\n", "\r": r"\r", "\t": r"\t", "\\": r"\\", "%": "%%"}


def _format(text: str) -> str:
    """What makes printf print these characters, each of which stands for a byte."""

    def escaped(match: re.Match[str]) -> str:
        return _ESCAPES.get(match[0], f"\\{ord(match[0]):03o}")

    return re.sub(r"^-|[^ -~]|[\\%']", escaped, text)


def _repeated(format_: str, first: int, last: int) -> str:
    return f"printf '{format_}' $(seq {first} {last})"


def print_file(file: bytes) -> str:
    """A command that prints these bytes."""
    commands = [
        f"printf '{_format(text)}'" if count == 1 else _repeated(_format(text) + "%.0s", 1, count)
        for text, count in text_runs(file.decode("latin-1"))
    ]
    return commands[0] if len(commands) == 1 else "{ " + "; ".join(commands) + "; }"


def listed(items: Sequence[str]) -> str:
    """The items between commas. The shell makes long series, such as c1, c2 and so on."""

    def shape(numbered: tuple[int, str]) -> tuple[tuple[str, ...], int]:
        """The same for items that are equal, or that differ only in a rising column number."""
        position, item = numbered
        parts = _COLUMN.split(item, maxsplit=1)
        if len(parts) == 1:
            return (item,), 0
        return (parts[0], parts[2]), int(parts[1]) - position

    text = ""
    for (parts, offset), group in itertools.groupby(enumerate(items[:-1]), shape):
        series = list(group)
        if len(series) < _SHORTEST_SERIES:
            text += "".join(f"{item}, " for _, item in series)
            continue
        formats = (_format(part.encode().decode("latin-1")) for part in parts)
        format_ = "c%d".join(formats) + ("%.0s, " if len(parts) == 1 else ", ")
        text += _COMMAND + _repeated(format_, series[0][0] + offset, series[-1][0] + offset)
        text += _COMMAND
    return text + items[-1]


def here_document(command: str, statements: Sequence[str]) -> list[str]:
    """Lines that give the statements to the command."""

    def printed(match: re.Match[str]) -> str:
        return _COMMAND + print_file(match[0].encode()) + _COMMAND

    # For names, where a database has no escapes.
    text = re.sub(r"[^\0\n -~]+", printed, "\n".join(statements))
    if _COMMAND not in text:
        return [f"{command} <<'SQL' || exit 1", text, "SQL"]
    pieces = text.split(_COMMAND)
    pieces[::2] = (re.sub(r"[\\$`]", r"\\\g<0>", piece) for piece in pieces[::2])
    pieces[1::2] = (f"$({piece})" for piece in pieces[1::2])
    return [f"{command} <<SQL || exit 1", "".join(pieces), "SQL"]
