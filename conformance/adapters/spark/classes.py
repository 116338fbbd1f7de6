"""The quick way: the classes that a job's one task calls, with no session and no disk."""

from __future__ import annotations

import codecs
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import islice
from typing import Any

from jvm import from_scala, java, scala_map, scala_object, sql, to_scala

_PARSER = scala_object("org.apache.spark.sql.catalyst.csv.UnivocityParser")
_UTILS = sql("execution.datasources.csv.CSVUtils")
_SESSION_DEFAULTS = sql("internal.SQLConf")()
_PRUNES_COLUMNS = _SESSION_DEFAULTS.csvColumnPruning()
_TIME_ZONE = _SESSION_DEFAULTS.sessionLocalTimeZone()
_IS_CASE_SENSITIVE = _SESSION_DEFAULTS.caseSensitiveAnalysis()
_BUFFER_SIZE = 65536  # spark.buffer.size


def write(given: dict[str, str], struct: Any, rows: Iterable[Any]) -> bytes:
    options = _parse(given)
    file = java("java.io.ByteArrayOutputStream")()
    text = java("java.io.OutputStreamWriter")(file, options.charset())
    with closing(sql("catalyst.csv.UnivocityGenerator")(struct, text, options)) as generator:
        if options.headerFlag():
            generator.writeHeaders()
        for row in rows:
            generator.write(row)
    return bytes(file.toByteArray())


def read(given: dict[str, str], struct: Any | None, file: bytes) -> tuple[Any, Iterable[Any]]:
    options = _parse(given)
    if options.multiLine():
        parse, source = _PARSER.parseStream, _stream(file)
        records = _records_of_stream(options, file)
    else:
        lines = list(_lines(options, file))
        parse, source = _PARSER.parseIterator, to_scala(lines)
        records = _records_of_lines(options, lines)
    if struct is None:
        struct = _infer_schema(options, records)
    sql("util.SchemaUtils").checkSchemaColumnNameDuplication(struct, _IS_CASE_SENSITIVE)
    # A column of this name is not in the file: it receives each malformed record.
    corrupt = options.columnNameOfCorruptRecord()
    stored = sql("types.StructType")([f for f in struct.fields() if f.name() != corrupt])
    parser = sql("catalyst.csv.UnivocityParser")(stored, options)
    header = sql("catalyst.csv.CSVHeaderChecker")(stored, options, "table.csv", True)
    return struct, from_scala(parse(source, parser, header, struct))


def _parse(given: dict[str, str]) -> Any:
    return sql("catalyst.csv.CSVOptions")(scala_map(given), _PRUNES_COLUMNS, _TIME_ZONE)


def _stream(file: bytes) -> Any:
    return java("java.io.ByteArrayInputStream")(file)


def _lines(options: Any, file: bytes) -> Iterator[Any]:
    """As Hadoop's LineRecordReader gives them: cut as bytes, whatever the quotes and encoding."""
    separator, charset = options.lineSeparatorInRead(), options.charset()
    reader = java("org.apache.hadoop.util.LineReader")(
        _stream(file.removeprefix(codecs.BOM_UTF8)),
        _BUFFER_SIZE,
        separator.get() if separator.isDefined() else None,
    )
    line = java("org.apache.hadoop.io.Text")()
    while reader.readLine(line):
        yield java("java.lang.String")(line.getBytes(), 0, line.getLength(), charset)


def _infer_schema(options: Any, records: Iterator[Any]) -> Any:
    """The steps of CSVDataSource.inferSchema, which itself needs a session.

    The records are the file's first, and then all that count as data.
    """
    first = next(records, None)
    if first is None:
        return sql("types.StructType")()
    names = _UTILS.makeSafeHeader(first, _IS_CASE_SENSITIVE, options)
    inference = sql("catalyst.csv.CSVInferSchema")(options)
    types = unknown = [sql("types.DataTypes").NullType] * len(names)
    if options.inferSchemaFlag():
        for record in records:
            types = inference.inferRowType(types, record)
        types = inference.mergeRowTypes(unknown, types)
    return sql("types.StructType")(inference.toStructFields(types, names))


def _records_of_stream(options: Any, file: bytes) -> Iterator[Any]:
    for drops_header, count in ((False, 1), (options.headerFlag(), None)):
        tokenizer, charset = _tokenizer(options), options.charset()
        records = _PARSER.tokenizeStream(_stream(file), drops_header, tokenizer, charset)
        yield from islice(from_scala(records), count)


def _records_of_lines(options: Any, lines: list[Any]) -> Iterator[Any]:
    comment = str(options.comment()) if options.isCommentSet() else ()
    # Spark looks for the first line with SQL's trim, which takes spaces only.
    kept = (line for line in map(str, lines) if line.strip(" ") and not line.startswith(comment))
    if (first := next(kept, None)) is not None:
        yield _tokenizer(options).parseLine(first)
        data = _UTILS.filterCommentAndEmpty(to_scala(lines), options)
        data = _UTILS.filterHeaderLine(data, first, options)
        yield from map(_tokenizer(options).parseLine, from_scala(data))


def _tokenizer(options: Any) -> Any:
    return java("com.univocity.parsers.csv.CsvParser")(options.asParserSettings())
