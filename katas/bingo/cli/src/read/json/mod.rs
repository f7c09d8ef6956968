//! Finding the cards in JSON of any shape. Values are opened only as they are reached, so a large
//! file is never a tree in memory.

mod source;
mod syntax;

use anyhow::{Result, ensure};
use serde_json::value::RawValue;

use self::source::{Source, keyed};
pub use self::syntax::strict;
use self::syntax::{Entries, array, documents, object};
use super::field::{Field, digit_runs, spread};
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
