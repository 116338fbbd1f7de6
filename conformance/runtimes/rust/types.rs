//! Rust's values, as the protocol's types and canonical text.

use crate::Failure;
use std::str::FromStr;

pub enum Cell {
    String(String),
    Binary(Vec<u8>),
    Bool(bool),
    Int32(i32),
    Int64(i64),
    Uint64(u64),
    Float32(f32),
    Float64(f64),
    /// The text of a value that has none of the protocol's types.
    Other(String),
}

fn parse<T: FromStr>(text: &[u8]) -> Option<T> {
    std::str::from_utf8(text).ok()?.parse().ok()
}

impl Cell {
    pub fn parse(type_name: &str, text: Vec<u8>) -> Result<Cell, Failure> {
        match type_name {
            "string" => parse(&text).map(Cell::String),
            "binary" => Some(Cell::Binary(text)),
            "bool" => parse(&text).map(Cell::Bool),
            "int32" => parse(&text).map(Cell::Int32),
            "int64" => parse(&text).map(Cell::Int64),
            "uint64" => parse(&text).map(Cell::Uint64),
            "float32" => parse(&text).map(Cell::Float32),
            "float64" => parse(&text).map(Cell::Float64),
            _ => None,
        }
        .ok_or_else(|| Failure::Unsupported(format!("Rust cannot hold this {type_name}")))
    }

    pub fn into_text(self) -> Vec<u8> {
        match self {
            Cell::String(text) | Cell::Other(text) => text.into(),
            Cell::Binary(bytes) => bytes,
            Cell::Bool(value) => value.to_string().into(),
            Cell::Int32(value) => value.to_string().into(),
            Cell::Int64(value) => value.to_string().into(),
            Cell::Uint64(value) => value.to_string().into(),
            Cell::Float32(value) => format!("{value:?}").into(),
            Cell::Float64(value) => format!("{value:?}").into(),
        }
    }

    pub fn type_name(&self) -> &'static str {
        match self {
            Cell::String(_) => "string",
            Cell::Binary(_) => "binary",
            Cell::Bool(_) => "bool",
            Cell::Int32(_) => "int32",
            Cell::Int64(_) => "int64",
            Cell::Uint64(_) => "uint64",
            Cell::Float32(_) => "float32",
            Cell::Float64(_) => "float64",
            Cell::Other(_) => "other",
        }
    }
}

/// The type that a column's values share, or `other`.
pub fn shared_type(rows: &[Vec<Cell>], column: usize) -> &'static str {
    let types = rows.iter().filter_map(|row| row.get(column)).map(Cell::type_name);
    types.reduce(|shared, next| if shared == next { shared } else { "other" }).unwrap_or("string")
}
