"""Finds what repeats in a value, a file or a table, so that a script can build it with a loop."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")

_LONGEST_UNIT = 40
_SHORTEST_RUN = 48
_RUN = re.compile(rf"(.{{1,{_LONGEST_UNIT}}}?)\1{{7}}", re.DOTALL)


def text_runs(text: str) -> Iterator[tuple[str, int]]:
    """The text as pieces, each with the number of times that it is repeated."""
    done = searched = 0
    while match := _RUN.search(text, searched):
        unit, searched = match[1], match.end()
        while text.startswith(unit, searched):
            searched += len(unit)
        if searched - match.start() >= _SHORTEST_RUN:
            if done < match.start():
                yield text[done : match.start()], 1
            yield unit, (searched - match.start()) // len(unit)
            done = searched
    if done < len(text) or not text:
        yield text[done:], 1


def item_runs(items: Sequence[Item], shortest: int = 8) -> Iterator[tuple[list[Item], int]]:
    """The same for a list. A piece that is repeated has one item."""
    counted = ((item, len(list(equal))) for item, equal in itertools.groupby(items))
    for is_run, group in itertools.groupby(counted, lambda run: run[1] >= shortest):
        if is_run:
            yield from (([item], count) for item, count in group)
        else:
            yield [item for item, count in group for _ in range(count)], 1
