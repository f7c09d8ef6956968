//! Files that the release of each format wrote, beside what that release said of them.

use kata_testing::assert_has;
use serde_json::Value;

use crate::support::Desk;

fn sample_json(name: &str) -> Value {
    serde_json::from_slice(&Desk::empty().sample(name).read(name)).unwrap()
}

#[test]
fn a_night_of_version_1_in_mid_game_opens_whole() {
    let desk = Desk::with_night("v1/mid-game.db");
    for command in ["report", "status", "log"] {
        assert_has(&desk.json(command), &sample_json(&format!("v1/mid-game-{command}.json")));
    }
    let transcript = desk.sample("v1/mid-game-transcript.json").read("v1/mid-game-transcript.json");
    assert_eq!(desk.game("transcript").text().as_bytes(), transcript);
    desk.bingo("verify v1/mid-game-transcript.json").says("line (25 pounds): won by card 1");
}

#[test]
fn a_night_of_version_1_in_mid_game_plays_on_to_a_transcript_that_verifies() {
    let desk = Desk::with_night("v1/mid-game.db");
    desk.game("close").text();
    desk.complete("3");
    desk.game("claim 3").text();
    desk.game("next").text();
    desk.bingo("verify night-game-2.json")
        .says("shared by 2 cards (2, 11)")
        .says("full-house (A large hamper): won by card 3");
}

#[test]
fn a_deck_of_version_1_is_dealt_again_from_its_seed_and_read_from_each_of_its_files() {
    let desk = Desk::empty();
    for variant in ["us75", "uk90"] {
        let then = sample_json(&format!("v1/deck-{variant}.json"));
        let deal = format!("cards --variant {variant} --count 6 --seed harvest --format json");
        assert_has(&desk.bingo(&deal).json(), &then);
        for ending in ["json", "csv", "txt"] {
            let file = format!("v1/deck-{variant}.{ending}");
            desk.sample(&file).game(&format!("new --from {file} --force")).text();
            for card in then["cards"].as_array().unwrap() {
                let id = card["id"].as_str().unwrap();
                assert_eq!(desk.json(&format!("look {id}"))["grid"], card["grid"], "{file}");
            }
        }
    }
}

#[test]
fn a_night_and_a_transcript_of_version_2_open_whole() {
    let desk = Desk::with_night("v2/backdated.db");
    assert_has(&desk.json("report"), &sample_json("v2/backdated-report.json"));
    let file = "v2/backdated-transcript.json";
    assert_eq!(desk.game("transcript").text().as_bytes(), desk.sample(file).read(file));
    desk.bingo(&format!("verify {file}")).says("shouted in time, on call 4");
}

#[test]
fn a_night_and_a_transcript_of_version_3_open_whole() {
    for name in ["tambola", "words"] {
        let desk = Desk::with_night(&format!("v3/{name}.db"));
        for command in ["report", "status"] {
            assert_has(&desk.json(command), &sample_json(&format!("v3/{name}-{command}.json")));
        }
        let file = format!("v3/{name}-transcript.json");
        assert_eq!(desk.game("transcript").text().as_bytes(), desk.sample(&file).read(&file));
        desk.bingo(&format!("verify {file}")).says("won by card");
    }
}

#[test]
fn a_card_that_won_a_pattern_twice_in_version_1_keeps_both_prizes() {
    let desk = Desk::with_night("v1/won-twice.db");
    desk.game("report").says("1. full-house: won by card 1").says("2. full-house: won by card 1");
    desk.game("transcript -o t.json").text();
    desk.bingo("verify t.json").says("It had won that pattern already");
}
