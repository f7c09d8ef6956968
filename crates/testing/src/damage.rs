//! Damaged files, for testing that readers handle them.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};

const CASES: u32 = 1000;

const SLIPS: &[&str] = &[
    "",
    "0",
    "1",
    "7",
    "-1",
    "0.5",
    "1e-9",
    "1e300",
    "nan",
    "inf",
    "4294967296",
    "99999",
    "[]",
    "{}",
    "[[]]",
    "\"\"",
    "\"é\"",
    "true",
    "null",
    ",",
    "\n",
    "]",
    "\"",
    "#",
];

/// The text of a TOML or JSON file, with a few of its words or marks replaced.
pub fn damaged(text: &str) -> impl Strategy<Value = String> + use<> {
    let is_word = |byte: &u8| !b" \n,=:[]{}".contains(byte);
    let words = text.as_bytes().chunk_by(|a, b| is_word(a) && is_word(b));
    let words: Vec<String> = words.map(|word| String::from_utf8_lossy(word).into_owned()).collect();
    let numbers: Vec<usize> =
        (0..words.len()).filter(|&index| words[index].parse::<f64>().is_ok()).collect();
    // A changed number leaves the syntax whole, and so tests the checks that come after parsing.
    let place = prop_oneof![2 => select(numbers), 1 => 0..words.len()];
    prop::collection::vec((place, any::<Index>()), 1..4).prop_map(move |slips| {
        let mut words: Vec<&str> = words.iter().map(String::as_str).collect();
        for (place, slip) in slips {
            words[place] = SLIPS[slip.index(SLIPS.len())];
        }
        words.concat()
    })
}

/// Checks the result of each input that `read` accepts. It must accept some and refuse some, since
/// a reader that refused everything would pass any check.
#[track_caller]
pub fn check_accepted<Input: Strategy, Output>(
    inputs: &Input,
    read: impl Fn(&Input::Value) -> Option<Output>,
    check: impl Fn(Output),
) {
    let mut runner = TestRunner::new(ProptestConfig {
        cases: CASES,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    });
    let accepted = Cell::new(0);
    let result = runner.run(inputs, |input| {
        if let Some(output) = read(&input) {
            accepted.set(accepted.get() + 1);
            check(output);
        }
        Ok(())
    });
    result.unwrap();

    let accepted = accepted.get();
    assert!(accepted >= CASES / 100, "only {accepted} of {CASES} inputs were accepted");
    assert!(CASES - accepted >= CASES / 100, "{accepted} of {CASES} inputs were accepted");
}
