use std::net::TcpListener;

use serde_json::json;

use crate::common::home::Home;
use crate::common::room::{Room, message, post};
use crate::common::stored;
use crate::{GREEN, LIBRARY, RED, tests_only};

fn room(home: &Home) -> Room {
    Room::start(&home.path(""), "0")
}

#[test]
fn a_session_sends_verdicts_and_no_code_until_the_learner_shares_it() {
    let home = tests_only(RED);
    home.write("a/.cargo/config.toml", "# private");
    let room = room(&home);
    assert!(room.join.starts_with("http://127.0.0.1:"));
    let mut live = home.live(&format!("practice a --room {} --mob Red,Blue", room.join));
    room.wait_for("Red &amp; Blue");
    room.wait_for("✗ red");
    live.send("c");
    live.until("press y: src/lib.rs, tests/rules.rs\n");
    live.send("something else");
    live.send("y");
    live.until("press c first");
    assert!(!home.read("room.jsonl").contains("two"));

    live.send("c");
    live.send("y");
    live.until("It has your code");
    assert!(room.view("code/0").contains("fn two()"));
    assert!(!home.read("room.jsonl").contains("private"));
}

#[test]
fn the_room_outlasts_a_restart_and_gets_the_runs_that_it_missed() {
    let home = tests_only(RED);
    let first = room(&home);
    let (port, join, page) = (first.port(), first.join.clone(), first.page.clone());
    let practice = format!("practice a --room {join} --name Pair");
    let mut live = home.live(&practice);
    first.wait_for("✗ red");
    drop(first);
    home.write(LIBRARY, GREEN);
    live.until("The room does not answer");

    let second = Room::start(&home.path(""), &port);
    assert_eq!((&second.join, &second.page), (&join, &page));
    second.wait_for("✓ green");
    live.quit();
    home.write(LIBRARY, "half typed");
    let _live = home.live(&practice);
    second.wait_for("✗ does not compile");
    let view = second.view("learners");
    assert_eq!((view.matches("<li>").count(), view.matches("<i ").count()), (1, 4), "{view}");
}

#[test]
fn a_room_that_never_answers_holds_back_no_verdict() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let home = tests_only(GREEN);
    let mut live = home.live(&format!("practice a --room {}/code", silent.local_addr().unwrap()));
    live.until("Your tests  GREEN");
    live.quit();
}

#[test]
fn joining_needs_the_code_and_the_page_needs_the_key() {
    let home = tests_only(GREEN);
    let room = room(&home);
    let wrong = format!("http://127.0.0.1:{}/2222-2222", room.port());
    home.live(&format!("practice a --room {wrong}")).until("the code is not the one");
    assert!(room.view("learners").contains("Nobody has joined"));
    let code = room.join.rsplit('/').next().unwrap();
    for path in ["/view/learners", "/view/code/0"] {
        assert_eq!([room.get(path, "").0, room.get(path, code).0], [403; 2]);
    }
    assert!(!room.get("/", "").1.contains(code));
    home.dojo("practice a --room http://127.0.0.1:1").assert_refused("with its code");
}

#[test]
fn nobody_posts_as_another_and_names_stay_text() {
    let home = Home::with(&[]);
    let room = room(&home);
    let name = "<b>\u{1b}Pair";
    assert_eq!(post(&room.join, "one", &message(name, 1, "pass")).1, "<b>\\u{1b}Pair");
    assert_eq!(post(&room.join, "two", &message(name, 2, "fail")).1, "<b>\\u{1b}Pair (2)");
    let view = room.view("learners");
    assert!(!view.contains("<b>") && !view.contains('\u{1b}'), "{view}");
    assert!(view.split("<li>").nth(1).unwrap().contains("✓ green"), "{view}");
}

#[test]
fn a_bad_message_is_refused_and_changes_nothing() {
    let home = Home::with(&[]);
    let room = room(&home);
    for (field, value, words) in [
        ("name", json!(" "), "a name has"),
        ("version", json!(2), "version 1"),
        ("runs", json!([{}]), "cannot be read"),
        ("shared", json!({ "big": "x".repeat(300_000) }), "256 KiB"),
    ] {
        let mut bad = message("Pair", 1, "pass");
        bad[field] = value;
        let (status, reason) = post(&room.join, "one", &bad);
        assert!(status == 400 && reason.contains(words), "{status} {reason}");
    }
    assert!(room.view("learners").contains("Nobody has joined"));
}

#[test]
fn a_stored_room_opens_whole_even_if_its_last_line_was_cut_short() {
    let text = std::fs::read_to_string(stored::path("room.jsonl")).unwrap();
    let home = Home::with(&[("room.jsonl", &format!("{text}\n{{\"learner\":"))]);
    post(&room(&home).join, "late", &message("Late", 1, "pass"));
    let room = room(&home);
    let view = room.view("learners");
    assert!(
        view.contains("First pair") && view.contains("Late") && view.contains("✗ red"),
        "{view}"
    );
    assert!(room.view("code/0").contains("def test_"));
    home.dojo("room --port 0").assert_refused("another `room` is serving it");
}

#[test]
fn another_file_is_left_alone() {
    let home = Home::with(&[("notes.txt", "mine")]);
    home.dojo("room --port 0 --file notes.txt").assert_refused("not a room's file");
    assert_eq!(home.read("notes.txt"), "mine");
}
