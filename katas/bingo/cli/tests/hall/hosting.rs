use std::thread;

use serde_json::{Value, json};

use crate::served::Served;
use crate::support::numbers;

fn call() -> Value {
    json!({ "action": "call" })
}

fn calls(view: &Value) -> Vec<u64> {
    numbers(&view["hall"]["calls"])
}

#[test]
fn calls_from_the_page_and_from_the_command_line_both_reach_a_stream() {
    let hall = Served::new("--cards 5");
    let mut events = hall.stranger("board").events();
    assert!(calls(&events.next().unwrap()).is_empty());
    hall.host.act(&call()).ok();
    assert_eq!(calls(&events.next().unwrap()), hall.desk.calls());
    hall.desk.game("call").text();
    assert_eq!(calls(&events.next().unwrap()), hall.desk.calls());
    assert_eq!(hall.desk.calls().len(), 2);
}

#[test]
fn a_request_that_is_sent_again_draws_one_ball_even_after_a_restart() {
    let mut hall = Served::new("--cards 5");
    let host = hall.host.clone();
    let send = || host.send_once("POST /api/host/act", "first", &call()).ok();
    let answers =
        thread::scope(|scope| [(); 4].map(|()| scope.spawn(send)).map(|sent| sent.join().unwrap()));
    hall.restart("");
    assert!(answers.iter().all(|answer| *answer == send()));
    assert_eq!(hall.desk.calls().len(), 1);
    host.send_once("POST /api/host/act", "first", &json!({ "action": "close" }))
        .refused(409, "another action");
    host.send_once("POST /api/host/act", "second", &call()).ok();
    assert_eq!(calls(&host.view()).len(), 2);
}

#[test]
fn the_hosts_link_lasts_until_a_new_one_is_asked_for() {
    let mut hall = Served::new("--cards 5");
    let first = hall.links.clone();
    assert!(first["players"].as_str().unwrap().starts_with("http://127.0.0.1:"));
    hall.restart("");
    assert_eq!(hall.links, first);
    hall.restart("--new-host-link --url bingo.test:80");
    hall.host.act(&call()).refused(401, "only the host");
    assert_eq!(hall.host.view()["hall"]["link"], "http://bingo.test:80/");
    let port = hall.host.url.rsplit(':').next().unwrap();
    hall.desk.bingo(&format!("serve night.db --port {port}")).refuses("cannot listen on 127.0.0.1");
    hall.desk
        .bingo("serve night.db --port 0 --url ftp://bingo.test/x")
        .refuses("--url is an address");
}

#[test]
fn the_page_has_the_command_lines_operations_and_refusals() {
    let hall = Served::new("--cards 5 --games 2 --unsold");
    hall.host.act(&call()).refused(409, "no card is in play");
    assert_eq!(
        hall.host.act(&json!({ "action": "sell", "cards": "1-3" })).ok()["said"][0],
        "Sold 3 cards: 1-3."
    );
    for number in ["B12", "19", "49", "73"] {
        hall.host.act(&json!({ "action": "call", "number": number })).ok();
    }
    assert_eq!(hall.host.ask("GET /api/host/look?card=1").ok()["needs"], json!([74]));
    assert_eq!(
        [&hall.host.view()["hall"]["check"], &hall.host.view()["hall"]["one_away"]],
        [&json!(null), &json!(1)]
    );
    hall.host.act(&json!({ "action": "correct", "was": "73", "number": "74" })).ok();
    assert_eq!(hall.host.act(&json!({ "action": "next" })).json["error"], "unwon");
    hall.host.act(&json!({ "action": "claim", "card": "1" })).ok();
    assert_eq!(hall.stranger("board").view()["hall"]["check"]["won_at"], 4);
    hall.host.act(&json!({ "action": "next" })).ok();

    let transcript = hall.stranger("anyone").ask("GET /api/transcripts/1").ok();
    assert_eq!(
        transcript,
        serde_json::from_slice::<Value>(&hall.desk.read("night-game-1.json")).unwrap()
    );
    assert_eq!(
        hall.host.ask("GET /api/host/report.csv").ok(),
        hall.desk.game("report --format csv").out
    );
}

#[test]
fn the_timer_calls_until_it_is_held_and_does_not_outlive_the_server() {
    let mut hall = Served::new("--cards 5");
    let set = |hall: &Served, seconds: Value| {
        hall.host.send("PUT /api/host/timer", &json!({ "seconds": seconds }))
    };
    set(&hall, json!(0)).refused(400, "1 to 600");
    set(&hall, json!(601)).refused(400, "1 to 600");
    set(&hall, json!(1)).ok();
    assert!(hall.host.events().any(|view| calls(&view).len() >= 2));
    set(&hall, json!(null)).ok();
    assert_eq!(hall.host.view()["hall"]["timer"], json!(null));
    set(&hall, json!(600)).ok();
    hall.restart("");
    assert_eq!(hall.host.view()["hall"]["timer"], json!(null));
}

#[test]
fn a_good_claim_from_a_phone_holds_the_timer_and_a_false_one_does_not() {
    let hall = Served::open("--phones 1 --variant 30");
    let ann = hall.player("Ann");
    let start = || hall.host.send("PUT /api/host/timer", &json!({ "seconds": 600 }));
    start().ok();
    assert_eq!(ann.ask("POST /api/claim").ok()["good"], false);
    while hall.host.ask("GET /api/host/look?card=1").ok()["good"] == false {
        hall.host.act(&call()).ok();
    }
    // With no ball left, the timer has stopped by itself.
    assert!(hall.host.view()["hall"]["timer"] == 600 || hall.desk.calls().len() == 30);
    assert_eq!(ann.ask("POST /api/claim").ok()["good"], true);
    assert_eq!(hall.host.view()["hall"]["timer"], json!(null));
    start().refused(409, "a prize has been won");
}

#[test]
fn a_claim_on_the_command_line_holds_the_timer() {
    let hall = Served::new("--cards 1");
    hall.host.send("PUT /api/host/timer", &json!({ "seconds": 600 })).ok();
    assert_eq!(hall.desk.refusal("1"), "not-complete");
    let view = hall.host.events().find(|view| !view["hall"]["check"].is_null()).unwrap();
    assert_eq!(view["hall"]["timer"], json!(null));
}

#[test]
fn a_ball_that_crosses_with_a_good_claim_is_not_called() {
    let hall = Served::open("--phones 1");
    let ann = hall.player("Ann");
    let before = hall.desk.complete("1");
    let act = || {
        format!(
            "POST /api/host/act?moment={}",
            hall.host.view()["hall"]["moment"].as_str().unwrap()
        )
    };
    let stale = act();
    ann.ask("POST /api/claim").ok();
    let next = json!({ "action": "call", "number": hall.desk.spare_ball("1").to_string() });
    hall.host.send(&stale, &next).refused(409, "a claim has just come in");
    assert_eq!(hall.desk.calls(), before);
    hall.host.send(&act(), &next).ok();
}
