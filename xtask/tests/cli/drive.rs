use std::fs;

use serde_json::{Value, json};

use crate::common::{command, run, stored};

/// The answers to these lines, and what was said on standard error.
fn drive(kata: &str, lines: &[&str]) -> (Vec<Value>, String) {
    let run = run(&mut command(&["drive", kata]), lines.join("\n").as_bytes());
    assert_eq!(run.code, Some(0));
    let answers = run
        .stdout
        .lines()
        .map(|line| serde_json::from_str(line.strip_prefix("@answer ").unwrap()).unwrap());
    (answers.collect(), run.stderr)
}

fn fight(rounds: i64, rolls: &[&str], jelly: &str) -> String {
    let towers = json!([{"id": "t", "color": "blue", "level": 1, "health": 10}]);
    let jellies = json!([{"id": "j", "color": jelly, "health": 12}]);
    json!({"op": "fight", "rounds": rounds, "rolls": rolls, "towers": towers, "jellies": jellies})
        .to_string()
}

#[test]
fn a_fight_is_answered_with_its_log_and_survivors() {
    let hit = |round| json!({"round": round, "tower": "t", "jelly": "j", "damage": 5});
    let expected = json!({"ok": {"log": [hit(1), hit(2)], "alive": [{"id": "j", "health": 2}]}});
    assert_eq!(
        drive("jelly-vs-tower", &[&fight(2, &["max"], "blue-red")]),
        (vec![expected], String::new())
    );
}

#[test]
fn a_seed_repeats_a_game_and_no_seed_does_not() {
    let seeded = r#"{"op":"call","count":75,"seed":7,"later":1}"#;
    let unseeded = r#"{"op":"call","count":75}"#;
    let (answers, _) = drive("bingo", &[seeded, seeded, unseeded, unseeded]);
    assert_eq!(answers[0]["ok"]["calls"].as_array().unwrap().len(), 75);
    assert_eq!(answers[0], answers[1]);
    assert_ne!(answers[2], answers[3]);
}

#[test]
fn a_malformed_request_gets_an_error_and_serving_carries_on() {
    let blank_card = json!({"op": "play", "card": vec![[(); 5]; 5], "calls": []}).to_string();
    let deep = format!(r#"{{"op":"card","x":{}"#, "[".repeat(100_000));
    let malformed = [
        "hello",
        "{}",
        r#"{"op":7}"#,
        r#"{"op":"call"}"#,
        r#"{"op":"call","count":-1}"#,
        &blank_card,
        &deep,
    ];
    let (answers, stderr) =
        drive("bingo", &[&malformed[..], &[r#"{"op":"juggle","balls":3}"#]].concat());
    assert_eq!(
        answers,
        [vec![json!({"error": "bad-request"}); 7], vec![json!({"todo": true})]].concat()
    );
    assert!(stderr.contains("line 4: missing field `count`"), "{stderr}");
    assert!(stderr.contains("line 6: not a legal card: row 0, column 0 has no number"), "{stderr}");
}

#[test]
fn a_fight_that_cannot_be_played_is_a_bad_request() {
    let endless = fight(i32::MAX.into(), &["min"], "red");
    let (answers, stderr) = drive(
        "jelly-vs-tower",
        &[
            &fight(-1, &["min"], "red"),
            &fight(1, &[], "red"),
            &fight(1, &["min"], "green"),
            &endless,
        ],
    );
    assert_eq!(answers, vec![json!({"error": "bad-request"}); 4]);
    assert!(stderr.contains("line 4: the log passes 16 MiB"), "{stderr}");
}

#[test]
fn a_byte_order_mark_changes_nothing() {
    let request = fight(2, &["max"], "blue");
    assert_eq!(
        drive("jelly-vs-tower", &[&format!("\u{feff}{request}")]),
        drive("jelly-vs-tower", &[&request])
    );
}

/// Version 0.1.0 gave the answers in `formats/v1/protocol`. Never change them.
#[test]
fn requests_of_version_1_get_the_answers_that_they_got() {
    for kata in ["bingo", "jelly-vs-tower", "dice-duel"] {
        let [requests, answers] = ["requests.jsonl", "answers.txt"].map(|ending| {
            fs::read_to_string(stored::path(&format!("protocol/{kata}.{ending}"))).unwrap()
        });
        let expected: Vec<Value> = answers
            .lines()
            .map(|line| serde_json::from_str(line.strip_prefix("@answer ").unwrap()).unwrap())
            .collect();
        assert!(expected.len() > 10);
        assert_eq!(drive(kata, &requests.lines().collect::<Vec<_>>()).0, expected, "{kata}");
    }
}
