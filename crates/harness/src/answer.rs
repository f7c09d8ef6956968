//! Reading a driver's answer, one field at a time.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::verdict::EXCEPTION;

const FORMS: &str = r#"an answer is one of {"ok": {…}}, {"error": "CODE"} and {"todo": true}"#;

/// A driver's answer to one request.
///
/// A field is read only when a check asks for it, so a step never judges what a later step brings.
#[derive(Debug)]
pub struct Answer<'a> {
    text: &'a str,
    body: Body<'a>,
}

#[derive(Debug)]
enum Body<'a> {
    /// The whole result, and its fields if it is an object.
    Ok(&'a RawValue, Option<BTreeMap<String, &'a RawValue>>),
    Error(String),
    Todo,
    /// The driver caught it and went on. It is never the right answer.
    Exception(String),
    Nonsense(String),
}

/// Why a check did not pass. The text says what the driver answered.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Miss {
    /// The driver does not have the operation or the field yet.
    NotYet(String),
    /// The answer is wrong.
    Wrong(String),
}

/// Passes if the condition holds.
///
/// # Errors
///
/// [`Miss::Wrong`] otherwise, with the text from `actual`.
pub fn require(condition: bool, actual: impl FnOnce() -> String) -> Result<(), Miss> {
    if condition { Ok(()) } else { Err(Miss::Wrong(actual())) }
}

impl<'a> Answer<'a> {
    pub(crate) fn parse(text: &'a str) -> Self {
        #[derive(Deserialize)]
        struct Envelope<'a> {
            #[serde(borrow, default, deserialize_with = "even_if_null")]
            ok: Option<&'a RawValue>,
            error: Option<String>,
            todo: Option<bool>,
            exception: Option<String>,
        }

        let envelope = text.trim_start().starts_with('{').then(|| serde_json::from_str(text));
        let body = match envelope {
            Some(Ok(Envelope { ok: None, error: None, exception: Some(text), .. })) => {
                Body::Exception(text)
            }
            Some(Ok(Envelope {
                ok: Some(result), error: None, todo: None | Some(false), ..
            })) => Body::Ok(result, serde_json::from_str(result.get()).ok()),
            Some(Ok(Envelope {
                ok: None, error: Some(code), todo: None | Some(false), ..
            })) => Body::Error(code),
            Some(Ok(Envelope { ok: None, error: None, todo: Some(true), .. })) => Body::Todo,
            Some(Err(error)) if !error.is_data() => {
                Body::Nonsense(format!("it is not JSON: {error}"))
            }
            _ => Body::Nonsense(FORMS.to_owned()),
        };
        Self { text, body }
    }

    /// A field of an `ok` answer.
    ///
    /// # Errors
    ///
    /// [`Miss::NotYet`] for `todo` or a field that is left out, and [`Miss::Wrong`] for an error,
    /// nonsense or a field of the wrong shape.
    pub fn field<T: DeserializeOwned>(&self, name: &str) -> Result<T, Miss> {
        let Body::Ok(_, fields) = &self.body else { return Err(self.miss()) };
        let Some(fields) = fields else { return Err(self.unreadable(FORMS)) };
        let json = fields
            .get(name)
            .ok_or_else(|| Miss::NotYet(format!("the answer has no \"{name}\" yet")))?
            .get();
        serde_json::from_str(json)
            .or_else(|_| {
                serde_json::from_str(json).map(with_whole_numbers).and_then(serde_json::from_value)
            })
            .map_err(|error| {
                let json = excerpt(json);
                let error = excerpt(&error.to_string());
                Miss::Wrong(format!("\"{name}\": {json}\nwhich has the wrong shape: {error}"))
            })
    }

    /// Passes if the answer is this error.
    pub(crate) fn is_error(&self, code: &str) -> Result<(), Miss> {
        match &self.body {
            Body::Error(actual) if actual == code => Ok(()),
            _ => Err(self.miss()),
        }
    }

    /// The whole result of an `ok` answer, as JSON.
    pub(crate) fn result(&self) -> Result<&'a str, Miss> {
        match self.body {
            Body::Ok(result, _) => Ok(result.get()),
            _ => Err(self.miss()),
        }
    }

    /// Passes if the answer is an error, whatever its text.
    pub(crate) fn is_any_error(&self) -> Result<(), Miss> {
        match self.body {
            Body::Error(_) => Ok(()),
            Body::Ok(result, _) => {
                Err(Miss::Wrong(format!("no error, but {}", excerpt(result.get()))))
            }
            _ => Err(self.miss()),
        }
    }

    fn unreadable(&self, why: &str) -> Miss {
        Miss::Wrong(format!("{}\nwhich cannot be read: {why}", excerpt(self.text)))
    }

    /// This answer, as the wrong kind of answer.
    fn miss(&self) -> Miss {
        match &self.body {
            Body::Todo => Miss::NotYet("the driver does not have this operation yet".to_owned()),
            Body::Ok(..) => Miss::Wrong("no error".to_owned()),
            Body::Error(code) => Miss::Wrong(format!("the error \"{}\"", excerpt(code))),
            Body::Exception(text) => {
                let lines: Vec<String> = text.lines().take(6).map(excerpt).collect();
                Miss::Wrong(format!("{EXCEPTION}{}", lines.join("\n")))
            }
            Body::Nonsense(why) => self.unreadable(why),
        }
    }
}

fn even_if_null<'de, D: Deserializer<'de>>(json: D) -> Result<Option<&'de RawValue>, D::Error> {
    Deserialize::deserialize(json).map(Some)
}

/// An error code as it is written on the wire.
pub(crate) fn code_text(code: &impl Serialize) -> String {
    let json = serde_json::to_value(code).ok();
    json.as_ref().and_then(Value::as_str).expect("an error code is a string").to_owned()
}

/// Turns `5.0` into `5`. JSON has one kind of number, and some languages write every one that way.
fn with_whole_numbers(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(with_whole_numbers).collect(),
        Value::Object(fields) => {
            fields.into_iter().map(|(key, value)| (key, with_whole_numbers(value))).collect()
        }
        Value::Number(ref number) => {
            let whole = number.as_f64().and_then(|number| number.to_string().parse::<i64>().ok());
            whole.map_or(value, Value::from)
        }
        other => other,
    }
}

/// The start of a text that may be very long.
pub(crate) fn excerpt(text: &str) -> String {
    const MOST_CHARS: usize = 200;
    match text.char_indices().nth(MOST_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
