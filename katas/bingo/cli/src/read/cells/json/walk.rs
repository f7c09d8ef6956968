//! Finding the cards in JSON of any shape. Values are opened only as they are reached, so a large
//! file is never a tree in memory.

use anyhow::{Result, ensure};
use kata_console::words::counted;
use serde_json::value::RawValue;

use super::syntax::{Entries, array, documents, object};
use super::values::{Values, keyed};
use crate::read::cells::field::{Field, digit_runs, expand_lists};
use crate::read::cells::header;
use crate::read::cells::piece::{Piece, TakePiece};
use crate::read::limits::{DEPTH, LONGEST_SIDE, MOST_CELLS};
use crate::read::settings::IdColumn;

/// Prefixes of the keys that hold the state of a game, and not its cards.
const NOT_CARDS: [&str; 11] = [
    "calls", "called", "drawn", "draws", "marked", "marks", "needs", "pattern", "prizes",
    "winners", "winning",
];

/// Words in a key that describe its value, and so are not an owner's name.
const GENERIC: [&str; 10] =
    ["board", "card", "cell", "column", "data", "grid", "number", "row", "square", "ticket"];

/// Hands over each grid, in one document or in one for each line.
pub fn read(text: &str, ids: IdColumn, take: TakePiece) -> Result<()> {
    let mut walk = Walk {
        values: Values::new(text),
        ids,
        take,
        grids: 0,
        is_among_others: false,
        card_number: None,
    };
    match documents(text)?[..] {
        [document] => walk.value(document, None, 0),
        ref several => walk.list(several, None, 0),
    }
}

struct Walk<'a, 'b> {
    values: Values<'a>,
    take: TakePiece<'b>,
    ids: IdColumn,
    /// How many grids have been handed over.
    grids: usize,
    /// Whether the current value is one of several, so that its name is an owner's and not a title.
    is_among_others: bool,
    /// The printed number that the latest record gave, which a row key deeper in that record must not replace.
    card_number: Option<String>,
}

impl Walk<'_, '_> {
    fn value(&mut self, value: &RawValue, name: Option<&str>, depth: usize) -> Result<()> {
        ensure!(depth < DEPTH, "line {} is nested more than {DEPTH} deep", self.values.line(value));
        if let Some(entries) = object(value) {
            self.object(&entries, name, depth)
        } else if let Some(row) = self.values.row(value) {
            self.grid(vec![row], name)
        } else {
            array(value).map_or(Ok(()), |items| self.list(&items, name, depth))
        }
    }

    fn list(&mut self, items: &[&RawValue], name: Option<&str>, depth: usize) -> Result<()> {
        if items.len() <= LONGEST_SIDE
            && let Some(rows) = items.iter().map(|item| self.values.row(item)).collect()
        {
            return self.grid(rows, name);
        }
        let owner = name.filter(|_| self.is_among_others);
        let was_among_others = self.is_among_others;
        self.is_among_others |= items.len() > 1;
        for (place, item) in (1..).zip(items) {
            let own = owner.filter(|_| items.len() > 1).map(|owner| format!("{owner} {place}"));
            let name = own.as_deref().or(name.filter(|_| items.len() == 1));
            let before = self.grids;
            match self.values.row(item).filter(|_| items.len() > LONGEST_SIDE) {
                Some(row) => {
                    check_length(&row)?;
                    self.grids += 1;
                    (self.take)(Piece::Line(row))?;
                }
                None => self.value(item, name, depth + 1)?,
            }
            if self.grids == before {
                (self.take)(Piece::Skipped(self.values.label(item)))?;
            }
        }
        self.is_among_others = was_among_others;
        Ok(())
    }

    fn object(&mut self, entries: &Entries, name: Option<&str>, depth: usize) -> Result<()> {
        let scalars = entries
            .iter()
            .filter_map(|(key, value)| Some((key.as_str(), self.values.scalar(value)?)));
        let is_label =
            |field: &Field| !matches!(&*field.text, "" | "null") && field.list().is_none();
        let (keys, labels): (Vec<&str>, Vec<Field>) =
            scalars.filter(|(_, field)| is_label(field)).unzip();
        let id = match header::id(&keys, self.ids) {
            Some(index) if header::is_card_number(keys[index]) => {
                self.card_number = Some(labels[index].text.to_string());
                Some(labels[index].text.as_str())
            }
            _ if name.is_some() && name == self.card_number.as_deref() => name,
            index => index.map(|index| labels[index].text.as_str()),
        };

        if let Some(lists) = self.numbered_lists(entries) {
            lists.iter().try_for_each(|(_, list)| check_length(list))?;
            self.grids += 1;
            return (self.take)(Piece::Numbered { name: id.or(name).map(str::to_owned), lists });
        }
        let Some((rows, parts)) = self.keyed_grid(entries) else {
            return self.entries(entries, id, name, depth);
        };
        self.grid(rows, id.or(name))?;
        for (key, value) in entries {
            if !parts.contains(&key.as_str()) && !is_state(key) && has_room_for_a_card(value) {
                self.skip(key, value)?;
            }
        }
        Ok(())
    }

    /// The lists of an object, if its keys count from 0 or 1 and each holds a list of numbers.
    fn numbered_lists(&mut self, entries: &Entries) -> Option<Vec<(usize, Vec<Field>)>> {
        let number =
            |key: &str| key.parse().ok().filter(|number: &usize| number.to_string() == key);
        // An id or a name may stand beside the rows.
        let is_label = |(key, value): &&(String, &RawValue)| {
            number(key).is_none()
                && !value.get().starts_with(['[', '{'])
                && !has_room_for_a_card(value)
        };
        let entries: Vec<_> = entries.iter().filter(|entry| !is_label(entry)).collect();
        let keys: Vec<usize> = entries.iter().map(|(key, _)| number(key)).collect::<Option<_>>()?;
        let first = keys.iter().copied().min().filter(|&first| first <= 1)?;
        if keys.len() > LONGEST_SIDE || !(first..first + keys.len()).all(|key| keys.contains(&key))
        {
            return None;
        }
        let has_number = |list: &Vec<Field>| list.iter().any(|field| field.number().is_some());
        let lists = entries.iter().map(|(_, value)| self.values.row(value).filter(has_number));
        keys.into_iter().zip(lists).map(|(key, list)| Some((key, list?))).collect()
    }

    /// The rows of an object whose keys name cells or lines, and those keys.
    fn keyed_grid<'e>(&mut self, entries: &'e Entries) -> Option<(Vec<Vec<Field>>, Vec<&'e str>)> {
        let parts = keyed(entries)?;
        let keys: Vec<&str> = parts.iter().map(|part| part.0.as_str()).collect();
        if let Some(cells) = parts.iter().map(|part| self.values.cell(part.1)).collect() {
            return Some((vec![expand_lists(cells)], keys));
        }
        let is_line = |key: &&str| {
            key.len() == 1 || key.starts_with(['r', 'c', 'l']) && !key.starts_with("car")
        };
        let rows = keys
            .iter()
            .all(is_line)
            .then(|| parts.iter().map(|part| self.values.row(part.1)).collect::<Option<_>>());
        Some((rows??, keys))
    }

    /// Looks for cards under each key. Where keys are people's names, one without a card is noted.
    fn entries(
        &mut self,
        entries: &Entries,
        id: Option<&str>,
        name: Option<&str>,
        depth: usize,
    ) -> Result<()> {
        let has = |wanted: &str| entries.iter().any(|(key, _)| key == wanted);
        let has_grid = has("grid");
        let has_cards = ["grid", "numbers", "rows", "cells", "cards"].into_iter().any(has);
        let are_names = id.is_none() && !entries.iter().any(|(key, _)| is_generic(key));
        let grids_at_start = self.grids;
        let was_among_others = self.is_among_others;
        let mut without_cards = Vec::new();
        self.is_among_others |= are_names
            && entries
                .iter()
                .filter(|(key, value)| !is_state(key) && has_room_for_a_card(value))
                .count()
                > 1;
        for (key, value) in entries {
            let is_detail = has_cards || value.get().starts_with('"');
            let is_ignored = is_state(key)
                || (has_grid && key == "cells")
                || (is_detail && !is_generic(key) && !has_room_for_a_card(value));
            let before = self.grids;
            if !is_ignored {
                let name = if is_generic(key) { id.or(name) } else { id.or(Some(key)) };
                self.value(value, name, depth + 1)?;
            }
            let is_nested = || value.get().matches('[').nth(1).is_some();
            if are_names && self.grids == before && (!is_state(key) || is_nested()) {
                without_cards.push((key, value));
            }
        }
        self.is_among_others = was_among_others;
        if self.grids > grids_at_start {
            without_cards.into_iter().try_for_each(|(key, value)| self.skip(key, value))?;
        }
        Ok(())
    }

    fn skip(&mut self, key: &str, value: &RawValue) -> Result<()> {
        let Field { line, text, .. } = self.values.label(value);
        (self.take)(Piece::Skipped(Field::label(line, &format!("{key:?}: {text}"))))
    }

    fn grid(&mut self, rows: Vec<Vec<Field>>, name: Option<&str>) -> Result<()> {
        if rows.iter().flatten().all(|field| field.number().is_none()) {
            return Ok(());
        }
        rows.iter().try_for_each(|row| check_length(row))?;
        self.grids += 1;
        (self.take)(Piece::Grid { name: name.map(str::to_owned), rows })
    }
}

fn check_length(list: &[Field]) -> Result<()> {
    ensure!(
        list.len() <= MOST_CELLS,
        "the list on line {} has more than {}; give each card a list of its own",
        list[0].line,
        counted(MOST_CELLS, "cell")
    );
    Ok(())
}

fn is_state(key: &str) -> bool {
    NOT_CARDS.iter().any(|start| key.starts_with(start)) || key == "seed"
}

fn is_generic(key: &str) -> bool {
    let lower = key.to_lowercase();
    GENERIC.iter().any(|word| lower.contains(word)) && digit_runs(key).next().is_none()
}

fn has_room_for_a_card(value: &RawValue) -> bool {
    digit_runs(value.get()).nth(8).is_some()
}
