//! The readers, on files that have been damaged at random.

use std::path::Path;

use bingo::{Card, Pattern, Variant};
use bingo_cli::read;
use kata_console::seed::Seed;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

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

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_card_is_lost_without_a_word(text in damaged(&["us75", "uk90"], 4)) {
        if let Ok(file) = read::cards(&text, "cards", None, read::Settings::default()) {
            prop_assert!(file.entries.len() == 3 || !file.warnings.is_empty(), "{text}");
        }
    }

    #[test]
    fn a_slip_loses_no_more_calls_than_it_touches(text in damaged(&["calls"], 1)) {
        if let Ok(calls) = read::calls(&text, &Variant::us75(), true, None) {
            prop_assert!(calls.draw.calls().len() >= 48 || !calls.warnings.is_empty(), "{text}");
        }
    }

    #[test]
    fn a_damaged_variant_is_refused_or_deals_legal_cards(text in kata_testing::damaged(include_str!("samples/variant-v1.toml"))) {
        if let Ok(variant) = bingo_cli::kind::parse(&text) {
            let card = Card::random(&variant, &mut Seed::new("a").rng(0));
            let rows: Vec<Vec<_>> = card.rows().map(|row| row.iter().map(|cell| cell.map(i32::from)).collect()).collect();
            prop_assert_eq!(Card::new(&variant, &rows), Ok(card));
        }
    }

    #[test]
    fn a_pattern_that_is_read_displays_as_one_that_reads_back(
        text in "((crazy[- ])?(line|X|kite|é|([X.#_]{3}[/
]?){1,4})( or )?){1,3}",
        name in select(Variant::NAMES),
    ) {
        let variant = Variant::named(name).unwrap();
        if let Ok(pattern) = Pattern::new(&variant, &text) {
            prop_assert_eq!(Pattern::new(&variant, &pattern.to_string()), Ok(pattern));
        }
    }
}
