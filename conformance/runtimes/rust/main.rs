//! The protocol loop. An adapter is a module with `hello`, `write`, `read`, `write_typed` and `read_typed`,
//! and the `calls` that `script` asks for.

mod adapter;
mod literals;
mod script;
mod types;

use base64::prelude::{Engine, BASE64_STANDARD};
use serde_json::{json, Value};
use std::error::Error;
use std::io::{self, BufRead, Cursor, Read, Seek, SeekFrom, Write};
use types::{shared_type, Cell};

type Row = Vec<Vec<u8>>;

/// `columns` is empty if the library took no names from the file.
struct Table<Field = Vec<u8>> {
    columns: Row,
    rows: Vec<Vec<Field>>,
}

enum Failure {
    /// The library refused.
    Refused(String),
    /// Its API cannot express the request.
    Unsupported(String),
}

impl<E: Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Failure::Refused(error.to_string())
    }
}

/// Hands out a file in pieces of the given sizes.
#[derive(Clone)]
struct Chunks<'a, Sizes> {
    file: Cursor<&'a [u8]>,
    sizes: Sizes,
    left: usize,
}

impl<Sizes: Iterator<Item = usize>> Read for Chunks<'_, Sizes> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.left == 0 {
            self.left = self.sizes.next().unwrap_or(usize::MAX);
        }
        let limit = self.left.min(buffer.len());
        let count = self.file.read(&mut buffer[..limit])?;
        self.left -= count;
        Ok(count)
    }
}

impl<Sizes> Seek for Chunks<'_, Sizes> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn decode(value: &Value) -> Result<Vec<u8>, Failure> {
    match value {
        Value::Null => Err(Failure::Unsupported("the library has no null".into())),
        Value::String(text) => Ok(text.clone().into_bytes()),
        _ => Ok(value["base64"]
            .as_str()
            .and_then(|text| BASE64_STANDARD.decode(text).ok())
            .expect("bad request: bytes must be text or base64")),
    }
}

fn decode_row(row: &Value) -> Result<Row, Failure> {
    list(row).iter().map(decode).collect()
}

fn encode(bytes: Vec<u8>) -> Value {
    match String::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(error) => json!({"base64": BASE64_STANDARD.encode(error.as_bytes())}),
    }
}

fn encode_row(row: Row) -> Value {
    row.into_iter().map(encode).collect()
}

fn hello() -> Value {
    let mut reply = adapter::hello();
    reply["protocol"] = 1.into();
    reply["version"] = include_str!("version.txt").into();
    reply["values"] = "bytes".into();
    reply["nulls"] = false.into();
    reply
}

/// The way that a request names. Types go through the first way only.
fn way<'a>(request: &'a Value, op: &str) -> Result<Option<&'a str>, Failure> {
    match request["way"].as_str() {
        Some(way) if !request["types"].is_null() && adapter::hello()["ways"][op][0] != way => {
            Err(Failure::Unsupported(format!("the way {way} takes no types")))
        }
        way => Ok(way),
    }
}

fn schema(request: &Value) -> Option<Vec<&str>> {
    request["types"].as_array()?.iter().map(Value::as_str).collect()
}

fn typed_rows(request: &Value) -> Result<Vec<Vec<Cell>>, Failure> {
    let types = schema(request).expect("bad request: types must be a list of names");
    let typed =
        |row| types.iter().zip(list(row)).map(|(name, text)| Cell::parse(name, decode(text)?)).collect();
    list(&request["rows"]).iter().map(typed).collect()
}

fn table_reply(table: Table) -> Value {
    let mut reply = json!({});
    reply["rows"] = table.rows.into_iter().map(encode_row).collect();
    if !table.columns.is_empty() {
        reply["columns"] = encode_row(table.columns);
    }
    reply
}

fn typed_reply(Table { columns, rows }: Table<Cell>, schema: Option<Vec<&str>>) -> Value {
    let width = rows.iter().map(Vec::len).fold(columns.len(), usize::max);
    let types = schema.unwrap_or_else(|| (0..width).map(|column| shared_type(&rows, column)).collect());
    let rows = rows.into_iter().map(|row| row.into_iter().map(Cell::into_text).collect()).collect();
    let mut reply = table_reply(Table { columns, rows });
    reply["types"] = types.into();
    reply
}

fn echo(request: &Value) -> Result<Value, Failure> {
    Ok(typed_reply(Table { columns: Row::new(), rows: typed_rows(request)? }, schema(request)))
}

fn write(request: &Value) -> Result<Value, Failure> {
    let way = way(request, "write")?;
    let columns = decode_row(&request["columns"])?;
    let file = if request["types"].is_null() {
        let rows = list(&request["rows"]).iter().map(decode_row).collect::<Result<_, _>>()?;
        adapter::write(&request["options"], way, &Table { columns, rows })?
    } else {
        adapter::write_typed(&request["options"], &Table { columns, rows: typed_rows(request)? })?
    };
    Ok(json!({"file": encode(file)}))
}

fn read(request: &Value) -> Result<Value, Failure> {
    let way = way(request, "read")?;
    let file = decode(&request["file"])?;
    let sizes = list(&request["chunks"]).iter().cycle().map(|size| {
        size.as_u64().filter(|&size| size > 0).expect("bad request: chunks must be positive") as usize
    });
    let file = Chunks { file: Cursor::new(&file), sizes, left: 0 };
    if request["types"].is_null() {
        return Ok(table_reply(adapter::read(&request["options"], way, file)?));
    }
    let schema = schema(request);
    Ok(typed_reply(adapter::read_typed(&request["options"], file, schema.as_deref())?, schema))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut replies = io::BufWriter::new(io::stdout().lock());
    for line in io::stdin().lock().lines() {
        let request: Value = serde_json::from_str(&line?)?;
        let result = match request["op"].as_str() {
            Some("hello") => Ok(hello()),
            Some("write") => write(&request),
            Some("read") => read(&request),
            Some("echo") => echo(&request),
            Some("script") => script::script(&request),
            Some("settings") => script::settings(&request),
            _ => Err(Failure::Unsupported(format!("no operation {}", request["op"]))),
        };
        let reply = result.unwrap_or_else(|failure| match failure {
            Failure::Refused(why) => json!({"error": why}),
            Failure::Unsupported(why) => json!({"unsupported": why}),
        });
        writeln!(replies, "{reply}")?;
        replies.flush()?;
    }
    Ok(())
}
