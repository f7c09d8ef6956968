//! What a line of a table is: a row of numbers, a header, or other text.

use bingo::{Cell, Variant};

use crate::read::cells::field::{
    Field, Value, digit_runs, expand_lists, is_numeric, joined, split_label, words,
};
use crate::read::cells::header;
use crate::read::settings::IdColumn;

/// A line with at least this many numbers is taken for a card, however they are written.
const SURELY_A_CARD: usize = 8;

/// The most numbers that the labels before a row's cells may hold, such as an id, a table and a
/// price.
pub const NUMBERS_IN_LABELS: usize = 3;

/// A whole card, or one row of it.
#[derive(Clone, Debug)]
pub struct Row {
    pub line: usize,
    /// What stands before the cells.
    pub labels: Vec<Field>,
    pub cells: Vec<Field>,
    /// Whether the cells are a whole card, and not one row.
    pub is_whole: bool,
    /// Whether the cells start somewhere other than after `margin` fields.
    pub is_off_margin: bool,
}

pub enum Line {
    Row(Row),
    /// The names of the columns, and any title of a card that stands in the same line.
    Header(Option<Field>),
    Text(Field),
}

/// Reads lines for one variant, whose cells start after `margin` fields unless a header says.
pub struct LineReader {
    variant: Variant,
    margin: usize,
    ids: IdColumn,
    /// The fewest numbers that a row holds.
    fewest_in_row: usize,
    columns: Option<Columns>,
    /// The last header that names an id but not each cell, such as `id,card_number,cells`.
    keys: Vec<Field>,
}

struct Columns {
    cells: Vec<usize>,
    id: Option<usize>,
    is_named: Vec<bool>,
    /// Whether each cell of a card is named by its row and column.
    are_places: bool,
}

impl LineReader {
    pub fn new(variant: &Variant, margin: usize, ids: IdColumn) -> Self {
        let in_row = |row| numbers_in_row(variant, row);
        let fewest_in_row = (0..variant.rows()).map(in_row).min().unwrap_or(0);
        Self {
            variant: variant.clone(),
            margin,
            ids,
            fewest_in_row,
            columns: None,
            keys: Vec::new(),
        }
    }

    pub fn has_header(&self) -> bool {
        self.columns.is_some()
    }

    /// Whether a header says where on the card each cell is.
    pub fn knows_places(&self) -> bool {
        self.columns.as_ref().is_some_and(|columns| columns.are_places)
    }

    pub fn line(&mut self, fields: &[Field]) -> Line {
        let line = fields[0].line;
        if let Some(header) = self.header(fields) {
            return header;
        }
        let mut all = expand_lists(with_label_apart(fields));
        self.split_off_first_number(&mut all);
        let numbers = all.iter().filter_map(Field::number).count();
        let is_row = is_numeric(&all)
            || (numbers >= self.fewest_in_row && !all.iter().any(Field::is_text))
            || all.iter().flat_map(|field| digit_runs(&field.text)).count() >= SURELY_A_CARD;
        match &self.columns {
            _ if !is_row => {
                if fields.len() > 1 && header::own_id(&texts(fields), self.ids).is_some() {
                    self.keys = fields.to_vec();
                }
                Line::Text(Field::label(line, &joined(fields)))
            }
            _ if self.counts_columns(&all) => Line::Header(None),
            Some(columns) if fields.len() > 1 => {
                let (labels, cells) = columns.pick(fields);
                Line::Row(self.finish(line, labels, cells))
            }
            _ => Line::Row(self.keyed_card(fields).unwrap_or_else(|| self.row(all))),
        }
    }

    /// Splits `Game 1:15` into a label and the first number of a card. It could be a time of day,
    /// so it is split only if the card would otherwise be one number short.
    fn split_off_first_number(&self, fields: &mut Vec<Field>) {
        let has_colon = |field: &Field| field.is_text() && field.text.contains(':');
        let Some(index) = fields.iter().position(has_colon) else { return };
        let Some((label, rest)) = fields[index].text.rsplit_once(':') else { return };
        let label = Field::label(fields[index].line, label);
        let first = Field { separator: fields[index].separator, ..Field::new(label.line, rest) };

        let is_ball = |field: &Field| field.number().is_some_and(|n| self.variant.ball(n).is_ok());
        let others = fields[index..].iter().filter(|field| is_ball(field)).count();
        if is_ball(&first) && others + 1 == self.variant.numbers() {
            fields.splice(index..=index, [label, first]);
        }
    }

    /// A whole card under such a header as `id,card_number,cells`, with its id as its one label.
    fn keyed_card(&self, fields: &[Field]) -> Option<Row> {
        if self.keys.is_empty() {
            return None;
        }
        let mut lists: Vec<Vec<Field>> = fields.iter().filter_map(Field::list).collect();
        let is_in_one_field = lists.len() == 1
            && lists[0].len() >= self.variant.numbers()
            && fields.len() <= self.keys.len();
        let list = lists.pop().filter(|_| is_in_one_field);
        // Cells that are not in one field push any later fields away from their keys.
        let in_place = if list.is_some() { fields.len() } else { self.margin };
        let keyed = self.keys.iter().zip(fields).take(in_place);
        let (keys, values): (Vec<&str>, Vec<&Field>) = keyed
            .filter(|(_, value)| !value.text.is_empty() && value.list().is_none())
            .map(|(key, value)| (key.text.as_str(), value))
            .unzip();
        let id = values[header::own_id(&keys, self.ids)?].clone();
        let row = self.row(list.unwrap_or_else(|| expand_lists(fields.to_vec())));
        row.is_whole.then(|| Row { labels: vec![id], ..row })
    }

    /// Splits a row into its labels and its cells.
    pub fn row(&self, mut fields: Vec<Field>) -> Row {
        let line = fields[0].line;
        let too_many = |count: usize| {
            fields[..count].iter().filter_map(Field::number).count() > NUMBERS_IN_LABELS
        };
        let margin = Some(self.margin)
            .filter(|&margin| margin < fields.len() && !too_many(margin))
            .unwrap_or(0);
        let mut cells = fields.split_off(margin);
        let mut labels = fields;

        // In a row of just the right length, text with a digit is a mistyped number.
        let is_full = cells.len() == self.variant.columns();
        let is_label = |field: &Field| {
            field.is_text() && !(is_full && digit_runs(&field.text).next().is_some())
        };
        let mut notes = Vec::new();
        if let Some(last) = cells.iter().rposition(|field| field.number().is_some()) {
            notes.extend(cells.split_off(
                (last..cells.len()).find(|&index| is_label(&cells[index])).unwrap_or(cells.len()),
            ));
        }
        let first = cells.iter().position(|field| field.number().is_some()).unwrap_or(0);
        let more = cells[..first].iter().rposition(is_label).map_or(0, |index| index + 1);
        labels.extend(cells.drain(..more));

        while cells.pop_if(|cell| cell.text.is_empty()).is_some() {}
        let mut row = self.finish(line, labels, cells);
        if row.is_whole && row.labels.is_empty() {
            row.labels = notes;
        }
        Row { is_off_margin: more > 0 || margin != self.margin, ..row }
    }

    fn finish(&self, line: usize, mut labels: Vec<Field>, mut cells: Vec<Field>) -> Row {
        let variant = &self.variant;
        labels.retain(|label| !label.text.is_empty());
        // Spaces that lined up the columns may each have become a separator.
        let is_filled = |cell: &Field| !cell.text.is_empty();
        if cells.iter().filter(|cell| is_filled(cell)).count() == variant.columns()
            && cells.len() > variant.columns() + 1
            && variant.rows() > 1
            && variant.numbers() != variant.columns()
        {
            cells.retain(is_filled);
        }
        for cell in &mut cells {
            if is_gap_number(variant, cell) {
                cell.value = Value::Gap;
            }
        }
        let numbers = cells.iter().filter_map(Field::number).count();
        let in_row = variant.numbers_per_row().unwrap_or(variant.columns());
        let is_whole = variant.rows() == 1
            || 2 * numbers > in_row + variant.numbers().max(in_row)
            || cells.len() == variant.rows() * variant.columns() && numbers == variant.numbers();
        Row { line, labels, cells, is_whole, is_off_margin: false }
    }

    fn header(&mut self, fields: &[Field]) -> Option<Line> {
        let is_plain_number = |field: &Field| {
            field.number().is_some() && !field.text.starts_with(char::is_alphabetic)
        };
        if fields.iter().any(is_plain_number) || is_numeric(fields) {
            return None;
        }
        if let [field] = fields {
            // Spaces do not keep columns in line, so such a header says nothing of the rows.
            let names: Vec<&str> = words(&field.text).collect();
            let is_header = field.list().is_none() && header::cells(&names).is_some();
            return (is_header || field.text.eq_ignore_ascii_case("bingo"))
                .then_some(Line::Header(None));
        }
        let names = texts(fields);
        let cells = header::cells(&names)?;
        // Separators that were made from spaces do not keep columns in line either.
        if names[*cells.iter().min()?..*cells.iter().max()?].windows(2).any(|pair| pair == ["", ""])
        {
            return Some(Line::Header(None));
        }
        let others: Vec<usize> = (0..names.len()).filter(|index| !cells.contains(index)).collect();
        let other_names: Vec<&str> = others.iter().map(|&index| names[index]).collect();
        let surest = header::id(&other_names, self.ids);
        let id = others.get(surest.unwrap_or(0)).copied();
        let title = id
            .map(|index| fields[index].clone())
            .filter(|field| digit_runs(&field.text).next().is_some());
        let cell_names: Vec<&str> = cells.iter().map(|&index| names[index]).collect();
        self.columns = Some(Columns {
            are_places: cells.len() >= self.variant.numbers() && header::are_places(&cell_names),
            cells,
            id,
            is_named: names.iter().map(|name| !name.is_empty()).collect(),
        });
        Some(Line::Header(title))
    }

    /// Whether a line is the header `0,1,2,3,4` or `id,1,2,…,25`.
    fn counts_columns(&self, fields: &[Field]) -> bool {
        let numbers = || fields.iter().filter_map(Field::number);
        let (Some(first), Some(last)) = (numbers().next(), numbers().next_back()) else {
            return false;
        };
        let ends_a_row = self
            .variant
            .column_ranges()
            .last()
            .is_some_and(|range| last >= i32::from(*range.start()));
        (first == 0 || first == 1 && last > 8)
            && last > 1
            && !ends_a_row
            && numbers().eq(first..=last)
    }
}

impl Columns {
    /// A line's labels and cells. A number in an unnamed column is added to the cells, so that it
    /// is not silently dropped.
    fn pick(&self, fields: &[Field]) -> (Vec<Field>, Vec<Field>) {
        let field = |&index: &usize| {
            fields.get(index).cloned().unwrap_or_else(|| Field::new(fields[0].line, ""))
        };
        let is_extra = |&index: &usize| {
            self.is_named.get(index) != Some(&true)
                && Some(index) != self.id
                && index > 0
                && fields[index].number().is_some()
        };
        let cells = self.cells.iter().copied().chain((0..fields.len()).filter(is_extra));
        (
            self.id.iter().map(field).collect(),
            expand_lists(cells.map(|index| field(&index)).collect()),
        )
    }
}

pub fn numbers_in_row(variant: &Variant, row: usize) -> usize {
    let is_filled = |&column: &usize| !variant.is_free(Cell::new(row, column));
    variant.numbers_per_row().unwrap_or_else(|| (0..variant.columns()).filter(is_filled).count())
}

/// Whether a field is a 0 or a -1 that stands for a free or blank cell.
pub fn is_gap_number(variant: &Variant, field: &Field) -> bool {
    matches!(field.value, Value::Number(number @ (0 | -1)) if variant.ball(number).is_err())
}

fn texts(fields: &[Field]) -> Vec<&str> {
    fields.iter().map(|field| field.text.as_str()).collect()
}

fn with_label_apart(fields: &[Field]) -> Vec<Field> {
    let mut fields = fields.to_vec();
    let line = fields[0].line;
    if let Some((label, rest)) = split_label(&fields[0].text) {
        let rest = Field::new(line, rest);
        let label = Field::label(line, label);
        if rest.text.is_empty() {
            fields[0] = label;
        } else if !rest.is_text() || rest.list().is_some() {
            fields.splice(..1, [label, rest]);
        }
    }
    fields
}
