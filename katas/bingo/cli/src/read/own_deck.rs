//! Reads a large deck that is exactly as `bingo cards` wrote it, one card at a time.
//!
//! Such a file can be read in only one way, so it needs none of the search for its layout. Any
//! difference at all leaves the file to the general reader, which can say what is wrong with it.

use std::array;
use std::fs::File;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Read;
use std::path::Path;
use std::sync::LazyLock;

use bingo::{Card, Variant};

use super::cards::cards;
use super::limits;
use super::settings::Settings;
use crate::deck_form::{self, DeckForm, Kind};
use crate::variant::NamedVariant;

/// How much is read at a time. A smaller file takes no time in the general reader.
const CHUNK: usize = 1 << 16;

/// More than any card takes.
const CARD_BYTES: usize = 1 << 10;

/// How many cards the general reader is asked about, to learn the variant.
const SAMPLE: usize = 60;

pub struct OwnDeck {
    pub named_variant: NamedVariant,
    form: DeckForm,
    input: Input,
}

struct Input {
    file: File,
    buffer: Vec<u8>,
    /// How much of the buffer has been used.
    used: usize,
}

impl OwnDeck {
    /// `None` if the file is small, or does not start like such a deck.
    pub fn open(path: &Path, given: Option<NamedVariant>) -> Option<Self> {
        // A pipe could not be read again.
        let file = File::open(path.is_file().then_some(path).filter(|&path| path != "-")?).ok()?;
        (file.metadata().ok()?.len() <= limits::MEGABYTES * 1_000_000).then_some(())?;
        let mut input = Input { file, buffer: Vec::new(), used: 0 };
        input.refill()?;
        let start = input.buffer.get(..CHUNK)?.utf8_chunks().next()?.valid();
        let first_line = start.lines().next()?;
        let (kind, header, before_card, ending) = match first_line.bytes().next()? {
            b'{' => (Kind::Json, first_line, ",\n", "\n]}"),
            b'i' => (Kind::Csv, first_line, "\n", ""),
            _ if first_line == "Strip 1" => (Kind::Text, "", "\nStrip ", ""),
            _ => (Kind::Text, "", "\nNo. ", ""),
        };
        let (end_of_sample, _) = start.match_indices(before_card).take(SAMPLE).last()?;
        let sample =
            cards(&[&start[..end_of_sample], ending].concat(), "", given, Settings::default())
                .ok()?;
        let variant = &sample.named_variant.variant;
        let is_own = match kind {
            Kind::Json => is_own_json_header(header),
            Kind::Csv => header == deck_form::csv_header(variant),
            Kind::Text => true,
        };
        input.used = header.len();
        let form = DeckForm::new(kind, variant);
        (is_own && sample.is_beyond_doubt()).then_some(Self {
            named_variant: sample.named_variant,
            form,
            input,
        })
    }

    /// Hands over each card. `None` if the file turns out to be no such deck, or `take` gives up.
    pub fn read(mut self, mut take: impl FnMut(&Card) -> Option<()>) -> Option<()> {
        let variant: &Variant = &self.named_variant.variant;
        let mut fingerprints = Vec::new();
        let mut opening = Vec::new();
        let mut rows = vec![vec![None; variant.columns()]; variant.rows()];
        for number in 1.. {
            self.input.refill()?;
            let mut rest = &self.input.buffer[self.input.used..];
            if rest == self.form.ending.as_bytes() {
                break;
            }
            opening.clear();
            self.form.open_card(number, &mut opening);
            rest = rest.strip_prefix(&*opening)?;
            for (form, cell) in self.form.cells.iter().zip(rows.iter_mut().flatten()) {
                (*cell, rest) = read_cell(rest, form)?;
            }
            rest = after(self.form.after_card, rest)?;
            self.input.used = self.input.buffer.len() - rest.len();

            let card = Card::new(variant, &rows).ok()?;
            fingerprints.push(fingerprint(&rows));
            take(&card)?;
        }
        // The general reader warns of a repeated card.
        fingerprints.sort_unstable();
        fingerprints.is_sorted_by(|a, b| a < b).then_some(())
    }
}

fn is_own_json_header(header: &str) -> bool {
    let written_again = || {
        let deck: serde_json::Value = serde_json::from_str(&format!("{header}]}}")).ok()?;
        deck_form::json_header(deck["variant"].as_str()?, deck["seed"].as_str()?).ok()
    };
    written_again().as_deref() == Some(header)
}

/// The same for cards with the same numbers in any order, and almost never for others.
fn fingerprint(rows: &[Vec<Option<i32>>]) -> u64 {
    static BY_NUMBER: LazyLock<[u64; 256]> = LazyLock::new(|| {
        array::from_fn(|number| BuildHasherDefault::<DefaultHasher>::new().hash_one(number))
    });
    let by_number = &*BY_NUMBER;
    rows.iter()
        .flatten()
        .flatten()
        .fold(0, |all, &number| all ^ by_number[number.unsigned_abs() as usize])
}

impl Input {
    /// Makes sure that the buffer has a whole card, unless the file ends first.
    fn refill(&mut self) -> Option<()> {
        if self.buffer.len() - self.used < CARD_BYTES {
            self.buffer.drain(..std::mem::take(&mut self.used));
            (&self.file).take(CHUNK as u64).read_to_end(&mut self.buffer).ok()?;
        }
        Some(())
    }
}

/// The text after `start`. For so few bytes, this is quicker than `strip_prefix`.
#[inline]
fn after<'a>(start: &str, mut text: &'a [u8]) -> Option<&'a [u8]> {
    for expected in start.bytes() {
        text.split_off_first().filter(|&&byte| byte == expected)?;
    }
    Some(text)
}

/// A cell's number, and the text after it.
#[inline]
fn read_cell<'a>(text: &'a [u8], form: &deck_form::CellForm) -> Option<(Option<i32>, &'a [u8])> {
    let mut rest = after(form.before, text)?;
    let start = rest.len();
    while form.width > 0
        && let [b' ', later @ ..] = rest
    {
        rest = later;
    }
    let digit = |byte: u8| i32::from(byte - b'0');
    let (number, rest) = match *rest {
        [a @ b'1'..=b'9', b @ b'0'..=b'9', c @ b'0'..=b'9', ..] => {
            (Some(100 * digit(a) + 10 * digit(b) + digit(c)), &rest[3..])
        }
        [a @ b'1'..=b'9', b @ b'0'..=b'9', ..] => (Some(10 * digit(a) + digit(b)), &rest[2..]),
        [a @ b'1'..=b'9', ..] => (Some(digit(a)), &rest[1..]),
        _ => (None, after(form.blank, rest)?),
    };
    (form.width == 0 || start - rest.len() == form.width).then_some((number, rest))
}
