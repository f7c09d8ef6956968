//! A TOML file that a person wrote, read so that all its faults are found at once, each with its line.
//!
//! The `toml` crate parses the text. This module only checks its values and words their faults,
//! because serde would stop at the first fault. A value that cannot be read notes a fault and gives
//! `None`, and the reading goes on.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::iter;
use std::ops::{Range, RangeInclusive};
use std::path::Path;

use anyhow::{Context, Result, bail};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::terminal::one_line;
use crate::words::{counted, first_few, shortened};
use crate::{files, suggest};

/// The largest file, which is hundreds of times a real one.
const MEGABYTES: u64 = 1;

/// How many of a file's faults are spelt out. The rest are counted.
pub const LISTED_FAULTS: usize = 20;

/// A file's text, without the no-break spaces and fences that come with copying from a page.
pub fn read(path: &Path) -> Result<String> {
    let text = files::text(path, MEGABYTES)?.replace('\u{a0}', " ");
    Ok(text
        .split_inclusive('\n')
        .map(|line| if line.starts_with("```") { "\n" } else { line })
        .collect())
}

pub struct Document<'t> {
    name: &'t str,
    text: &'t str,
    root: Spanned<DeValue<'t>>,
    line_starts: Vec<usize>,
    top_keys: RefCell<Vec<String>>,
    /// The faults, by their byte offsets in the text.
    faults: RefCell<BTreeMap<usize, Vec<String>>>,
}

/// A value, and the key that it stands under.
#[derive(Clone, Copy)]
pub struct Node<'d> {
    document: &'d Document<'d>,
    key: &'d str,
    value: &'d Spanned<DeValue<'d>>,
}

/// A table whose keys have been checked.
#[derive(Clone, Copy)]
pub struct Table<'d> {
    node: Node<'d>,
    entries: &'d DeTable<'d>,
}

impl<'t> Document<'t> {
    /// Parses the text of the file called `name`. No `version` key means version 1.
    pub fn parse(name: &'t str, text: &'t str, version: i64) -> Result<Self> {
        let table =
            DeTable::parse(text).map_err(|error| syntax_error(text, error)).with_context(|| {
                let has_curls = text.contains("= “") || text.contains("=“");
                format!(
                    "{name} is not TOML{}",
                    if has_curls { " (type \" in place of “ and ”)" } else { "" }
                )
            })?;
        let ends = text.match_indices('\n').map(|(end, _)| end + 1);
        let root = Spanned::new(0..0, DeValue::Table(table.into_inner()));
        let line_starts = ends.collect();
        let document = Self {
            name,
            text,
            root,
            line_starts,
            top_keys: RefCell::default(),
            faults: RefCell::default(),
        };
        let stated = document.root.get_ref().get("version");
        let stated = stated.map(|value| Node { document: &document, key: "version", value });
        match stated.and_then(|node| node.whole(1..=1000)) {
            Some(stated) if stated > version => {
                bail!("{name} has version {stated}, and this program reads up to version {version}")
            }
            _ => Ok(document),
        }
    }

    /// The top of the file, which may have these keys and `version`.
    pub fn root(&self, keys: &[&str]) -> Table<'_> {
        self.top_keys.replace(keys.iter().map(ToString::to_string).collect());
        let root = Node { document: self, key: "the file", value: &self.root };
        root.table(&[keys, &["version"]].concat()).expect("a document is a table")
    }

    /// A value at the top of the file, before its keys are checked.
    pub fn top<'d>(&'d self, key: &'d str) -> Option<Node<'d>> {
        self.root.get_ref().get(key).map(|value| Node { document: self, key, value })
    }

    pub fn faults(&self) -> usize {
        self.faults.borrow().values().map(Vec::len).sum()
    }

    /// What was read, if there was no fault. Otherwise an error that lists the first faults.
    pub fn finish<T>(&self, value: Option<T>) -> Result<T> {
        let faults = self.faults.borrow();
        let faults = faults.iter().flat_map(|(&offset, faults)| iter::repeat(offset).zip(faults));
        let lines = first_few(faults, LISTED_FAULTS, "fault", |(offset, fault)| {
            format!("line {}: {}", self.line(offset), one_line(fault))
        });
        value.filter(|_| lines.is_empty()).with_context(|| {
            let count = counted(self.faults(), "fault");
            format!("{} has {count}\n  {}", self.name, lines.join("\n  "))
        })
    }

    fn line(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset) + 1
    }

    fn fault(&self, place: &Range<usize>, message: String) {
        self.faults.borrow_mut().entry(place.start).or_default().push(message);
    }
}

impl<'d> Node<'d> {
    pub fn line(self) -> usize {
        self.document.line(self.value.span().start)
    }

    pub fn fault(self, message: impl Display) {
        self.document.fault(&self.value.span(), message.to_string());
    }

    /// Whether a fault has been noted in this value, so that callers can leave out faults that
    /// follow from it.
    pub fn is_faulty(self) -> bool {
        let Range { start, end } = self.value.span();
        self.document.faults.borrow().range(start..end.max(start + 1)).next().is_some()
    }

    /// Returns `is`. If that is `None`, notes a fault that says what was `expected`.
    fn must_be<T>(self, expected: impl Display, is: Option<T>) -> Option<T> {
        if is.is_none() {
            self.fault(format!("{} must be {expected}, not {}", self.key, self.written()));
        }
        is
    }

    fn written(self) -> String {
        shortened(self.document.text[self.value.span()].lines().next().unwrap_or_default())
    }

    fn as_number(self) -> Option<f64> {
        match self.value.get_ref() {
            DeValue::Integer(number) if number.radix() != 10 => {
                i32::from_str_radix(number.as_str(), number.radix()).ok().map(f64::from)
            }
            DeValue::Integer(number) => number.as_str().parse().ok(),
            DeValue::Float(number) => number.as_str().parse().ok(),
            _ => None,
        }
    }

    pub fn number(self) -> Option<f64> {
        if self.as_number().is_none() {
            self.fault(format!("{} needs a number, not {}", self.key, self.written()));
        }
        self.as_number()
    }

    /// A whole number, which may be written `12.0`.
    pub fn whole<T: std::str::FromStr + PartialOrd + Display>(
        self,
        range: RangeInclusive<T>,
    ) -> Option<T> {
        let number = self.as_number().and_then(|number| number.to_string().parse().ok());
        let expected = format!("a whole number from {} to {}", range.start(), range.end());
        self.must_be(expected, number.filter(|number| range.contains(number)))
    }

    pub fn boolean(self) -> Option<bool> {
        self.must_be("true or false", self.value.get_ref().as_bool())
    }

    pub fn text(self) -> Option<&'d str> {
        self.must_be("text in quotes", self.value.get_ref().as_str())
    }

    pub fn is_text(self) -> bool {
        self.value.get_ref().is_str()
    }

    /// Text, or a number with its digits as they were written.
    pub fn text_or_number(self) -> Option<String> {
        match self.as_number() {
            Some(_) => Some(self.written().replace('_', "")),
            None => self.must_be(
                "a number, or text in quotes",
                self.value.get_ref().as_str().map(str::to_owned),
            ),
        }
    }

    /// The value as JSON. A whole number keeps all its digits.
    pub fn json(self) -> Option<String> {
        let quoted = |text: &str| serde_json::Value::from(text).to_string();
        match self.value.get_ref() {
            DeValue::String(text) => Some(quoted(text)),
            DeValue::Boolean(value) => Some(value.to_string()),
            DeValue::Integer(number) => {
                let value = i128::from_str_radix(number.as_str(), number.radix()).ok();
                self.must_be("a number of up to 38 digits", value.map(|value| value.to_string()))
            }
            DeValue::Float(number) => {
                let digits = number.as_str().trim_start_matches('+').to_owned();
                self.must_be("a finite number", self.as_number()?.is_finite().then_some(digits))
            }
            DeValue::Datetime(_) => self.must_be("in quotes if it is a date or a time", None),
            DeValue::Array(_) => {
                let items: Option<Vec<String>> =
                    self.items()?.into_iter().map(Self::json).collect();
                Some(format!("[{}]", items?.join(",")))
            }
            DeValue::Table(_) => {
                let field =
                    |(key, value): (&str, Self)| Some(format!("{}:{}", quoted(key), value.json()?));
                let mut entries = self.entries("a table");
                entries.sort_by_key(|(_, value)| value.value.span().start);
                let fields: Option<Vec<String>> = entries.into_iter().map(field).collect();
                Some(format!("{{{}}}", fields?.join(",")))
            }
        }
    }

    /// One of the `choices`, by the name that it displays.
    pub fn choice<T: Display + Clone>(self, kind: &str, choices: &[T]) -> Option<T> {
        suggest::choice(kind, self.text()?, choices).map_err(|error| self.fault(error)).ok()
    }

    pub fn list(self) -> Option<Vec<Self>> {
        if self.value.get_ref().is_table() && self.written().starts_with('[') {
            self.fault(format!("{0} is a list, so start each with [[{0}]]", self.key));
            return None;
        }
        self.must_be("a list in square brackets", self.items())
    }

    /// The items, if this is a list. It notes no fault.
    pub fn items(self) -> Option<Vec<Self>> {
        Some(self.value.get_ref().as_array()?.iter().map(|value| Self { value, ..self }).collect())
    }

    /// A list of exactly `N` values. For anything else, the fault says that it must be as
    /// `described`.
    pub fn tuple<const N: usize>(self, described: &str) -> Option<[Self; N]> {
        self.must_be(described, self.items().and_then(|items| items.try_into().ok()))
    }

    /// The value under a key, if this is a table that has one. It notes no fault.
    pub fn get(self, key: &str) -> Option<Self> {
        self.value.get_ref().get(key).map(|value| Self { value, ..self })
    }

    /// The values of a table whose keys are the user's own.
    pub fn entries(self, described: &str) -> Vec<(&'d str, Self)> {
        let entries =
            self.must_be(described, self.value.get_ref().as_table()).into_iter().flatten();
        entries
            .map(|(key, value)| {
                (key.get_ref().as_ref(), Self { key: key.get_ref(), value, ..self })
            })
            .collect()
    }

    /// A table that may have these keys.
    pub fn table(self, keys: &[&str]) -> Option<Table<'d>> {
        let expected = format_args!("made of keys and values, as in {{ {} = … }}", keys[0]);
        let entries = self.must_be(expected, self.value.get_ref().as_table())?;
        for key in entries.keys().filter(|key| !keys.contains(&key.get_ref().as_ref())) {
            let name = key.get_ref();
            let is_misplaced = self.written().starts_with('[')
                && self.document.top_keys.borrow().iter().any(|top| top == name);
            let unknown = if is_misplaced {
                format!("{name} belongs above the first [heading]")
            } else {
                suggest::unknown_in_a_line("key", name, keys.iter().copied())
            };
            self.document.fault(&key.span(), unknown);
        }
        Some(Table { node: self, entries })
    }
}

impl<'d> Table<'d> {
    pub fn node(self) -> Node<'d> {
        self.node
    }

    pub fn get(self, key: &'d str) -> Option<Node<'d>> {
        self.entries.get(key).map(|value| Node { key, value, ..self.node })
    }

    /// Like `get`, but a missing key is a fault.
    pub fn need(self, key: &'d str) -> Option<Node<'d>> {
        if self.get(key).is_none() {
            self.node.fault(format!("{key} is missing"));
        }
        self.get(key)
    }

    /// The items of a list that may be left out.
    pub fn each(self, key: &'d str) -> Vec<Node<'d>> {
        self.get(key).and_then(Node::list).unwrap_or_default()
    }
}

/// The parser's error quotes the whole line, which is no help if that fills the screen.
fn syntax_error(text: &str, error: toml::de::Error) -> anyhow::Error {
    let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
    let line = before.matches('\n').count();
    if text.lines().nth(line).is_some_and(|line| line.len() > 500) {
        return anyhow::anyhow!("line {}: {}", line + 1, error.message());
    }
    error.into()
}
