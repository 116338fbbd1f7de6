#[path = "builders.rs"]
mod builders;
#[path = "calls.rs"]
pub mod calls;
#[path = "cells.rs"]
mod cells;
#[path = "records.rs"]
mod records;

use crate::{Cell, Failure, Row, Table};
use builders::has_header;
use csv::{ByteRecord, Reader, Writer};
use records::{Entries, Flattened, Struct};
use serde_json::{json, Value};
use std::io::{Read, Seek};

pub fn hello() -> Value {
    json!({
        "name": "rust-csv",
        "can": ["write", "read", "chunks", "infer", "settings", "script"],
        "types": ["binary", "bool", "int32", "int64", "uint64", "float32", "float64"],
        "escapes": "quoted",
        "options": {
            "delimiter": {"default": ",", "takes": "ascii"},
            "newline": {"default": "\n", "takes": ["\n", "\r\n", "\r", "\x1e"], "native": "terminator"},
            "quote": {"default": "\"", "takes": "ascii"},
            "escape": {"default": null, "takes": "ascii"},
            "header": {"default": true, "takes": [true, false], "native": "has_headers"},
            "quoting": {"default": "minimal", "takes": ["minimal", "all", "none"], "native": "quote_style"},
            "comment": {"default": null, "takes": "ascii"},
            "trim": {"default": false, "takes": [false, true, "Headers", "Fields"], "side": "reader"},
            "quote_style": {"default": null, "takes": [null, "NonNumeric"], "side": "writer"},
            "flexible": {"default": false, "takes": [false, true], "side": "reader"},
            "buffer_capacity": {"default": 8192, "takes": [8192, 16]},
        },
        "ways": {
            "write": ["write_record", "write_byte_record", "write_field", "serialize", "struct"],
            "read": ["byte_records", "records", "deserialize", "map", "flatten", "seek"],
        },
        "untested": ["double_quote apart from escape", "Option and enum fields", "csv-core on its own"],
    })
}

fn unsupported<T>(why: &str) -> Result<T, Failure> {
    Err(Failure::Unsupported(why.into()))
}

fn writer(options: &Value) -> Writer<Vec<u8>> {
    builders::writer(options).builder.from_writer(Vec::new())
}

pub fn write(options: &Value, way: Option<&str>, table: &Table) -> Result<Vec<u8>, Failure> {
    let mut writer = writer(options);
    let mut lines = has_header(options).then_some(&table.columns).into_iter().chain(&table.rows);
    match way.unwrap_or("write_record") {
        "write_record" => lines.try_for_each(|row| writer.write_record(row))?,
        "write_byte_record" => {
            lines.try_for_each(|row| writer.write_byte_record(&ByteRecord::from_iter(row)))?
        }
        "write_field" => lines.try_for_each(|row| {
            row.iter().try_for_each(|field| writer.write_field(field))?;
            writer.write_record(None::<&[u8]>)
        })?,
        "serialize" => lines.try_for_each(|row| writer.serialize(records::cells(row)))?,
        "struct" => {
            let names = records::field_names(&table.columns)?;
            table.rows.iter().try_for_each(|row| writer.serialize(Struct(&names, row)))?
        }
        _ => return unsupported("no such way"),
    }
    Ok(writer.into_inner()?)
}

pub fn write_typed(options: &Value, table: &Table<Cell>) -> Result<Vec<u8>, Failure> {
    let mut writer = writer(options);
    if has_header(options) {
        writer.write_record(&table.columns)?;
    }
    for row in &table.rows {
        writer.serialize(row)?;
    }
    Ok(writer.into_inner()?)
}

fn reader<File: Read>(options: &Value, file: File) -> Reader<File> {
    builders::reader(options).builder.from_reader(file)
}

fn fields(record: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Row {
    record.into_iter().map(|field| field.as_ref().into()).collect()
}

fn collect<Record>(
    records: impl Iterator<Item = csv::Result<Record>>,
    row: impl Fn(Record) -> Row,
) -> csv::Result<Vec<Row>> {
    records.map(|record| record.map(&row)).collect()
}

fn is_text(mut file: impl Read) -> bool {
    file.read_to_string(&mut String::new()).is_ok()
}

pub fn read(options: &Value, way: Option<&str>, file: impl Read + Seek + Clone) -> Result<Table, Failure> {
    let way = way.unwrap_or("byte_records");
    let mut first = reader(options, file.clone());
    let columns = if first.has_headers() { fields(first.byte_headers()?) } else { Row::new() };
    let bytes = |record: ByteRecord| fields(&record);
    let rows = match way {
        "byte_records" => collect(first.byte_records(), bytes)?,
        // A second reader goes on from where the first row ended.
        "seek" => {
            let mut rows = collect(first.byte_records().take(1), bytes)?;
            let mut second = reader(options, file);
            second.seek(first.position().clone())?;
            rows.extend(collect(second.byte_records(), bytes)?);
            rows
        }
        "map" | "flatten" if !first.has_headers() => return unsupported("a map needs a header"),
        _ if !is_text(file) => return unsupported("a String holds only UTF-8"),
        "records" => collect(first.records(), |record| fields(&record))?,
        "deserialize" => collect(first.deserialize(), |record: Vec<String>| fields(record))?,
        "map" => collect(first.deserialize(), |Entries(values)| fields(values))?,
        "flatten" => collect(first.deserialize(), |record: Flattened| fields(record.rest.0))?,
        _ => return unsupported("no such way"),
    };
    Ok(Table { columns, rows })
}

/// With no schema, the library guesses each field's type.
pub fn read_typed(
    options: &Value,
    file: impl Read + Seek + Clone,
    schema: Option<&[&str]>,
) -> Result<Table<Cell>, Failure> {
    let Table { columns, rows } = read(options, None, file)?;
    let typed = |row: Row| {
        let width = schema.map_or(row.len(), <[_]>::len);
        (0..width).map(|i| cells::deserialize(row.get(i), schema.map(|types| types[i]))).collect()
    };
    Ok(Table { columns, rows: rows.into_iter().map(typed).collect::<Result<_, _>>()? })
}
