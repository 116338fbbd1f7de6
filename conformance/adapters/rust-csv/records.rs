//! Whole rows through serde, as a user's own structs and maps would go.

use crate::{Cell, Failure, Row};
use serde::de::{Deserializer, MapAccess, Visitor};
use serde::ser::{SerializeStruct, Serializer};
use serde::{Deserialize, Serialize};
use std::fmt;

pub fn cells(row: &Row) -> Vec<Cell> {
    let cell = |field: &Vec<u8>| {
        String::from_utf8(field.clone()).map_or_else(|error| Cell::Binary(error.into_bytes()), Cell::String)
    };
    row.iter().map(cell).collect()
}

/// Serde wants the names of a struct's fields to live for ever, so these are leaked.
pub fn field_names(columns: &Row) -> Result<Vec<&'static str>, Failure> {
    let leak = |name: &Vec<u8>| match String::from_utf8(name.clone()) {
        Ok(name) => Ok(&*name.leak()),
        Err(_) => Err(Failure::Unsupported("a field's name must be UTF-8".into())),
    };
    columns.iter().map(leak).collect()
}

/// A row as a struct with these names, from which the library writes the header.
pub struct Struct<'a>(pub &'a [&'static str], pub &'a Row);

impl Serialize for Struct<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Row", self.0.len())?;
        for (name, cell) in self.0.iter().zip(cells(self.1)) {
            fields.serialize_field(name, &cell)?;
        }
        fields.end()
    }
}

/// The values of a map of strings. A `HashMap` would itself lose their order, and repeated names.
pub struct Entries(pub Vec<String>);

#[derive(Deserialize)]
pub struct Flattened {
    #[serde(flatten)]
    pub rest: Entries,
}

impl<'de> Deserialize<'de> for Entries {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Entries, D::Error> {
        deserializer.deserialize_map(Entries(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Entries {
    type Value = Entries;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a map of strings")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Entries, M::Error> {
        while let Some((_, value)) = map.next_entry::<String, String>()? {
            self.0.push(value);
        }
        Ok(self)
    }
}
