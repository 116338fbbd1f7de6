//! The protocol loop. An adapter is a module with `hello`, `write` and `read`.

mod adapter;

use base64::prelude::{Engine, BASE64_STANDARD};
use serde_json::{json, Value};
use std::error::Error;
use std::io::{self, BufRead, Read, Write};

type Row = Vec<Vec<u8>>;

/// `columns` is empty if the library took no names from the file.
struct Table {
    columns: Row,
    rows: Vec<Row>,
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
struct Chunks<'a, Sizes> {
    file: &'a [u8],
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

fn write(request: &Value) -> Result<Value, Failure> {
    let columns = decode_row(&request["columns"])?;
    let rows = list(&request["rows"]).iter().map(decode_row).collect::<Result<_, _>>()?;
    Ok(json!({"file": encode(adapter::write(&request["options"], &Table { columns, rows })?)}))
}

fn read(request: &Value) -> Result<Value, Failure> {
    let file = decode(&request["file"])?;
    let sizes = list(&request["chunks"]).iter().cycle().map(|size| {
        size.as_u64().filter(|&size| size > 0).expect("bad request: chunks must be positive") as usize
    });
    let table = adapter::read(&request["options"], Chunks { file: &file, sizes, left: 0 })?;
    let mut reply = json!({});
    reply["rows"] = table.rows.into_iter().map(encode_row).collect();
    if !table.columns.is_empty() {
        reply["columns"] = encode_row(table.columns);
    }
    Ok(reply)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut replies = io::BufWriter::new(io::stdout().lock());
    for line in io::stdin().lock().lines() {
        let request: Value = serde_json::from_str(&line?)?;
        let result = match request["op"].as_str() {
            Some("hello") => Ok(hello()),
            Some("write") => write(&request),
            Some("read") => read(&request),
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
