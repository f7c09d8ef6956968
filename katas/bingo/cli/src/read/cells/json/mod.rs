//! Cards and calls as JSON.

mod syntax;
mod values;
mod walk;

use anyhow::{Result, ensure};
use serde::Deserialize;
use serde_json::value::RawValue;

pub use self::syntax::plain;
use self::syntax::{array, documents, get, object};
use self::values::Values;
pub use self::walk::read;
use super::field::Field;
use crate::deck_form::VERSION;
use crate::read::limits::LONGEST_SIDE;

/// The variant's name, if `bingo cards` wrote this.
pub fn dealt_for(text: &str) -> Result<Option<String>> {
    #[derive(Deserialize)]
    struct Dealt {
        version: u32,
        variant: String,
        #[serde(rename = "seed")]
        _seed: String,
    }
    let Ok(Dealt { version, variant, .. }) = serde_json::from_str(text) else { return Ok(None) };
    ensure!(version == VERSION, "it has version {version}, and this bingo reads version {VERSION}");
    Ok(Some(variant))
}

/// The calls as a header and one line for each call. The header holds the keys, if the calls are
/// objects. If the document has several lists, the key decides which one holds the calls.
pub fn calls(text: &str) -> Result<(Vec<Field>, Vec<Vec<Field>>)> {
    let documents = documents(text)?;
    let mut list = documents.clone();
    if let [document] = documents[..] {
        let entries = object(document).unwrap_or_else(|| vec![(String::new(), document)]);
        let mut lists: Vec<_> = entries
            .iter()
            .filter_map(|(key, value)| Some((key.to_lowercase(), array(value)?)))
            .collect();
        if lists.len() > 1 {
            lists.retain(|(key, _)| {
                ["call", "draw", "ball"].iter().any(|start| key.starts_with(start))
            });
        }
        ensure!(lists.len() == 1, "it is not clear which list holds the calls; name it \"calls\"");
        list = lists.remove(0).1;
    }
    let mut values = Values::new(text);
    let keys = list.first().and_then(|first| object(first)).unwrap_or_default();
    let header =
        keys.iter().take(LONGEST_SIDE).map(|(key, value)| Field::label(values.line(value), key));
    let header: Vec<Field> = header.collect();
    let mut field = |value: &RawValue| values.scalar(value).unwrap_or_else(|| values.label(value));
    let mut line = |call: &RawValue| match object(call).filter(|_| !header.is_empty()) {
        Some(entries) => {
            header.iter().map(|key| field(get(&entries, &key.text).unwrap_or(call))).collect()
        }
        None => vec![field(call); header.len().max(1)],
    };
    let lines = list.iter().map(|call| line(call)).collect();
    Ok((header, lines))
}
