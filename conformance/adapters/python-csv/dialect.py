"""The keywords of csv.reader and csv.writer."""

from __future__ import annotations

import csv

from protocol import Options, distinct_escape, renamed, sent

FIELD_SIZE_LIMIT = csv.field_size_limit()
QUOTING = {"minimal": csv.QUOTE_MINIMAL, "all": csv.QUOTE_ALL, "none": csv.QUOTE_NONE}


def dialect(options: Options) -> Options:
    keywords = renamed(options, delimiter="delimiter", newline="lineterminator", quote="quotechar")
    keywords |= sent(options, "skipinitialspace", "strict")
    if escape := distinct_escape(options):
        keywords.update(escapechar=escape, doublequote=bool(options.get("doublequote")))
    if "quoting" in options:
        keywords["quoting"] = QUOTING[options["quoting"]]
    return keywords
