//! Opening JSON one level at a time, and repairing what programs and pages add to it.

use std::borrow::Cow;
use std::fmt;

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

const FENCE: &str = "```";

pub type Entries<'a> = Vec<(String, &'a RawValue)>;

/// The text as plain JSON, if it is JSON or starts as JSON does. A line such as `[7] 18 36` does not.
pub fn plain(text: &str) -> Option<Cow<'_, str>> {
    let first =
        text.lines().map(str::trim).find(|line| !line.is_empty() && !is_comment_or_fence(line))?;
    if !first.starts_with(['{', '[']) {
        return None;
    } else if documents(text).is_ok() {
        return Some(text.into());
    }
    let repaired = repaired(text);
    let opens_more = first.starts_with('{')
        || first[1..].trim_start().chars().next().is_none_or(|c| "[{".contains(c));
    (opens_more || documents(&repaired).is_ok()).then_some(repaired.into())
}

fn is_comment_or_fence(text: &str) -> bool {
    text.starts_with("//") || text.starts_with(FENCE)
}

/// Plain JSON on the same lines: without code fences, comments and trailing commas, and with
/// Python's `None` and `NaN` as `null`.
///
/// This uses the library's scanner, since its parser would hold the whole file as a tree. Text that
/// cannot be scanned is kept, so that `serde_json` reports it with its line.
fn repaired(text: &str) -> String {
    let text = without_fences(text);
    let mut scanner = Scanner::new(&text, &ScannerOptions::default());
    let mut json = String::with_capacity(text.len());
    let mut copied = 0;
    let mut last_comma = None;
    while let Ok(Some(token)) = scanner.scan() {
        json.push_str(&text[copied..scanner.token_start()]);
        copied = scanner.token_end();
        let written = &text[scanner.token_start()..copied];
        if let Token::CommentLine(_) | Token::CommentBlock(_) = token {
            json.push(' ');
            json.extend(written.matches('\n'));
            continue;
        }
        if let (Token::CloseBrace | Token::CloseBracket, Some(comma)) = (&token, last_comma) {
            json.replace_range(comma..=comma, " ");
        }
        last_comma = (token == Token::Comma).then_some(json.len());
        json.push_str(if matches!(written, "None" | "NaN") { "null" } else { written });
    }
    json + &text[copied..]
}

/// The text with each line that is a Markdown code fence left empty.
fn without_fences(text: &str) -> String {
    let lines = text.trim_end().trim_end_matches(FENCE).split_inclusive('\n');
    lines.map(|line| if line.trim_start().starts_with(FENCE) { "\n" } else { line }).collect()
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
