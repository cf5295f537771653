//! The JSON of an answer, with the escapes that `support/helper.h` asks for.

use std::fmt::{self, Display, Formatter, Write};

pub enum Json {
    Null,
    Flag(bool),
    Number(usize),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(&'static str, Json)>),
}

impl Json {
    pub fn text(value: impl ToString) -> Self {
        Self::Text(value.to_string())
    }

    pub fn list(items: impl IntoIterator<Item = Json>) -> Self {
        Self::List(items.into_iter().collect())
    }

    pub fn object(members: impl IntoIterator<Item = (&'static str, Json)>) -> Self {
        Self::Object(members.into_iter().collect())
    }
}

fn write_text(text: &str, out: &mut Formatter) -> fmt::Result {
    out.write_char('"')?;
    for character in text.chars() {
        match character {
            '%' | '\0' => write!(out, "%{:02X}", character as u32)?,
            '"' | '\\' | '\u{1}'..='\u{1f}' => write!(out, "\\u{:04x}", character as u32)?,
            _ => out.write_char(character)?,
        }
    }
    out.write_char('"')
}

impl Display for Json {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Null => out.write_str("null"),
            Self::Flag(value) => value.fmt(out),
            Self::Number(value) => value.fmt(out),
            Self::Text(text) => write_text(text, out),
            Self::List(items) => {
                let items: Vec<_> = items.iter().map(Json::to_string).collect();
                write!(out, "[{}]", items.join(","))
            }
            Self::Object(members) => {
                let members: Vec<_> = members.iter().map(|(key, value)| format!("\"{key}\":{value}")).collect();
                write!(out, "{{{}}}", members.join(","))
            }
        }
    }
}
