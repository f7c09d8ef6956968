//! The readers, on files that have been damaged at random.

use std::path::Path;

use bingo::{Card, Pattern, Variant};
use bingo_cli::read;
use kata_console::seed::Seed;
use kata_testing::check_accepted;
use proptest::prelude::*;
use proptest::sample::{Index, select};

const SLIPS: [&str; 24] = [
    "",
    " ",
    "\n",
    "\n\n",
    ",",
    ";",
    "\t",
    "|",
    "\"",
    "[",
    "]",
    "{",
    "}",
    ":",
    "-",
    "0",
    "7",
    "75",
    "2147483647",
    "-2147483648",
    "B",
    "FREE",
    "é",
    "sep=",
];

fn samples(prefixes: &[&str]) -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples");
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| {
        prefixes
            .iter()
            .any(|prefix| path.file_name().unwrap().to_str().unwrap().starts_with(prefix))
    });
    paths.sort();
    paths.iter().map(|path| kata_console::files::text(path, 1).unwrap()).collect()
}

/// A sample with some characters replaced by slips.
fn damaged(prefixes: &[&str], most: usize) -> impl Strategy<Value = String> {
    let slips = prop::collection::vec((any::<Index>(), 0..3_usize, select(&SLIPS[..])), 1..=most);
    (select(samples(prefixes)), slips).prop_map(|(text, slips)| {
        let mut text: Vec<char> = text.chars().collect();
        for (place, length, slip) in slips {
            let start = place.index(text.len());
            text.splice(start..text.len().min(start + length), slip.chars());
        }
        text.into_iter().collect()
    })
}

#[test]
fn no_card_is_lost_without_a_word() {
    check_accepted(
        &damaged(&["us75", "uk90"], 4),
        |text| read::cards(text, "cards", None, read::Settings::default()).ok(),
        |file| assert!(file.entries.len() == 3 || !file.warnings.is_empty()),
    );
}

#[test]
fn a_slip_loses_no_more_calls_than_it_touches() {
    check_accepted(
        &damaged(&["calls"], 1),
        |text| read::calls(text, &Variant::us75(), true, None).ok(),
        |calls| assert!(calls.draw.calls().len() >= 48 || !calls.warnings.is_empty()),
    );
}

#[test]
fn a_damaged_variant_is_refused_or_deals_legal_cards() {
    // Almost any slip breaks the ranges of a ticket, so a variant without ranges is damaged too.
    let ticket = kata_testing::damaged(include_str!("samples/variant-v1.toml"));
    let plain = kata_testing::damaged("rows = 3\ncolumns = 4\nballs = [1, 60]\nfree = [[0, 0]]\n");
    check_accepted(
        &prop_oneof![ticket, plain],
        |text| bingo_cli::variant::parse("a variant", text).ok(),
        |variant| {
            let card = Card::random(&variant, &mut Seed::new("a").rng(0));
            let rows: Vec<Vec<_>> = card
                .rows()
                .map(|row| row.iter().map(|cell| cell.map(i32::from)).collect())
                .collect();
            assert_eq!(Card::new(&variant, &rows), Ok(card));
        },
    );
}

#[test]
fn a_pattern_that_is_read_displays_as_one_that_reads_back() {
    let texts = "((crazy[- ])?(line|X|kite|é|([X.#_]{3}[/\n]?){1,4})( or )?){1,3}";
    check_accepted(
        &(texts, select(Variant::NAMES)),
        |(text, name)| Pattern::new(&Variant::named(name).unwrap(), text).ok(),
        |pattern| {
            let read_back = Pattern::new(pattern.variant(), &pattern.to_string());
            assert_eq!(read_back, Ok(pattern));
        },
    );
}
