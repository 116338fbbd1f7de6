"""Parts of the reply to hello."""

from __future__ import annotations

import re
import sys
from typing import Any


def release(version: str, oldest: str) -> tuple[int, ...]:
    """The numbers of the installed version. Ends the adapter if it is too old."""

    def numbers(text: str) -> tuple[int, ...]:
        return tuple(map(int, re.findall(r"\d+", text)[:3]))

    if numbers(version) < numbers(oldest):
        sys.exit(f"{version} is too old: the oldest supported release is {oldest}")
    return numbers(version)


def one_of(*values: object, **keys: object) -> dict[str, Any]:
    """An option that takes these values. The first is its default."""
    return {"default": values[0], "takes": values, **keys}


def any_text(takes: str, default: str | None, **keys: object) -> dict[str, Any]:
    """An option that takes any ascii, char or string."""
    return {"default": default, "takes": takes, **keys}


def without(declared: dict[str, Any], **lacks: bool) -> dict[str, Any]:
    """Leaves out what the installed release lacks."""
    return {name: value for name, value in declared.items() if not lacks.get(name)}
