//! JSON whose numbers keep every digit, however many there are.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::Error as _;
use serde_json::value::RawValue;

const MAX_DEPTH: usize = 100;

/// A JSON value. It displays as JSON on one line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "these are JSON's own kinds of value")]
pub enum Data {
    Null,
    Bool(bool),
    /// As it was written.
    Number(String),
    Text(String),
    List(Vec<Data>),
    /// In the order in which they were written.
    Object(Vec<(String, Data)>),
}

impl Data {
    /// Reads JSON.
    ///
    /// # Errors
    ///
    /// If it is not JSON, or is nested more than 100 deep.
    pub fn parse(json: &str) -> serde_json::Result<Self> {
        Self::from_raw(serde_json::from_str(json)?, 0)
    }

    fn from_raw(raw: &RawValue, depth: usize) -> serde_json::Result<Self> {
        if depth > MAX_DEPTH {
            return Err(serde_json::Error::custom(format!(
                "it is nested more than {MAX_DEPTH} deep"
            )));
        }
        let json = raw.get();
        let inner = |raw| Self::from_raw(raw, depth + 1);
        Ok(match json.as_bytes()[0] {
            b'n' => Self::Null,
            b't' | b'f' => Self::Bool(json == "true"),
            b'"' => Self::Text(serde_json::from_str(json)?),
            b'[' => {
                let items: Vec<&RawValue> = serde_json::from_str(json)?;
                Self::List(items.into_iter().map(inner).collect::<Result<_, _>>()?)
            }
            b'{' => {
                let fields: BTreeMap<String, &RawValue> = serde_json::from_str(json)?;
                let mut fields: Vec<_> = fields.into_iter().collect();
                fields.sort_by_key(|(_, raw)| raw.get().as_ptr());
                let fields = fields.into_iter().map(|(key, raw)| Ok((key, inner(raw)?)));
                Self::Object(fields.collect::<serde_json::Result<_>>()?)
            }
            _ => Self::Number(json.to_owned()),
        })
    }

    /// This value and every value inside it.
    pub fn parts(&self) -> Vec<&Self> {
        let mut parts = vec![self];
        let mut next = 0;
        while let Some(&part) = parts.get(next) {
            match part {
                Self::List(items) => parts.extend(items),
                Self::Object(fields) => parts.extend(fields.iter().map(|(_, value)| value)),
                _ => {}
            }
            next += 1;
        }
        parts
    }
}

impl fmt::Display for Data {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quoted = |text: &str| serde_json::Value::from(text);
        let comma = |index: usize| if index == 0 { "" } else { "," };
        match self {
            Self::Null => f.write_str("null"),
            Self::Bool(value) => write!(f, "{value}"),
            Self::Number(digits) => f.write_str(digits),
            Self::Text(text) => write!(f, "{}", quoted(text)),
            Self::List(items) => {
                f.write_str("[")?;
                for (index, item) in items.iter().enumerate() {
                    write!(f, "{}{item}", comma(index))?;
                }
                f.write_str("]")
            }
            Self::Object(fields) => {
                f.write_str("{")?;
                for (index, (key, value)) in fields.iter().enumerate() {
                    write!(f, "{}{}:{value}", comma(index), quoted(key))?;
                }
                f.write_str("}")
            }
        }
    }
}
