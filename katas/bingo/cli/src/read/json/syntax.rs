//! Opening JSON one level at a time, and mending what programs and pages add to it.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

pub type Entries<'a> = Vec<(String, &'a RawValue)>;

/// The text as plain JSON, if it is JSON or sets out to be. A line such as `[7] 18 36` does not.
pub fn strict(text: &str) -> Option<Cow<'_, str>> {
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !is_remark(line))?;
    if !first.starts_with(['{', '[']) {
        return None;
    } else if documents(text).is_ok() {
        return Some(text.into());
    }
    let mended = mended(text);
    let opens_more = first.starts_with('{')
        || first[1..].trim_start().chars().next().is_none_or(|c| "[{".contains(c));
    (opens_more || documents(&mended).is_ok()).then_some(mended.into())
}

fn is_remark(text: &str) -> bool {
    text.starts_with("//") || text.starts_with("```")
}

/// Without comments, code fences and trailing commas, and with Python's gaps as `null`. Lines stay put.
fn mended(mut rest: &str) -> String {
    let mut json = String::with_capacity(rest.len());
    let (mut in_string, mut is_escaped, mut comma) = (false, false, None);
    while let Some(c) = rest.chars().next() {
        if in_string {
            (in_string, is_escaped) = (c != '"' || is_escaped, c == '\\' && !is_escaped);
        } else if is_remark(rest) {
            rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
            continue;
        } else if let Some(after) = rest.strip_prefix("NaN").or_else(|| rest.strip_prefix("None")) {
            (rest, comma) = (after, None);
            json.push_str("null");
            continue;
        } else if !c.is_whitespace() {
            if let (']' | '}', Some(comma)) = (c, comma) {
                json.replace_range(comma..=comma, " ");
            }
            (in_string, comma) = (c == '"', (c == ',').then_some(json.len()));
        }
        json.push(c);
        rest = &rest[c.len_utf8()..];
    }
    json
}

pub fn get<'a>(entries: &Entries<'a>, wanted: &str) -> Option<&'a RawValue> {
    entries.iter().find(|(key, _)| key.eq_ignore_ascii_case(wanted)).map(|&(_, value)| value)
}

pub fn documents(text: &str) -> serde_json::Result<Vec<&RawValue>> {
    serde_json::Deserializer::from_str(text).into_iter().collect()
}

pub fn array(value: &RawValue) -> Option<Vec<&RawValue>> {
    value.get().starts_with('[').then(|| serde_json::from_str(value.get()).ok())?
}

/// An object's entries in the file's order, even those with the same key.
pub fn object(value: &RawValue) -> Option<Entries<'_>> {
    struct InOrder;

    impl<'a> Visitor<'a> for InOrder {
        type Value = Entries<'a>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<Map: MapAccess<'a>>(self, mut map: Map) -> Result<Self::Value, Map::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }

    value
        .get()
        .starts_with('{')
        .then(|| serde_json::Deserializer::from_str(value.get()).deserialize_map(InOrder).ok())?
}
