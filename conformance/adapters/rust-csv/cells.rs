//! Cells through serde, as the fields of a user's own record type would go.

use crate::{Cell, Failure};
use csv::ByteRecord;
use serde::de::{Deserialize, Deserializer, Error, Visitor};
use serde::{Serialize, Serializer};
use std::fmt;

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Cell::String(text) | Cell::Other(text) => text.serialize(serializer),
            Cell::Binary(bytes) => serializer.serialize_bytes(bytes),
            Cell::Bool(value) => value.serialize(serializer),
            Cell::Int32(value) => value.serialize(serializer),
            Cell::Int64(value) => value.serialize(serializer),
            Cell::Uint64(value) => value.serialize(serializer),
            Cell::Float32(value) => value.serialize(serializer),
            Cell::Float64(value) => value.serialize(serializer),
        }
    }
}

/// A record's type must be known when it is compiled, so each field goes as a record of its own.
/// If the field is missing, the library refuses. If the type is, it guesses.
pub fn deserialize(field: Option<&Vec<u8>>, type_name: Option<&str>) -> Result<Cell, Failure> {
    let record = ByteRecord::from_iter(field);
    Ok(match type_name {
        None => record.deserialize(None)?,
        Some("string") => Cell::String(record.deserialize(None)?),
        Some("binary") => Cell::Binary(record.deserialize::<&[u8]>(None)?.into()),
        Some("bool") => Cell::Bool(record.deserialize(None)?),
        Some("int32") => Cell::Int32(record.deserialize(None)?),
        Some("int64") => Cell::Int64(record.deserialize(None)?),
        Some("uint64") => Cell::Uint64(record.deserialize(None)?),
        Some("float32") => Cell::Float32(record.deserialize(None)?),
        Some("float64") => Cell::Float64(record.deserialize(None)?),
        Some(other) => return Err(Failure::Unsupported(format!("no type {other}"))),
    })
}

/// Takes whatever the library guesses, as `#[serde(flatten)]` and untagged enums do.
impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Cell, D::Error> {
        deserializer.deserialize_any(AnyCell)
    }
}

struct AnyCell;

macro_rules! visit {
    ($method:ident, $type:ty, $cell:expr) => {
        fn $method<E: Error>(self, value: $type) -> Result<Cell, E> {
            Ok($cell(value))
        }
    };
}

impl Visitor<'_> for AnyCell {
    type Value = Cell;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any field")
    }

    visit!(visit_str, &str, |text: &str| Cell::String(text.into()));
    visit!(visit_bytes, &[u8], |bytes: &[u8]| Cell::Binary(bytes.into()));
    visit!(visit_bool, bool, Cell::Bool);
    visit!(visit_i64, i64, Cell::Int64);
    visit!(visit_u64, u64, Cell::Uint64);
    visit!(visit_i128, i128, |number: i128| Cell::Other(number.to_string()));
    visit!(visit_u128, u128, |number: u128| Cell::Other(number.to_string()));
    visit!(visit_f64, f64, Cell::Float64);
}
