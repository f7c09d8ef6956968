//! Damaged programmes and transcripts, and anything that could be typed.

use bingo::Variant;
use bingo_cli::programme::ProgrammeFile;
use bingo_night::transcript::{Hashes, Received};
use bingo_night::{Currency, names};
use kata_testing::{check_accepted, damaged};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use crate::verifying::resealed;

const TRANSCRIPT: &str = include_str!("../samples/transcript-v1.json");

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_transcript_never_passes_for_the_real_one(text in damaged(TRANSCRIPT)) {
        let real = serde_json::from_str::<Value>(TRANSCRIPT).unwrap();
        let verify = |text: &str| Received::read(text)?.verify(&Hashes::default());
        let json = serde_json::from_str::<Value>(&text).ok().filter(|json| json["played"].is_object());
        prop_assert_eq!(verify(&text).is_ok(), json.as_ref() == Some(&real));
        // Resealed, it gets past its hashes and into the replay.
        if let Some(Ok(game)) = json.map(resealed).filter(|json| *json != real).map(|json| verify(&json.to_string())) {
            prop_assert_ne!(game.closing, real["closing"].as_str().unwrap());
        }
    }
}

#[test]
fn a_damaged_programme_is_read_or_refused_with_a_line() {
    check_accepted(
        &damaged(include_str!("../samples/programme-v1.toml")),
        |text| {
            let read = ProgrammeFile::parse("p", text).and_then(|file| file.read(&Variant::us75()));
            read.inspect_err(|error| assert!(format!("{error:#}").contains("line "), "{error:#}"))
                .ok()
        },
        |programme| assert!(programme.games.iter().all(|game| !game.prizes.is_empty())),
    );
}

#[test]
fn an_amount_that_is_read_is_shown_so_that_it_reads_back() {
    for decimals in 0..3 {
        let currency = Currency { symbol: "£".to_owned(), decimals };
        check_accepted(
            &"[£ ]?[0-9.,]{0,12}",
            |typed| currency.read(typed).ok(),
            |amount| assert_eq!(currency.read(&currency.show(amount)).unwrap(), amount),
        );
    }
}

#[test]
fn a_ball_that_is_read_is_named_so_that_it_reads_back() {
    let variant = Variant::us75();
    let read = |typed: &String| names::read_ball(&variant, typed).ok();
    check_accepted(&"[BIbéß -]{0,2}[0-9７]{0,3}", read, |ball| {
        assert_eq!(read(&names::ball(&variant, ball.number())), Some(ball));
    });
}
