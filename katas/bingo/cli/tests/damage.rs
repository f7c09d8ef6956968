//! The readers, on files that have been damaged at random.

use std::path::Path;

use bingo::Variant;
use bingo_cli::read;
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
        if let Ok(file) = read::cards(&text, "cards", None) {
            prop_assert!(file.entries.len() == 3 || !file.warnings.is_empty(), "{text}");
        }
    }

    #[test]
    fn a_slip_loses_no_more_calls_than_it_touches(text in damaged(&["calls"], 1)) {
        if let Ok(calls) = read::calls(&text, &Variant::us75(), true) {
            prop_assert!(calls.draw.calls().len() >= 48 || !calls.warnings.is_empty(), "{text}");
        }
    }
}
