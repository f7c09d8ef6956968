//! Damaged programmes and transcripts, and anything that could be typed.

use bingo::Variant;
use bingo_cli::programme::ProgrammeFile;
use bingo_night::transcript::{Hashes, Received};
use bingo_night::{Currency, names};
use kata_testing::damaged;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use crate::verifying::resealed;

const TRANSCRIPT: &str = include_str!("../samples/transcript-v1.json");

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_programme_is_read_or_refused_with_a_line(text in damaged(include_str!("../samples/programme-v1.toml"))) {
        match ProgrammeFile::parse("p", &text).and_then(|file| file.read(&Variant::us75())) {
            Ok(programme) => prop_assert!(programme.games.iter().all(|game| !game.prizes.is_empty())),
            Err(error) => prop_assert!(format!("{error:#}").contains("line "), "{:#}", error),
        }
    }

    #[test]
    fn a_damaged_transcript_never_passes_for_the_real_one(text in damaged(TRANSCRIPT)) {
        let (real, verify) = (serde_json::from_str::<Value>(TRANSCRIPT).unwrap(), |text: &str| Received::read(text)?.verify(&Hashes::default()));
        let json = serde_json::from_str::<Value>(&text).ok().filter(|json| json["played"].is_object());
        prop_assert_eq!(verify(&text).is_ok(), json.as_ref() == Some(&real));
        // Resealed, it gets past its hashes and into the replay.
        if let Some(Ok(game)) = json.map(resealed).filter(|json| *json != real).map(|json| verify(&json.to_string())) {
            prop_assert_ne!(game.closing, real["closing"].as_str().unwrap());
        }
    }

    #[test]
    fn an_amount_that_is_read_is_shown_so_that_it_reads_back(typed in "[£ ]?[0-9.,]{0,12}", decimals in 0..3_u8) {
        let currency = Currency { symbol: "£".to_owned(), decimals };
        if let Ok(amount) = currency.read(&typed) {
            prop_assert_eq!(currency.read(&currency.show(amount)).unwrap(), amount);
        }
    }

    #[test]
    fn a_ball_that_is_read_is_named_so_that_it_reads_back(typed in "[BIbéß -]{0,2}[0-9７]{0,3}") {
        let variant = Variant::us75();
        if let Ok(ball) = names::read_ball(&variant, &typed) {
            prop_assert_eq!(names::read_ball(&variant, &names::ball(&variant, ball.number())).unwrap(), ball);
        }
    }
}
