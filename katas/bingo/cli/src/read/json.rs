//! Finding the cards in JSON of any shape. Values are opened only as they are reached, so a large
//! file is never a tree in memory.

use std::fmt;

use anyhow::{Result, ensure};
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::field::{Field, digit_runs, shortened, spread};
use super::{Piece, header};

const DEPTH: usize = 16;

/// No card has more rows or columns.
const LONGEST: usize = 64;

/// How the keys start that hold the state of a game, and not its cards.
const NOT_CARDS: [&str; 11] = [
    "calls", "called", "drawn", "draws", "marked", "marks", "needs", "pattern", "prizes",
    "winners", "winning",
];

/// Parts of keys that say what a value is, and not whose.
const GENERIC: [&str; 10] =
    ["board", "card", "cell", "column", "data", "grid", "number", "row", "square", "ticket"];

/// The keys that hold the number of a cell or a call.
const VALUES: [&str; 6] = ["value", "ball", "number", "num", "val", "n"];

type Entries<'a> = Vec<(String, &'a RawValue)>;

/// Whether text is JSON, or sets out to be. A line such as `[7] 18 36` does not.
pub fn is_meant(text: &str) -> bool {
    let text = text.trim_start();
    let opens_more =
        |rest: &str| rest.starts_with('\n') || rest.trim_start().starts_with(['[', '{']);
    text.starts_with('{')
        || text.strip_prefix('[').is_some_and(|rest| opens_more(rest) || documents(text).is_ok())
}

/// Hands over each grid, in one document or in one for each line.
pub fn read(text: &str, take: &mut dyn FnMut(Piece) -> Result<()>) -> Result<()> {
    let mut walk = Walk { source: Source::new(text), take, grids: 0 };
    match documents(text)?[..] {
        [document] => walk.value(document, None, 0),
        ref several => walk.list(several, None, 0),
    }
}

/// The calls: the document's list, or the one that it calls so.
pub fn calls(text: &str) -> Result<Vec<Field>> {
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
    let mut source = Source::new(text);
    Ok(list.iter().map(|call| source.cell(call).unwrap_or_else(|| source.label(call))).collect())
}

struct Walk<'a, 'b> {
    source: Source<'a>,
    take: &'b mut dyn FnMut(Piece) -> Result<()>,
    grids: usize,
}

impl Walk<'_, '_> {
    fn value(&mut self, value: &RawValue, name: Option<&str>, depth: usize) -> Result<()> {
        ensure!(depth < DEPTH, "line {} is nested more than {DEPTH} deep", self.source.line(value));
        if let Some(entries) = object(value) {
            self.object(&entries, name, depth)
        } else if let Some(row) = self.source.row(value) {
            self.grid(vec![row], name)
        } else {
            array(value).map_or(Ok(()), |items| self.list(&items, name, depth))
        }
    }

    fn list(&mut self, items: &[&RawValue], name: Option<&str>, depth: usize) -> Result<()> {
        if items.len() <= LONGEST
            && let Some(rows) = items.iter().map(|item| self.source.row(item)).collect()
        {
            return self.grid(rows, name);
        }
        for item in items {
            let before = self.grids;
            match self.source.row(item).filter(|_| items.len() > LONGEST) {
                Some(row) => {
                    self.grids += 1;
                    (self.take)(Piece::Line(row))?;
                }
                None => self.value(item, name.filter(|_| items.len() == 1), depth + 1)?,
            }
            if self.grids == before {
                (self.take)(Piece::Stray(self.source.label(item)))?;
            }
        }
        Ok(())
    }

    fn object(&mut self, entries: &Entries, name: Option<&str>, depth: usize) -> Result<()> {
        let scalars = entries
            .iter()
            .filter_map(|(key, value)| Some((key.as_str(), self.source.scalar(value)?)));
        let (keys, labels): (Vec<&str>, Vec<Field>) =
            scalars.filter(|(_, field)| field.text != "null" && field.list().is_none()).unzip();
        let id = header::id(&keys).map(|index| labels[index].text.as_str());

        if let Some(parts) = keyed(entries) {
            let is_line = |(key, _): &(String, _)| {
                key.len() == 1 || key.starts_with(['r', 'c', 'l']) && !key.starts_with("car")
            };
            if let Some(cells) = parts.iter().map(|part| self.source.cell(part.1)).collect() {
                return self.grid(vec![spread(cells)], id.or(name));
            } else if parts.iter().all(|part| is_line(part))
                && let Some(rows) = parts.iter().map(|part| self.source.row(part.1)).collect()
            {
                return self.grid(rows, id.or(name));
            }
        }

        let has = |wanted: &str| entries.iter().any(|(key, _)| key == wanted);
        let (has_grid, has_cards) =
            (has("grid"), ["grid", "numbers", "rows", "cells", "cards"].into_iter().any(has));
        for (key, value) in entries {
            let lower = key.to_lowercase();
            let is_generic =
                GENERIC.iter().any(|word| lower.contains(word)) && digit_runs(key).next().is_none();
            let is_small = || digit_runs(value.get()).take(9).count() < 9;
            let is_aside = NOT_CARDS.iter().any(|start| key.starts_with(start))
                || (has_grid && key == "cells")
                || ((has_cards || value.get().starts_with('"')) && !is_generic && is_small())
                || key == "seed";
            if !is_aside {
                self.value(
                    value,
                    if is_generic { id.or(name) } else { id.or(Some(key)) },
                    depth + 1,
                )?;
            }
        }
        Ok(())
    }

    fn grid(&mut self, rows: Vec<Vec<Field>>, name: Option<&str>) -> Result<()> {
        if rows.iter().flatten().all(|field| field.number().is_none()) {
            return Ok(());
        }
        self.grids += 1;
        (self.take)(Piece::Grid { name: name.map(str::to_owned), rows })
    }
}

/// Turns values into fields, keeping count of the lines of the text that they are slices of.
struct Source<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> Source<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, offset: 0, line: 1 }
    }

    fn line(&mut self, value: &RawValue) -> usize {
        let offset = value.get().as_ptr().addr() - self.text.as_ptr().addr();
        let between = &self.text.as_bytes()[offset.min(self.offset)..offset.max(self.offset)];
        let ends = memchr::memchr_iter(b'\n', between).count();
        self.line = if offset < self.offset { self.line - ends } else { self.line + ends };
        self.offset = offset;
        self.line
    }

    fn label(&mut self, value: &RawValue) -> Field {
        Field::label(self.line(value), &shortened(value.get()))
    }

    fn scalar(&mut self, value: &RawValue) -> Option<Field> {
        match value.get().as_bytes()[0] {
            b'[' | b'{' => None,
            b'"' => Some(Field::new(
                self.line(value),
                &serde_json::from_str::<String>(value.get()).unwrap_or_else(|_| value.to_string()),
            )),
            _ => Some(Field::new(self.line(value), value.get())),
        }
    }

    /// A scalar, or an object such as `{"value": 7, "marked": false}`.
    fn cell(&mut self, value: &RawValue) -> Option<Field> {
        let Some(entries) = object(value) else { return self.scalar(value) };
        let holds_more = entries.iter().any(|(_, value)| {
            digit_runs(value.get()).nth(7).is_some() || value.get().starts_with(['[', '{'])
        });
        self.scalar(VALUES.iter().filter(|_| !holds_more).find_map(|key| get(&entries, key))?)
    }

    /// A list of cells, a string of them, or `{"B": 7, "I": 18, …}`.
    fn row(&mut self, value: &RawValue) -> Option<Vec<Field>> {
        let cells = if let Some(mut items) = array(value) {
            if items.first()?.get().starts_with('{') && items.len() <= LONGEST {
                items.sort_by_cached_key(|item| position(item));
            }
            items
        } else if let Some(entries) = object(value) {
            keyed(&entries)
                .filter(|parts| parts[0].0.len() == 1)?
                .iter()
                .map(|part| part.1)
                .collect()
        } else {
            return self.scalar(value)?.list();
        };
        let cell = |value: &&RawValue| self.cell(value).filter(|field| field.list().is_none());
        cells.iter().take(10 * LONGEST).map(cell).collect()
    }
}

/// The entries whose keys name cells, rows or columns, in order.
fn keyed<'a, 'b>(entries: &'b Entries<'a>) -> Option<Vec<&'b (String, &'a RawValue)>> {
    let keys: Vec<&str> = entries.iter().map(|(key, _)| key.as_str()).collect();
    let places = if keys.len() <= 2 * LONGEST { header::cells(&keys)? } else { return None };
    Some(places.iter().map(|&index| &entries[index]).collect())
}

/// The row and column that a cell says it has.
fn position(cell: &RawValue) -> Option<[Option<u8>; 2]> {
    let entries = object(cell)?;
    Some(
        [["row", "y", "r"], ["col", "column", "x"]]
            .map(|keys| keys.iter().find_map(|key| get(&entries, key)?.get().parse().ok())),
    )
}

fn get<'a>(entries: &Entries<'a>, wanted: &str) -> Option<&'a RawValue> {
    entries.iter().find(|(key, _)| key.eq_ignore_ascii_case(wanted)).map(|&(_, value)| value)
}

fn documents(text: &str) -> serde_json::Result<Vec<&RawValue>> {
    serde_json::Deserializer::from_str(text).into_iter().collect()
}

fn array(value: &RawValue) -> Option<Vec<&RawValue>> {
    value.get().starts_with('[').then(|| serde_json::from_str(value.get()).ok())?
}

/// An object's entries in the file's order, even those with the same key.
fn object(value: &RawValue) -> Option<Entries<'_>> {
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
