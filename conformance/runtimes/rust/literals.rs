//! Values as Rust source, in ASCII. What repeats is spelt once, with a count.

use crate::{Cell, Row};

const LONG_RUN: usize = 40; // Bytes.
const LONGEST_UNIT: usize = 512;
const MANY_ITEMS: usize = 5;

/// The type of a table's fields.
#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Str,
    Bytes,
}

impl Field {
    pub fn of<'a>(fields: impl IntoIterator<Item = &'a Vec<u8>>) -> Field {
        match fields.into_iter().all(|field| std::str::from_utf8(field).is_ok()) {
            true => Field::Str,
            false => Field::Bytes,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Field::Str => "&str",
            Field::Bytes => "&[u8]",
        }
    }

    /// None if these bytes are no whole `str`.
    fn quoted(self, bytes: &[u8]) -> Option<String> {
        Some(match self {
            Field::Str => format!("\"{}\"", std::str::from_utf8(bytes).ok()?.escape_default()),
            Field::Bytes => format!("b\"{}\".as_slice()", bytes.escape_ascii()),
        })
    }

    /// The size and the source of the longest run of one unit at the start, if it is worth a `repeat`.
    fn run(self, text: &[u8]) -> Option<(usize, String)> {
        let (mut best, mut size) = (None, 1);
        while size <= LONGEST_UNIT.min(text.len()) {
            let count = text.chunks(size).take_while(|unit| *unit == &text[..size]).count();
            if let Some(unit) =
                (count > 2 && count * size >= LONG_RUN).then(|| self.quoted(&text[..size])).flatten()
            {
                size *= count;
                best = Some((size, format!("{unit}.repeat({count})")));
            }
            size += 1;
        }
        best
    }

    /// The same for the names c1 to cN in a file's header.
    fn names(self, text: &[u8]) -> Option<(usize, String)> {
        let rest = text.strip_prefix(b"c1")?;
        let separator = &rest[..rest.windows(2).take(8).position(|pair| pair == b"c2")?];
        let (mut count, mut size) = (1, 2);
        loop {
            let next = [separator, format!("c{}", count + 1).as_bytes()].concat();
            if !text[size..].starts_with(&next) {
                break;
            }
            (count, size) = (count + 1, size + next.len());
        }
        (size >= LONG_RUN)
            .then_some((size, format!("{}.join({})", self.numbered(count), self.quoted(separator)?)))
    }

    fn numbered(self, count: usize) -> String {
        let bytes = if self == Field::Bytes { ".as_bytes()" } else { ".as_ref()" };
        format!(
            "Vec::<{}>::from_iter((1..={count}).map(|i| (&*format!(\"c{{i}}\").leak()){bytes}))",
            self.name()
        )
    }

    /// An expression of this type that lives for ever.
    pub fn literal(self, text: &[u8]) -> String {
        let quoted = |text| self.quoted(text).expect("runs start and end at whole characters");
        let (mut parts, mut plain, mut at) = (Vec::new(), 0, 0);
        while at < text.len() {
            let Some((size, source)) = self.names(&text[at..]).or_else(|| self.run(&text[at..])) else {
                at += 1;
                continue;
            };
            parts.extend((plain < at).then(|| quoted(&text[plain..at])));
            parts.push(format!("&*{source}"));
            at += size;
            plain = at;
        }
        if parts.is_empty() {
            return quoted(text);
        }
        parts.extend((plain < at).then(|| quoted(&text[plain..])));
        match parts.as_slice() {
            [run] => format!("{run}.leak()"),
            _ => format!("&*[{}].concat().leak()", parts.join(", ")),
        }
    }

    pub fn row(self, row: &Row) -> String {
        let count = row.iter().zip(1..).take_while(|(name, i)| **name == format!("c{i}").as_bytes()).count();
        match count == row.len() && count >= MANY_ITEMS {
            true => self.numbered(count),
            false => list(row, |field| self.literal(field)),
        }
    }
}

/// A `Vec`.
pub fn list<Item: PartialEq>(mut items: &[Item], literal: impl Fn(&Item) -> String) -> String {
    let (mut parts, mut plain) = (Vec::new(), Vec::new());
    let take = |plain: &mut Vec<String>| format!("vec![{}]", std::mem::take(plain).join(", "));
    while let Some(first) = items.first() {
        let count = 1 + items[1..].iter().take_while(|&item| item == first).count();
        if count < MANY_ITEMS {
            plain.extend(items[..count].iter().map(&literal));
        } else {
            parts.extend((!plain.is_empty()).then(|| take(&mut plain)));
            parts.push(format!("vec![{}; {count}]", literal(first)));
        }
        items = &items[count..];
    }
    parts.extend((!plain.is_empty() || parts.is_empty()).then(|| take(&mut plain)));
    match parts.len() {
        1 => parts.remove(0),
        _ => format!("[{}].concat()", parts.join(", ")),
    }
}

/// Rust's name for one of the protocol's types. A script that uses `Bytes` defines it.
pub fn rust_type(name: &str) -> &'static str {
    match name {
        "binary" => "Bytes",
        "bool" => "bool",
        "int32" => "i32",
        "int64" => "i64",
        "uint64" => "u64",
        "float32" => "f32",
        "float64" => "f64",
        _ => "&str",
    }
}

pub fn cell(cell: Cell) -> String {
    let name = rust_type(cell.type_name());
    let text = cell.into_text();
    match (name, String::from_utf8_lossy(&text).as_ref()) {
        ("&str", _) => Field::Str.literal(&text),
        ("Bytes", _) => format!("Bytes({})", Field::Bytes.literal(&text)),
        (_, "NaN") => format!("{name}::NAN"),
        (_, "inf") => format!("{name}::INFINITY"),
        (_, "-inf") => format!("{name}::NEG_INFINITY"),
        (_, plain) => plain.into(),
    }
}

/// A tuple. Serde and `Clone` take only short ones, so a long one is nested.
pub fn tuple(items: &[String]) -> String {
    const LONGEST: usize = 12;
    match items {
        [item] => format!("({item},)"),
        _ if items.len() <= LONGEST => format!("({})", items.join(", ")),
        _ => tuple(&Vec::from_iter(items.chunks(LONGEST).map(tuple))),
    }
}

/// The argument of a builder's method.
pub trait Argument {
    fn source(&self) -> String;
}

impl Argument for u8 {
    fn source(&self) -> String {
        format!("b'{}'", self.escape_ascii())
    }
}

impl Argument for bool {
    fn source(&self) -> String {
        self.to_string()
    }
}

impl Argument for usize {
    fn source(&self) -> String {
        self.to_string()
    }
}

impl<T: Argument> Argument for Option<T> {
    fn source(&self) -> String {
        self.as_ref().map_or("None".into(), |value| format!("Some({})", value.source()))
    }
}
