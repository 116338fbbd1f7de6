#[path = "cells.rs"]
mod cells;

use crate::{Cell, Failure, Row, Table};
use csv::{ByteRecord, QuoteStyle, ReaderBuilder, Terminator, Trim, Writer, WriterBuilder};
use serde_json::{json, Value};
use std::io::Read;

pub fn hello() -> Value {
    json!({
        "name": "rust-csv",
        "can": ["write", "read", "chunks", "infer"],
        "types": ["binary", "bool", "int32", "int64", "uint64", "float32", "float64"],
        "escapes": "quoted",
        "options": {
            "delimiter": {"default": ",", "takes": "ascii"},
            "newline": {"default": "\n", "takes": ["\n", "\r\n", "\r", "\x1e"]},
            "quote": {"default": "\"", "takes": "ascii"},
            "escape": {"default": null, "takes": "ascii"},
            "header": {"default": true, "takes": [true, false]},
            "quoting": {"default": "minimal", "takes": ["minimal", "all"]},
            "comment": {"default": null, "takes": "ascii"},
            "trim": {"default": false, "takes": [false, true]},
            "buffer_capacity": {"default": 8192, "takes": [8192, 16]},
        },
    })
}

/// Older writers have no `comment` method. Where there is one, it wins over this.
#[allow(dead_code)]
trait WithoutComments {
    fn comment(&mut self, _: Option<u8>) {}
}
impl WithoutComments for WriterBuilder {}

fn byte(option: &Value) -> Option<u8> {
    option.as_str()?.bytes().next()
}

/// The escape, unless quotes are doubled.
fn escape(options: &Value) -> Option<u8> {
    byte(&options["escape"]).filter(|&escape| escape != byte(&options["quote"]).unwrap_or(b'"'))
}

/// Applies what the two builders spell alike.
macro_rules! configure {
    ($builder:ident, $options:ident) => {
        if let Some(delimiter) = byte(&$options["delimiter"]) {
            $builder.delimiter(delimiter);
        }
        if let Some(quote) = byte(&$options["quote"]) {
            $builder.quote(quote);
        }
        if $options["newline"] == "\r\n" {
            $builder.terminator(Terminator::CRLF);
        } else if let Some(newline) = byte(&$options["newline"]) {
            $builder.terminator(Terminator::Any(newline));
        }
        if let Some(capacity) = $options["buffer_capacity"].as_u64() {
            $builder.buffer_capacity(capacity as usize);
        }
        $builder.double_quote(escape($options).is_none()).comment(byte(&$options["comment"]));
    };
}

/// A writer that is past the header.
fn writer(options: &Value, columns: &Row) -> csv::Result<Writer<Vec<u8>>> {
    let mut builder = WriterBuilder::new();
    configure!(builder, options);
    if let Some(escape) = escape(options) {
        builder.escape(escape);
    }
    if options["quoting"] == "all" {
        builder.quote_style(QuoteStyle::Always);
    }
    let mut writer = builder.from_writer(Vec::new());
    if options["header"] != false {
        writer.write_record(columns)?;
    }
    Ok(writer)
}

pub fn write(options: &Value, table: &Table) -> Result<Vec<u8>, Failure> {
    let mut writer = writer(options, &table.columns)?;
    for row in &table.rows {
        writer.write_record(row)?;
    }
    Ok(writer.into_inner()?)
}

pub fn write_typed(options: &Value, table: &Table<Cell>) -> Result<Vec<u8>, Failure> {
    let mut writer = writer(options, &table.columns)?;
    for row in &table.rows {
        writer.serialize(row)?;
    }
    Ok(writer.into_inner()?)
}

fn fields(record: &ByteRecord) -> Row {
    record.iter().map(Vec::from).collect()
}

pub fn read(options: &Value, file: impl Read) -> Result<Table, Failure> {
    let mut builder = ReaderBuilder::new();
    configure!(builder, options);
    builder.escape(escape(options)).has_headers(options["header"] != false);
    if options["trim"] == true {
        builder.trim(Trim::All);
    }
    let mut reader = builder.from_reader(file);
    let columns = if reader.has_headers() { fields(reader.byte_headers()?) } else { Row::new() };
    let rows = reader.byte_records().map(|record| Ok(fields(&record?))).collect::<csv::Result<_>>()?;
    Ok(Table { columns, rows })
}

/// With no schema, the library guesses each field's type.
pub fn read_typed(options: &Value, file: impl Read, schema: Option<&[&str]>) -> Result<Table<Cell>, Failure> {
    let Table { columns, rows } = read(options, file)?;
    let typed = |row: Row| {
        let width = schema.map_or(row.len(), <[_]>::len);
        (0..width).map(|i| cells::deserialize(row.get(i), schema.map(|types| types[i]))).collect()
    };
    Ok(Table { columns, rows: rows.into_iter().map(typed).collect::<Result<_, _>>()? })
}
