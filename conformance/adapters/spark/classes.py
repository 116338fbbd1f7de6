"""The quick way: the classes that a job's one task calls, with no session around them."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from jvm import from_scala, java, scala_map, scala_object, sql, to_scala

_TASKS = scala_object("org.apache.spark.TaskContext")
_PARSER = scala_object("org.apache.spark.sql.catalyst.csv.UnivocityParser")
_UTILS = sql("execution.datasources.csv.CSVUtils")
_SQL_CONF = sql("internal.SQLConf")()
_HADOOP = java("org.apache.hadoop.mapred.JobConf")()
_HADOOP.setInt("io.file.buffer.size", 65536)  # As in a session.


def write(options: dict[str, str], struct: Any, rows: Iterable[Any]) -> bytes:
    parsed = _parse(options)
    file = java("java.io.ByteArrayOutputStream")()
    text = java("java.io.OutputStreamWriter")(file, parsed.charset())
    with closing(sql("catalyst.csv.UnivocityGenerator")(struct, text, parsed)) as generator:
        if parsed.headerFlag():
            generator.writeHeaders()
        for row in rows:
            generator.write(row)
    return bytes(file.toByteArray())


def read(options: dict[str, str], struct: Any | None, path: Path) -> tuple[Any, Iterable[Any]]:
    parsed = _parse(options)
    if struct is None:
        struct = _infer_schema(parsed, path)
    return struct, _rows(parsed, struct, path)


def _parse(options: dict[str, str]) -> Any:
    return sql("catalyst.csv.CSVOptions")(
        scala_map(options), _SQL_CONF.csvColumnPruning(), _SQL_CONF.sessionLocalTimeZone()
    )


def _rows(options: Any, struct: Any, path: Path) -> Iterator[Any]:
    parser = sql("catalyst.csv.UnivocityParser")(struct, options)
    header = sql("catalyst.csv.CSVHeaderChecker")(struct, options, path.name, True)
    source = sql("execution.datasources.csv.CSVDataSource").apply(options)
    with _task():
        yield from from_scala(source.readFile(_HADOOP, _whole(path), parser, header, struct))


@contextmanager
def _task() -> Iterator[None]:
    """Spark closes a file when the task that opened it ends."""
    task = _TASKS.empty()
    _TASKS.setTaskContext(task)
    try:
        yield
    finally:
        task.markTaskCompleted(java("scala.Option").empty())
        _TASKS.unset()


def _whole(path: Path) -> Any:
    size = path.stat().st_size
    return sql("execution.datasources.PartitionedFile")(
        sql("catalyst.InternalRow").empty(),
        java("org.apache.spark.paths.SparkPath").fromUrlString(path.as_uri()),
        0,  # start
        size,
        [],  # hosts
        0,  # time of change
        size,
        scala_map({}),
    )


def _infer_schema(options: Any, path: Path) -> Any:
    """The steps of CSVDataSource.inferSchema, which itself needs a session."""
    tokenizer = java("com.univocity.parsers.csv.CsvParser")(options.asParserSettings())
    with closing(
        (_records if options.multiLine() else _lines)(options, tokenizer, path)
    ) as records:
        first = next(records, None)
        if first is None:
            return sql("types.StructType")()
        names = _UTILS.makeSafeHeader(first, _SQL_CONF.caseSensitiveAnalysis(), options)
        inference = sql("catalyst.csv.CSVInferSchema")(options)
        unknown = [sql("types.DataTypes").NullType] * len(names)
        types = unknown
        if options.inferSchemaFlag():
            for record in records:
                types = inference.inferRowType(types, record)
            types = inference.mergeRowTypes(unknown, types)
        return sql("types.StructType")(inference.toStructFields(types, names))


def _records(options: Any, tokenizer: Any, path: Path) -> Generator[Any, None, None]:
    """Under multiLine: the first record, and then all that count as data."""
    for drop_header, count in ((False, 1), (options.headerFlag(), None)):
        with closing(java("java.io.FileInputStream")(str(path))) as stream:
            records = _PARSER.tokenizeStream(stream, drop_header, tokenizer, options.charset())
            yield from islice(from_scala(records), count)


def _lines(options: Any, tokenizer: Any, path: Path) -> Generator[Any, None, None]:
    """The same as _records, where each line is parsed alone."""
    comment = str(options.comment()) if options.isCommentSet() else ()
    # Spark looks for the first line with SQL's trim, which takes spaces only.
    with closing(_decoded(options, path)) as lines:
        kept = (line for line in lines if line.strip(" ") and not line.startswith(comment))
        first = next(kept, None)
    if first is not None:
        yield tokenizer.parseLine(first)
        data = _UTILS.filterCommentAndEmpty(to_scala(_decoded(options, path)), options)
        yield from map(
            tokenizer.parseLine, from_scala(_UTILS.filterHeaderLine(data, first, options))
        )


def _decoded(options: Any, path: Path) -> Generator[str, None, None]:
    reader = sql("execution.datasources.HadoopFileLinesReader")
    with closing(reader(_whole(path), options.lineSeparatorInRead(), _HADOOP)) as lines:
        for line in from_scala(lines):
            yield str(
                java("java.lang.String")(line.getBytes(), 0, line.getLength(), options.charset())
            )
