//! The adapter's calls, as source.

pub use super::builders::has_header;
use super::{builders, records, unsupported};
use crate::literals::Field;
use crate::script::{Read, Types, Write};
use crate::Failure;

pub const DEFINITIONS: &[(&str, &str)] = &[
    (
        "Values",
        r#"struct Values(Vec<String>); // A HashMap would lose their order, and repeated names.
impl<'de> serde::Deserialize<'de> for Values {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> { from.deserialize_map(Values(vec![])) }
}
impl<'de> serde::de::Visitor<'de> for Values {
    type Value = Self;
    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { f.write_str("a map of strings") }
    fn visit_map<M: serde::de::MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some((_, value)) = map.next_entry::<String, _>()? { self.0.push(value); } Ok(self) }
}"#,
    ),
    ("Flattened", "#[derive(serde::Deserialize)] struct Flattened<T> { #[serde(flatten)] rest: T }"),
    (
        "Guess",
        r#"struct Guess(Vec<u8>); // The text of whatever the library guesses.
impl<'de> serde::Deserialize<'de> for Guess {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> { from.deserialize_any(Guess(vec![])) }
}
macro_rules! as_text { ($($f:ident $t:ty),*) => { $(fn $f<E>(self, v: $t) -> Result<Self, E> { Ok(Guess(v.to_string().into())) })* } }
impl serde::de::Visitor<'_> for Guess {
    type Value = Self;
    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { f.write_str("any field") }
    fn visit_bytes<E>(self, v: &[u8]) -> Result<Self, E> { Ok(Guess(v.into())) }
    as_text!(visit_str &str, visit_bool bool, visit_i64 i64, visit_u64 u64, visit_i128 i128, visit_u128 u128, visit_f64 f64);
}"#,
    ),
];

fn structs(step: &Write, wrap: impl Fn(String) -> String) -> Result<Vec<String>, Failure> {
    let names = records::field_names(&step.columns)?;
    let fields = |spell: &dyn Fn(usize, &str) -> String| {
        Vec::from_iter(names.iter().enumerate().map(|(i, name)| spell(i, name))).join(", ")
    };
    let declared = fields(&|i, name| format!("#[serde(rename = \"{}\")] f{i}: T", name.escape_default()));
    let filled = fields(&|i, _| format!("f{i}: {}", wrap(format!("row[{i}]"))));
    Ok(vec![
        format!("#[derive(serde::Serialize)] struct Row<T> {{ {declared} }}"),
        format!("for row in &rows {{ writer.serialize(Row {{ {filled} }})?; }}"),
    ])
}

pub fn write(step: &Write) -> Result<Vec<String>, Failure> {
    let header = has_header(step.options);
    let lines = if header { "[&columns].into_iter().chain(&rows)" } else { "&rows" };
    let each_line = |body: &str| vec![format!("for row in {lines} {{ {body} }}")];
    let is_bytes = step.field == Some(Field::Bytes);
    let calls = match step.way.unwrap_or("write_record") {
        _ if step.field.is_none() => {
            let names = header.then_some("writer.write_record(&columns)?;");
            names
                .into_iter()
                .chain(["for row in &rows { writer.serialize(row)?; }"])
                .map(String::from)
                .collect()
        }
        "write_record" => each_line("writer.write_record(row)?;"),
        "write_byte_record" => each_line("writer.write_byte_record(&csv::ByteRecord::from_iter(row))?;"),
        "write_field" => {
            each_line("for field in row { writer.write_field(field)?; } writer.write_record(None::<&[u8]>)?;")
        }
        "serialize" if is_bytes => {
            each_line("writer.serialize(Vec::from_iter(row.iter().copied().map(Bytes)))?;")
        }
        "serialize" => each_line("writer.serialize(row)?;"),
        "struct" => structs(step, |field| if is_bytes { format!("Bytes({field})") } else { field })?,
        _ => return unsupported("no such way"),
    };
    let start = format!("let mut writer = {}.from_writer(vec![]);", builders::writer(step.options).source);
    Ok([vec![start], calls, vec!["let file = writer.into_inner()?;".into()]].concat())
}

fn reader(name: &str, step: &Read) -> String {
    format!("let mut {name} = {}.from_reader({});", builders::reader(step.options).source, step.file)
}

/// The fields of a `ByteRecord`, each through serde.
fn typed_fields(types: &[&str]) -> String {
    let field = |(i, name): (usize, &&str)| {
        let alone = format!("csv::ByteRecord::from_iter(record.get({i}))");
        match *name {
            "Bytes" => format!("{alone}.deserialize::<&[u8]>(None)?.to_vec()"),
            "&str" => format!("{alone}.deserialize::<String>(None)?.into_bytes()"),
            _ => format!("format!(\"{{:?}}\", {alone}.deserialize::<{name}>(None)?).into_bytes()"),
        }
    };
    format!("[{}]", Vec::from_iter(types.iter().enumerate().map(field)).join(", "))
}

/// The method that gives a way's records, and the fields of its `record`.
fn records_of(way: Option<&str>) -> Result<(&'static str, &'static str), Failure> {
    Ok(match way.unwrap_or("byte_records") {
        "byte_records" | "seek" => ("byte_records()", "&record?"),
        "records" => ("records()", "&record?"),
        "deserialize" => ("deserialize::<Vec<String>>()", "record?"),
        "map" => ("deserialize::<Values>()", "record?.0"),
        "flatten" => ("deserialize::<Flattened<Values>>()", "record?.rest.0"),
        _ => return unsupported("no such way"),
    })
}

pub fn read(step: &Read) -> Result<Vec<String>, Failure> {
    let names = if step.with_names && has_header(step.options) { "show(reader.byte_headers()?)" } else { "" };
    let mut statements = vec![reader("reader", step), format!("let mut got = vec![{names}];")];
    let (method, fields) = records_of(step.way)?;
    let each = |records: &str, body: &str| format!("for record in {records} {{ {body} }}");
    let (records, push) = (format!("reader.{method}"), |fields: &str| format!("got.push(show({fields}));"));
    match &step.types {
        Types::Given(types) => {
            statements.push(each(&records, &format!("let record = record?; {}", push(&typed_fields(types)))))
        }
        Types::Guessed => statements.push(each(
            &records,
            &push("record?.deserialize::<Vec<Guess>>(None)?.into_iter().map(|guess| guess.0)"),
        )),
        Types::Text if step.way == Some("seek") => statements.extend([
            each(&format!("{records}.take(1)"), &push(fields)),
            reader("second", step),
            "second.seek(reader.position().clone())?;".into(),
            each(&format!("second.{method}"), &push(fields)),
        ]),
        Types::Text => statements.push(each(&records, &push(fields))),
    }
    Ok(statements)
}

/// A read of `table.csv` into `rows`. `Schema` and `UntaggedEnum` stand for the user's own types.
pub fn bare_read(step: &Read) -> Result<Vec<String>, Failure> {
    let rows = match step.types {
        Types::Text => records_of(step.way)?.0,
        Types::Guessed => "byte_records().map(|record| record?.deserialize::<Vec<UntaggedEnum>>(None))",
        Types::Given(_) => "byte_records().map(|record| record?.deserialize::<Schema>(None))",
    };
    Ok(vec![
        format!("let mut reader = {}.from_path(\"table.csv\")?;", builders::reader(step.options).source),
        format!("let rows = reader.{rows}.collect::<Result<Vec<_>, _>>()?;"),
    ])
}
