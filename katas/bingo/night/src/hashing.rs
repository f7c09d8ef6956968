//! The hash of a transcript's part: the SHA-256 of its JSON, with its keys sorted and no spaces.
//!
//! It works on the JSON's text, one level at a time. A tree of values would take forty times the memory.

use std::collections::BTreeMap;

use kata_console::words::{grouped, shortened};
use serde::Serialize;
use serde::de::Error as _;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Error, Result};
use sha2::{Digest, Sha256};

/// The most bytes in one text. A night writes none with more than a few hundred characters.
const LONGEST_TEXT: usize = 100_000;

pub fn hash(part: &impl Serialize) -> Result<String> {
    hash_as_written(&to_raw_value(part)?)
}

/// The part must have been read into its type, which bounds its depth and allows only whole numbers.
pub fn hash_as_written(part: &RawValue) -> Result<String> {
    let mut hasher = Sha256::new();
    add_json(&mut hasher, part.get())?;
    Ok(hex::encode(hasher.finalize()))
}

fn add_json(hasher: &mut Sha256, json: &str) -> Result<()> {
    if !json.contains('"') {
        json.split_ascii_whitespace().for_each(|piece| hasher.update(piece));
    } else if json.starts_with('{') {
        let fields: BTreeMap<String, &RawValue> = serde_json::from_str(json)?;
        for (place, (key, value)) in fields.iter().enumerate() {
            hasher.update(if place == 0 { "{" } else { "," });
            hasher.update(serde_json::to_string(key)?);
            hasher.update(":");
            add_json(hasher, value.get())?;
        }
        hasher.update("}");
    } else if json.starts_with('[') {
        let items: Vec<&RawValue> = serde_json::from_str(json)?;
        for (place, item) in items.iter().enumerate() {
            hasher.update(if place == 0 { "[" } else { "," });
            add_json(hasher, item.get())?;
        }
        hasher.update("]");
    } else {
        if json.len() > LONGEST_TEXT {
            let start = shortened(json);
            let most = grouped(LONGEST_TEXT);
            return Err(Error::custom(format!("the text {start} has more than {most} bytes")));
        }
        // Read and written again, because a character can be escaped in several ways.
        let text: String = serde_json::from_str(json)?;
        hasher.update(serde_json::to_string(&text)?);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spacing_escapes_and_the_order_of_keys_change_no_hash() {
        let written = r#"{ "b": [ [1, null], { } ], "\u0061": [{"y": "\u00e9 \"\/", "x": []}] }"#;
        let plain = r#"{"a":[{"x":[],"y":"é \"/"}],"b":[[1,null],{}]}"#;
        let hash = hash_as_written(serde_json::from_str(written).unwrap()).unwrap();
        assert_eq!(hash, hex::encode(Sha256::digest(plain)));
    }
}
