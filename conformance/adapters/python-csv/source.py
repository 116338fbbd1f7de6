"""The calls of the csv module, as source."""

from __future__ import annotations

from dialect import FIELD_SIZE_LIMIT, dialect
from protocol import Options, Request
from python_script import PATH, Library, Reading, with_named_quoting
from python_source import Code, call, literal

FILE = Code("file")


def opening(*mode: str) -> str:
    return f"with {call('open', PATH, *mode, newline='', encoding='utf-8')} as file:"


def keywords(step: Request) -> Options:
    return with_named_quoting(dialect(step["options"]))


class Source(Library):
    def imports(self) -> dict[str, str]:
        return {}

    def write(self, step: Request, pasted: bool) -> list[str]:
        header, is_dict = step["options"].get("header"), step.get("way") == "DictWriter"
        lines = [f"names = {literal(step['columns'])}"] if header or is_dict else []
        if not pasted:
            lines.append(f"rows = {literal(step['rows'])}")
        if is_dict:
            writing = [
                f"writer = {call('csv.DictWriter', FILE, Code('names'), **keywords(step))}",
                *(["writer.writeheader()"] if header else []),
                "writer.writerows(dict(zip(names, row)) for row in rows)",
            ]
        else:
            writer = call("csv.writer", FILE, **keywords(step))
            writing = [f"{writer}.writerows({'[names, *rows]' if header else 'rows'})"]
        return [*lines, opening("w"), *(f"    {line}" for line in writing)]

    def read(self, step: Request, pasted: bool) -> Reading:
        header = step["options"].get("header")
        limit = step["options"].get("field_size_limit", FIELD_SIZE_LIMIT)
        lines = [] if limit == FIELD_SIZE_LIMIT else [str(call("csv.field_size_limit", limit))]
        if step.get("way") == "DictReader":
            names = [] if header else [step["columns"]]
            reader = call("csv.DictReader", FILE, *names, **keywords(step))
            reading = [f"reader = {reader}", "names, rows = reader.fieldnames, list(reader)"]
            # A short row is padded with None, and a long one's surplus is kept under None.
            named = "[value for key, value in row.items() if None not in (key, value)]"
            rows = f"[{named} + row.get(None, []) for row in rows]"
        else:
            reader, rows = call("csv.reader", FILE, **keywords(step)), "rows"
            with_header = [f"reader = {reader}", "names, rows = next(reader, None), list(reader)"]
            reading = with_header if header else [f"rows = list({reader})"]
        lines += [opening(), *(f"    {line}" for line in reading)]
        return Reading(lines, rows, "names" if header else None)
