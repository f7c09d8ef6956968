use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::support::Desk;

/// The hashes that the room was shown for `transcript-v1.json`.
const COMMITMENT: &str = "840711bfab0d8ce2617a7c97492a88fadb55b8dcc6d224c9cff3be703e60fa1d";
const CLOSING: &str = "178050a28cf4b1f05033e06c305c8fbf0b26901eeb8a4a517a8ea7a8bff5f7b7";

fn transcript() -> Value {
    serde_json::from_str(include_str!("../samples/transcript-v1.json")).unwrap()
}

/// As the manual describes it.
fn hash(part: &Value) -> Value {
    let mut part = part.clone();
    part.sort_all_objects();
    json!(hex::encode(Sha256::digest(part.to_string())))
}

/// With its own hashes made to fit again, as a cheat would.
pub fn resealed(mut transcript: Value) -> Value {
    transcript["played"]["commitment"] = hash(&transcript["committed"]);
    transcript["closing"] = hash(&transcript["played"]);
    transcript
}

fn verify(transcript: &Value, options: &str) -> kata_testing::Run {
    Desk::empty()
        .write("t.json", format!("{transcript:#}"))
        .bingo(format!("verify t.json {options}").trim())
}

fn shown() -> String {
    format!("--commitment {COMMITMENT} --closing {CLOSING}")
}

/// The places of a value's numbers and texts.
fn leaves(value: &Value, path: &str) -> Vec<String> {
    match value {
        Value::Array(items) => (0..)
            .zip(items)
            .flat_map(|(index, item): (usize, _)| leaves(item, &format!("{path}/{index}")))
            .collect(),
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, field)| leaves(field, &format!("{path}/{key}"))).collect()
        }
        Value::Null => Vec::new(),
        _ => vec![path.to_owned()],
    }
}

#[test]
fn a_transcript_of_the_first_format_verifies_with_the_hashes_that_were_shown() {
    verify(&transcript(), &shown())
        .says("follow from the committed seed and the phrase \"purple cow\"");
    assert_eq!(
        [hash(&transcript()["committed"]), hash(&transcript()["played"])],
        [COMMITMENT, CLOSING]
    );
    verify(&transcript(), "").says("NOT COMPARED").says("Anyone can make a transcript");
}

#[test]
fn a_transcript_fails_if_anything_in_it_is_altered_even_when_it_is_resealed() {
    let places = leaves(&transcript(), "");
    assert!(places.len() > 300);
    for place in places
        .iter()
        .step_by(5)
        .filter(|place| !place.ends_with("closing") && !place.ends_with("commitment"))
    {
        let mut altered = transcript();
        let leaf = altered.pointer_mut(place).unwrap();
        *leaf = leaf.as_u64().map_or_else(|| json!("3"), |number| json!(number ^ 1));
        if altered != transcript() {
            assert_ne!(verify(&altered, "").code, 0, "{place}");
            assert_ne!(verify(&resealed(altered), &shown()).code, 0, "{place}");
        }
    }
}

#[test]
fn a_game_that_could_not_have_happened_fails_even_without_the_hashes() {
    let events = transcript()["played"]["events"].clone();
    let last = |kind: &str| {
        let place =
            events.as_array().unwrap().iter().rposition(|entry| entry["event"]["kind"] == kind);
        format!("/played/events/{}/event", place.unwrap())
    };
    for (place, value, words) in [
        ("/committed/seed".to_owned(), json!("0"), "the seed gives"),
        (last("phrase") + "/text", json!("green cow"), "the seed gives"),
        (last("phrase") + "/text", json!("purple cow\u{200b}"), "is not in plain words"),
        (last("drawn") + "/kind", json!("typed"), "none can be typed in"),
        (last("awarded") + "/card", json!("9"), "card 9 cannot win: it is not sold"),
        ("/played/prizes/0/winners/0".to_owned(), json!("1"), "the awards are not those"),
        ("/played/calls/0".to_owned(), json!(0), "the calls are not those"),
        ("/committed/cards/0/grid/0/0".to_owned(), json!(75), "card 1 is not legal"),
    ] {
        let mut forged = transcript();
        *forged.pointer_mut(&place).unwrap() = value;
        let run = verify(&resealed(forged), "");
        assert!(run.code == 1 && run.out.contains(words), "{place}: {run:#?}");
    }
}

#[test]
fn what_is_no_transcript_or_no_hash_is_bad_input() {
    verify(&json!({ "cards": [] }), "").refuses("it is not a transcript");
    verify(&json!({ "format": "bingo-transcript", "version": 4 }), "").refuses("it has version 4");
    verify(&transcript(), "--closing abc").refuses("64 digits, not 3");
    let spaced = format!("--commitment {}~{}", &COMMITMENT[..8].to_uppercase(), &COMMITMENT[8..]);
    verify(&transcript(), &spaced).says("Commitment, as shown");
}

#[test]
fn a_games_seed_is_given_away_only_once_it_has_ended() {
    let desk = Desk::with("--cards 2 --games 2");
    let mut shown = desk.game("status").out;
    for command in ["phrase Hello", "call", "call --format json", "log", "report --format json"] {
        shown += desk.game(command).text();
    }
    desk.game("transcript").refuses("game 1 has not ended");
    desk.game("next --unwon").says("night-game-1.json");
    let ended = desk.game("transcript").json();
    let seed = ended["committed"]["seed"].as_str().unwrap();
    assert!(seed.len() == 64 && !shown.contains(seed));
    desk.game("transcript --game 2").refuses("game 2 has not ended");

    // The order is the one that `play` gives for the seed and the phrase.
    let played = desk.bingo(&format!("play --cards 1 --seed {seed}~hello --format json")).json();
    assert_eq!(
        played["calls"].as_array().unwrap()[..2],
        ended["played"]["calls"].as_array().unwrap()[..]
    );
}

#[test]
fn typed_balls_are_checked_for_consistency_only() {
    let desk = Desk::with("--cards 2");
    desk.write("night-game-1.json", "someone else's");
    desk.complete("1");
    desk.game("claim 1").text();
    let path = desk.json("end")["transcript"].as_str().unwrap().to_owned();
    desk.bingo(&format!("verify {path}")).says("says nothing of how they were drawn");
    assert_eq!(desk.read("night-game-1.json"), b"someone else's");
}

#[test]
fn phrases_that_look_alike_are_the_same_phrase() {
    let desk = Desk::with("--cards 1");
    for typed in [
        "PURPLE~~cow!",
        "purple-cow\u{200b}",
        "pur\u{ad}ple\u{a0}c\u{34f}ow\u{fe0f}",
        "púrple~ｃow",
    ] {
        assert_eq!(desk.json(&format!("phrase {typed}"))["status"]["phrase"], "purple cow");
    }
    desk.game("phrase purple c\u{43e}w").refuses("only the letters a to z");
    desk.game("phrase red hen").says("It replaces \"purple cow\"");
    desk.game("prize 1 --money 1").text();
    desk.game("end --unplayed").text();
    desk.bingo("verify night-game-1.json")
        .says("It replaced \"purple cow\"")
        .says("On record: Set prize 1");
}

#[test]
fn a_wrong_file_is_refused_at_its_first_wrong_value() {
    let many = |item: Value, count: usize| json!(vec![item; count]);
    let card = transcript()["committed"]["cards"][0].clone();
    for (place, value, words) in [
        ("", many(json!(1), 9), "it is not a transcript"),
        ("/committed/cards", many(json!(1), 9), "invalid type: integer `1`"),
        ("/committed/cards", many(card, 100_001), "a list has more than 100,000 items at line"),
        ("/committed/cards/0/grid", many(json!([]), 65), "more than 64 items"),
        ("/committed/variant/free", many(json!([0, 0]), 65), "more than 64 items"),
        ("/committed/patterns", many(json!(""), 21), "more than 20 items"),
        ("/played/opening", json!({ "sold": many(json!(""), 100_001) }), "more than 100,000 items"),
        ("/played/events", many(json!(1), 200_001), "more than 200,000 items"),
        ("/played/events/1/event", json!({ "kind": "cheated" }), "event 2 is wrong"),
        ("/played/events/0/event", many(json!(1), 3_000_000), "more than 3,000,000 values"),
        ("/played/title", json!("a ".repeat(50_000)), "has more than 100,000 bytes"),
        ("/played/calls", json!("a".repeat(50_000)), "invalid type: string"),
        ("/version", json!(2), "but the events of version 1"),
    ] {
        let mut wrong = transcript();
        *wrong.pointer_mut(place).unwrap() = value;
        let run = Desk::empty().write("t.json", wrong.to_string()).bingo("verify t.json");
        assert!(run.refuses(words).err.len() < 600, "{place}");
    }
}

/// Only Linux enforces a limit on a process's data.
#[cfg(target_os = "linux")]
#[test]
fn verifying_needs_little_more_memory_than_the_file_and_its_cards() {
    let desk = Desk::with("--cards 50000");
    desk.game("end --unplayed").text();
    desk.write("ones.json", format!("[{}1]", "1,".repeat(60_000_000)));
    let verify = |file: &str| {
        kata_testing::Run::of(desk.limited("-d 100000", &format!("verify {file}")), "")
    };
    verify("ones.json").refuses("it is not a transcript");
    verify("night-game-1.json").says("50,000 cards");
}
