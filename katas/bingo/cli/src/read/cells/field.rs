//! One value of a file: a number however it is spelt, a gap, or other text.

use compact_str::CompactString;
pub use kata_console::words::shortened;

use super::separator::Separator;
use crate::grid::LETTERS;

/// What people put in a free or blank cell, apart from punctuation.
const GAPS: [&str; 13] = [
    "free",
    "free space",
    "x",
    "xx",
    "f",
    "null",
    "none",
    "nil",
    "nan",
    "na",
    "n/a",
    "blank",
    "empty",
];

#[derive(Clone, Debug)]
pub struct Field {
    pub line: usize,
    pub text: CompactString,
    pub value: Value,
    /// What follows it.
    pub separator: Separator,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i32),
    Gap,
    Text,
}

impl Field {
    pub fn new(line: usize, text: &str) -> Self {
        let text = text.trim_matches(is_space);
        let value = text.parse().map_or_else(|_| value_of(without_marks(text)), Value::Number);
        let ends_list = text.ends_with([']', ')']) && !text.contains(['[', '(']);
        let separator = if ends_list { Separator::Bracket } else { Separator::FieldEnd };
        Self { line, text: text.into(), value, separator }
    }

    /// Text that is not to be taken for a number.
    pub fn label(line: usize, text: &str) -> Self {
        let text = text.trim_matches(is_space).into();
        Self { line, text, value: Value::Text, separator: Separator::FieldEnd }
    }

    pub fn number(&self) -> Option<i32> {
        if let Value::Number(number) = self.value { Some(number) } else { None }
    }

    pub fn is_text(&self) -> bool {
        self.value == Value::Text
    }

    pub fn is_gap(&self) -> bool {
        self.value == Value::Gap
    }

    /// The values in this field, if it is a list such as `[7, 18, 36]` or `Ann 7 18 36`.
    pub fn list(&self) -> Option<Vec<Self>> {
        if !self.is_text() {
            return None;
        }
        // Brackets that each hold one number, as in `[7] 18 [36]`, only mark those numbers.
        let holds_several = |inside: &str| words(inside).nth(1).is_some();
        let mut insides = self.text.split('[').skip(1).filter_map(|rest| rest.split(']').next());
        let has_marks = !insides.any(holds_several);

        let mut fields: Vec<Self> = Vec::new();
        for part in self.text.split_inclusive(ends_word) {
            for word in words(part).flat_map(|word| split_at_dashes(word, 4)) {
                add_word(&mut fields, Self::new(self.line, word));
            }
            let end = part.chars().next_back().filter(|&end| !(has_marks && end == ']'));
            if let Some(last) = fields.last_mut() {
                last.separator = last.separator.max(end.map_or(Separator::Space, Separator::of));
            }
        }
        let last = fields.last_mut()?;
        last.separator = last.separator.max(self.separator);
        let is_list =
            is_numeric(&fields) || (fields.len() > 1 && !fields.iter().any(Self::is_text));
        is_list.then_some(fields)
    }

    /// The text in quotes, cut short if it is long.
    pub fn quoted(&self) -> String {
        format!("{:?}", shortened(&self.text))
    }
}

/// Adds a word to a list. Words of text that follow each other make one field.
fn add_word(fields: &mut Vec<Field>, mut word: Field) {
    if word.separator == Separator::FieldEnd {
        // `Dash` has the lowest rank, so any separator found after the word replaces it.
        word.separator = Separator::Dash;
    }
    let is_free = |field: &Field| field.text.eq_ignore_ascii_case("free");
    match fields.last_mut() {
        Some(last) if is_free(last) && word.text.eq_ignore_ascii_case("space") => {}
        Some(last) if word.is_text() && (last.is_text() || is_free(last)) => {
            last.text.extend([" ", &word.text]);
            last.value = Value::Text;
        }
        _ => fields.push(word),
    }
}

/// Replaces each field that is a list with its values. If more than two fields are numbers already,
/// a list that contains words is taken for a name and is kept whole.
pub fn expand_lists(fields: Vec<Field>) -> Vec<Field> {
    let has_numbers = fields.iter().filter_map(Field::number).count() > 2;
    let mut all = Vec::with_capacity(fields.len());
    for field in fields {
        match field.list().filter(|list| !(has_numbers && list.iter().any(Field::is_text))) {
            Some(list) => all.extend(list),
            None => all.push(field),
        }
    }
    all
}

/// Whether the fields hold at least two numbers, and more numbers than words.
pub fn is_numeric(fields: &[Field]) -> bool {
    let numbers = fields.iter().filter_map(Field::number).count();
    numbers >= 2 && numbers > fields.iter().filter(|field| field.is_text()).count()
}

/// The text of some fields, as one.
pub fn joined<'a>(fields: impl IntoIterator<Item = &'a Field>) -> String {
    let texts = fields.into_iter().map(|field| field.text.as_str()).filter(|text| !text.is_empty());
    texts.collect::<Vec<_>>().join(" ")
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(ends_word).filter(|word| !word.is_empty())
}

/// The parts of `7-22-41`, if there are at least so many. With fewer it may be a range or a date.
pub fn split_at_dashes(word: &str, least: usize) -> impl Iterator<Item = &str> {
    let is_list = word.split('-').count() >= least
        && word.split('-').all(|part| (1..=3).contains(&part.len()));
    word.split(move |c| is_list && c == '-')
}

/// Each unbroken run of digits.
pub fn digit_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty())
}

/// What stands before and after the colon of `Table 1: 7 22`. A time of day has no label.
pub fn split_label(text: &str) -> Option<(&str, &str)> {
    let (label, rest) = text.split_once(':')?;
    let is_digit = |c: char| c.is_ascii_digit();
    let is_time = label.ends_with(is_digit) && rest.starts_with(is_digit);
    (!is_time).then_some((label, rest))
}

/// Text without the quotes, brackets and stars that mark a number or keep it as text.
pub fn without_marks(text: &str) -> &str {
    text.trim_matches(|c| is_space(c) || "'\"‘’“”[]()*=".contains(c))
}

/// The column that a leading letter names, and what follows it.
pub fn split_letter(text: &str) -> Option<(usize, &str)> {
    let first = text.chars().next()?.to_ascii_uppercase();
    let column = LETTERS.iter().position(|&letter| letter == first)?;
    Some((column, text[1..].trim_start_matches(|c| is_space(c) || "-–".contains(c))))
}

/// A whole number, which may have full-width digits, a fraction of zeros or an exponent.
pub fn whole_number(text: &str) -> Option<i32> {
    if text.starts_with(|c: char| c.is_ascii_digit()) && text.contains(['e', 'E']) {
        return text.replace(',', ".").parse::<f64>().ok()?.to_string().parse().ok();
    }
    let (digits, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    // `7.000` may mean seven thousand, so at most two zeros are accepted.
    if !matches!(fraction, "" | "0" | "00") {
        return None;
    }
    let narrow = |c: char| {
        if ('０'..='９').contains(&c) {
            char::from_digit(u32::from(c) - u32::from('０'), 10)
        } else {
            Some(c)
        }
    };
    digits.chars().map(narrow).collect::<Option<CompactString>>()?.parse().ok()
}

fn value_of(text: &str) -> Value {
    if !text.contains(char::is_alphanumeric)
        || GAPS.iter().any(|gap| gap.eq_ignore_ascii_case(text))
    {
        return Value::Gap;
    }
    // A number with a letter, such as `B7`, must be in that letter's column of the US card.
    let under_its_letter = || {
        let (column, rest) = split_letter(text)?;
        whole_number(rest)
            .filter(|&number| number > 0 && usize::try_from((number - 1) / 15) == Ok(column))
    };
    whole_number(text).or_else(under_its_letter).map_or(Value::Text, Value::Number)
}

fn ends_word(c: char) -> bool {
    is_space(c) || matches!(c, ',' | ';' | '|' | '[' | ']' | '，' | '、')
}

/// Spaces, and the invisible characters that come with text that was pasted or joined together.
fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}
