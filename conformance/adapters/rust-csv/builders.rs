//! Options as calls of the library's builders. Each call is made, and spelt for scripts.

use crate::literals::Argument;
use csv::{QuoteStyle, ReaderBuilder, Terminator, Trim, WriterBuilder};
use serde_json::Value;

pub struct Configured<Builder> {
    pub builder: Builder,
    /// An expression that gives the same builder.
    pub source: String,
}

/// Older writers have no `comment` method. Where there is one, it wins over this.
#[allow(dead_code)]
trait WithoutComments {
    fn comment(&mut self, _: Option<u8>) -> Missing {
        Missing
    }
}
impl WithoutComments for WriterBuilder {}

#[allow(dead_code)]
struct Missing;

/// Tells a method of the library from a stand-in, by what it returns.
trait Method: Sized {
    fn exists(self) -> bool;
}

impl<Builder> Method for &mut Builder {
    fn exists(self) -> bool {
        true
    }
}

impl Method for Missing {
    fn exists(self) -> bool {
        false
    }
}

/// Calls a method with the value of an `Option`, if it has one.
macro_rules! set {
    ($configured:ident.$method:ident($value:expr)) => {
        if let Some(value) = $value {
            if $configured.builder.$method(value).exists() {
                $configured.source += &format!(".{}({})", stringify!($method), value.source());
            }
        }
    };
}

impl Argument for Terminator {
    fn source(&self) -> String {
        match self {
            Terminator::Any(byte) => format!("csv::Terminator::Any({})", byte.source()),
            other => format!("csv::Terminator::{other:?}"),
        }
    }
}

impl Argument for QuoteStyle {
    fn source(&self) -> String {
        format!("csv::QuoteStyle::{self:?}")
    }
}

impl Argument for Trim {
    fn source(&self) -> String {
        format!("csv::Trim::{self:?}")
    }
}

fn byte(option: &Value) -> Option<u8> {
    option.as_str()?.bytes().next()
}

/// The escape, unless quotes are doubled.
fn escape(options: &Value) -> Option<u8> {
    byte(&options["escape"]).filter(|&escape| escape != byte(&options["quote"]).unwrap_or(b'"'))
}

fn terminator(options: &Value) -> Option<Terminator> {
    if options["newline"] == "\r\n" {
        return Some(Terminator::CRLF);
    }
    byte(&options["newline"]).map(Terminator::Any)
}

pub fn has_header(options: &Value) -> bool {
    options["header"] != false
}

/// A builder with what the two kinds spell alike.
macro_rules! configured {
    ($builder:ident, $options:ident) => {{
        let source = concat!("csv::", stringify!($builder), "::new()").into();
        let mut it = Configured { builder: $builder::new(), source };
        set!(it.delimiter(byte(&$options["delimiter"])));
        set!(it.quote(byte(&$options["quote"])));
        set!(it.terminator(terminator($options)));
        set!(it.buffer_capacity($options["buffer_capacity"].as_u64().map(|size| size as usize)));
        set!(it.double_quote(escape($options).and(Some(false))));
        set!(it.comment(byte(&$options["comment"]).map(Some)));
        set!(it.has_headers((!has_header($options)).then_some(false)));
        it
    }};
}

pub fn writer(options: &Value) -> Configured<WriterBuilder> {
    let style = match (options["quoting"].as_str(), options["quote_style"].as_str()) {
        (Some("all"), _) => Some(QuoteStyle::Always),
        (Some("none"), _) => Some(QuoteStyle::Never),
        (_, Some("NonNumeric")) => Some(QuoteStyle::NonNumeric),
        _ => None,
    };
    let mut it = configured!(WriterBuilder, options);
    set!(it.escape(escape(options)));
    set!(it.quote_style(style));
    it
}

pub fn reader(options: &Value) -> Configured<ReaderBuilder> {
    let trim = match &options["trim"] {
        trim if trim == true => Some(Trim::All),
        trim if trim == "Headers" => Some(Trim::Headers),
        trim if trim == "Fields" => Some(Trim::Fields),
        _ => None,
    };
    let mut it = configured!(ReaderBuilder, options);
    set!(it.escape(escape(options).map(Some)));
    set!(it.quoting((options["quoting"] == "none").then_some(false)));
    set!(it.flexible((options["flexible"] == true).then_some(true)));
    set!(it.trim(trim));
    it
}
