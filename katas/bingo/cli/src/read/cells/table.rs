//! Lines of text, cut into fields by whatever separator they use.

use std::borrow::Cow;

use anyhow::{Result, ensure};

use super::field::{Field, digit_runs, whole_number};
use super::piece::{Piece, TakePiece};
use crate::read::limits::LINE_BYTES;

/// The comma comes last, since it also turns up within the fields of the others.
const SEPARATORS: [u8; 4] = *b";\t|,";

/// How many lines at the start of a file show its separators.
const SAMPLE_LINES: usize = 200;

/// The smallest built-in card has this many numbers, and no built-in card has as many in a row.
const NUMBERS_IN_A_CARD: usize = 9;

/// Like `read`, but if one line holds the whole deck, each of its cards is handed over as a line.
pub fn read_cards(text: &str, card_size: Option<usize>, take: TakePiece) -> Result<()> {
    let card_size = card_size.unwrap_or(0).max(NUMBERS_IN_A_CARD);
    let lines = || text.split_inclusive('\n').take(SAMPLE_LINES);
    let long_lines: Vec<(usize, &str)> =
        lines().enumerate().filter(|(_, line)| has_numbers(line, card_size)).take(2).collect();
    let [(index, deck)] = long_lines[..] else { return read(text, take) };
    let is_comment = comment_in(deck).is_some();
    let Some(cards) = cards_in_line(deck, card_size).filter(|_| !is_comment) else {
        return read(text, take);
    };

    let start: usize = lines().take(index).map(str::len).sum();
    read(&text[..start], take)?;
    for card in cards {
        read_from_line(index + 1, card, take)?;
    }
    read_from_line(index + 2, &text[start + deck.len()..], take)
}

/// The parts of a line, if one of the separators cuts it into several that could each be a card.
fn cards_in_line(line: &str, card_size: usize) -> Option<Vec<&str>> {
    let is_card =
        |part: &&str| has_numbers(part, card_size) && part.matches('"').count().is_multiple_of(2);
    SEPARATORS.into_iter().find_map(|separator| {
        let parts = line.split(char::from(separator));
        let parts: Vec<&str> = parts.filter(|part| part.contains(char::is_alphanumeric)).collect();
        (parts.len() > 1 && parts.iter().all(is_card)).then_some(parts)
    })
}

/// A 0 is not counted, since it may stand for a blank.
fn has_numbers(text: &str, least: usize) -> bool {
    let numbers = digit_runs(text).filter(|run| !run.trim_start_matches('0').is_empty());
    numbers.take(least).count() == least
}

/// Hands over each line. Ruled lines are left out, and a comment is one piece of text.
pub fn read(text: &str, take: TakePiece) -> Result<()> {
    read_from_line(1, text, take)
}

fn read_from_line(first: usize, text: &str, take: TakePiece) -> Result<()> {
    let text = if text.contains(['│', '║']) {
        Cow::Owned(text.replace(['│', '║'], "|"))
    } else {
        text.into()
    };
    let (separator, text, mut line) = match text.as_bytes() {
        [b's', b'e', b'p', b'=', separator, b'\n', ..] => (*separator, &text[6..], first + 1),
        _ => (separator(&text), &text[..], first),
    };
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut start = 0;
    while reader.read_record(&mut record)? {
        let end = usize::try_from(reader.position().byte())?;
        let raw = text[start..end].trim_start_matches('\n');
        let blanks = end - start - raw.len();
        line += blanks;
        let lines = raw.trim_end().matches('\n').count();
        let is_open =
            record.iter().any(|field| field.contains('\n')) && raw.matches('"').count() % 2 == 1;
        ensure!(!is_open, "the quote on line {line} is never closed");
        ensure!(
            lines == 0 || !has_row_inside_quotes(&record, separator),
            "the quote on line {line} runs on over the numbers of the next line; remove any ditto marks"
        );
        ensure!(raw.len() <= LINE_BYTES + 1, "line {line} is longer than {LINE_BYTES} bytes");

        let mut fields: Vec<Field> = record.iter().map(|field| Field::new(line, field)).collect();
        while fields.pop_if(|field| field.text.is_empty()).is_some() {}
        if blanks > 0 || fields.is_empty() {
            take(Piece::Blank)?;
        }
        if let Some(comment) = comment_in(raw).filter(|_| lines == 0) {
            take(Piece::Comment(Field::label(
                line,
                comment.trim_end().trim_end_matches(char::from(separator)),
            )))?;
        } else if raw.contains(char::is_alphanumeric) {
            take(Piece::Line(fields))?;
        }
        start = end;
        line += raw.matches('\n').count();
    }
    Ok(())
}

fn comment_in(line: &str) -> Option<&str> {
    line.strip_prefix("# ").or_else(|| line.strip_prefix("//"))
}

/// Whether a quoted field of this row contains another row. That happens when someone types `"` as
/// a ditto mark, and the CSV parser takes it for an opening quote.
fn has_row_inside_quotes(record: &csv::StringRecord, separator: u8) -> bool {
    let is_row = |fields: &mut dyn Iterator<Item = &str>| {
        fields.filter_map(|field| whole_number(field.trim())).count() >= 3
    };
    let holds_row = |field: &str| {
        field.contains('\n') && is_row(&mut field.split([char::from(separator), '\n']))
    };
    is_row(&mut record.iter()) && record.iter().any(holds_row)
}

/// The separator that most of the first lines with digits have outside their quotes.
fn separator(text: &str) -> u8 {
    let lines: Vec<&str> = text
        .lines()
        .filter(|line| line.contains(|c: char| c.is_ascii_digit()))
        .take(SAMPLE_LINES)
        .collect();
    let has = |line: &str, separator: u8| {
        line.split('"').step_by(2).any(|part| part.contains(char::from(separator)))
    };
    let uses = |&separator: &u8| lines.iter().filter(|line| has(line, separator)).count();
    SEPARATORS
        .into_iter()
        .rev()
        .filter(|separator| uses(separator) > 0)
        .max_by_key(uses)
        .unwrap_or(b',')
}
