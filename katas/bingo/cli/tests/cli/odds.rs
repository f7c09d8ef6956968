use std::fs;

use crate::{bingo, run_with};

#[test]
fn exact_odds_match_the_known_answers() {
    let one = bingo("odds --cards 1 --format json").json();
    assert_eq!(
        (&one["method"], &one["within_fractions"][4]),
        (&"exact".into(), &"2/607725".into())
    );
    assert_eq!(format!("{:.8}", one["within"][40].as_f64().unwrap()), "0.44563111");
    let hall = bingo("odds --cards 100 --format json").json();
    assert_eq!(format!("{:.4}", hall["mean_calls"].as_f64().unwrap()), "16.1519");
    let within = hall["within"].as_array().unwrap();
    assert_eq!((within.len(), within[0].as_f64(), within[75].as_f64()), (76, Some(0.0), Some(1.0)));
}

#[test]
fn the_report_answers_an_organisers_questions() {
    bingo("odds --cards 100")
        .says("independent")
        .says("16.15 calls on average")
        .says("shared in")
        .says("Jackpot");
    // 1 in 799,399 within 48 calls, and about twice that within 49.
    let jackpot = bingo("odds --pattern blackout --jackpot 0.0002% --format json").json();
    assert_eq!(jackpot["jackpots"][0]["calls"], 48);
    bingo("odds --cards 100000 --jackpot 1").says("too often");
    bingo("odds --jackpot 100").refuses("--jackpot");
}

#[test]
fn what_cannot_be_exact_is_simulated_and_says_so() {
    bingo("odds --variant uk90").says("exact");
    let line = "odds --variant uk90 --cards 12 --games 2000 --seed a";
    bingo(line).says("not independent").says("2,000 simulated games").says("95%");
    let odds = bingo(&format!("{line} --format json")).json();
    assert_eq!(odds["method"], "simulated");
    assert!(odds["intervals"]["mean_calls"][0].as_f64() < odds["mean_calls"].as_f64());
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let with = |threads| {
        bingo(&format!(
            "simulate --cards 50 --games 20001 --seed a --format json --threads {threads}"
        ))
        .json()
    };
    let one = with(1);
    assert_eq!((with(2), with(7)), (one.clone(), one.clone()));
    assert!((one["mean_calls"].as_f64().unwrap() - 18.4873).abs() < 0.15);
    assert_eq!((&one["games"], &one["shapes"][5]["name"]), (&20001.into(), &"column B".into()));
    bingo("simulate --threads 0").refuses("--threads");
    bingo("simulate --games 0").refuses("games");
}

#[test]
fn a_files_name_is_only_text_in_the_chart() {
    let folder = tempfile::tempdir().unwrap();
    let variant = folder.path().join("a&b.toml");
    let chart = folder.path().join("chart.svg");
    fs::write(&variant, "rows = 2\ncolumns = 2\nballs = [1, 9]").unwrap();
    run_with(
        &["odds", "--variant", variant.to_str().unwrap(), "--svg", chart.to_str().unwrap()],
        "",
    )
    .text();
    assert!(fs::read_to_string(chart).unwrap().contains("a&amp;b"));
}

#[test]
fn too_few_games_give_no_jackpot_advice() {
    assert!(
        bingo("simulate --cards 200 --games 20 --seed a").out.contains("too few games to tell")
    );
    assert!(
        bingo("simulate --cards 5000 --games 400 --seed a --jackpot 0.001")
            .out
            .contains("even 4 calls win too often")
    );
}

#[test]
fn a_deck_of_most_of_the_cards_that_exist_is_not_independent() {
    let crowded = bingo("odds --variant 30 --cards 20000 --games 100 --seed a");
    crowded.says("From 100 simulated games, because only 1,728,000 cards");
    assert_eq!(crowded.err, "");
    bingo("odds --variant 30 --cards 17000").says("exact for independent cards");
    bingo("odds --variant 30 --cards 2000000").says("exact for independent cards");
}
