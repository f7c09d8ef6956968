use std::collections::BTreeSet;
use std::thread;

use serde_json::{Value, json};

use crate::served::{Person, Reply, Served};
use crate::support::{Desk, numbers};

fn join(person: &Person, code: &Value) -> Reply {
    person.send("POST /api/join", &json!({ "name": "Ann", "code": code }))
}

fn top_row(player: &Person) -> Value {
    json!({ "game": 1, "numbers": player.view()["me"]["grid"][0] })
}

#[test]
fn joining_is_closed_until_the_host_opens_it_and_gives_only_phone_cards() {
    let hall = Served::new("--cards 10 --phones 2");
    let ann = hall.stranger("Ann");
    join(&ann, &json!("")).refused(409, "joining is closed");
    hall.host.send("PUT /api/host/joining", &json!({ "joining": "open" })).ok();
    for _ in 0..2 {
        assert_eq!(join(&ann, &json!("")).ok()["id"], "11");
    }
    assert_eq!(ann.view()["me"]["grid"], hall.desk.json("look 11")["grid"]);
    hall.player("Bob");
    join(&hall.stranger("Cy"), &json!("")).refused(409, "every phone card is taken");
    assert_eq!(hall.desk.json("report")["sold"]["listed"], "1-12");
    Served::new("--cards 1")
        .host
        .send("PUT /api/host/joining", &json!({ "joining": "open" }))
        .refused(409, "no cards for phones");
}

#[test]
fn a_room_at_one_address_joins_at_once_and_each_phone_has_its_own_card() {
    let hall = &Served::open("--phones 120");
    let ids: BTreeSet<String> = thread::scope(|scope| {
        let join = |name: usize| {
            scope.spawn(move || hall.player(&name.to_string()).view()["me"]["id"].to_string())
        };
        (0..120)
            .map(join)
            .collect::<Vec<_>>()
            .into_iter()
            .map(|joined| joined.join().unwrap())
            .collect()
    });
    assert_eq!(ids.len(), 120);
    assert!(hall.host.events().any(|view| view["hall"]["in_play"] == 120));
}

#[test]
fn a_door_code_works_once_and_is_not_spent_by_a_join_that_fails() {
    let hall = Served::new("--phones 3");
    let stock = |count: usize| hall.host.send("PUT /api/host/codes", &json!({ "count": count }));
    stock(4).refused(409, "which is 3");
    let codes = stock(2).ok()["codes"].clone();
    assert_eq!(stock(2).ok()["codes"], codes);
    let ann = hall.stranger("Ann");
    let bob = hall.stranger("Bob");
    join(&ann, &json!("")).refused(409, "joining is closed");
    hall.host.send("PUT /api/host/joining", &json!({ "joining": "code" })).ok();
    join(&ann, &json!("")).refused(409, "you need a code");
    ann.send("POST /api/join", &json!({ "name": " ", "code": codes[0] }))
        .refused(409, "your name is empty");
    join(
        &ann,
        &json!(codes[0].as_str().unwrap().to_lowercase().replace('-', " ").replace('0', "o")),
    )
    .ok();
    join(&bob, &codes[0]).refused(409, "wrong, or has been used");
    assert_eq!(hall.host.view()["host"]["codes"], json!([codes[1]]));
}

#[test]
fn marks_outlast_the_server_and_belong_to_one_card_in_one_game() {
    let mut hall = Served::open("--phones 2 --games 2");
    let ann = hall.player("Ann");
    let bob = hall.player("Bob");
    let marks = top_row(&ann);
    ann.send("PUT /api/marks", &marks).ok();
    bob.send("PUT /api/marks", &marks).refused(409, "not on your card");
    hall.restart("");
    assert_eq!(ann.ask("GET /api/marks").ok(), marks);
    assert_eq!(bob.ask("GET /api/marks").ok()["numbers"], json!([]));
    assert_eq!(ann.ask("POST /api/claim").ok()["reason"], "not-complete");

    hall.host.act(&json!({ "action": "next", "unplayed": true })).ok();
    assert_eq!(ann.ask("GET /api/marks").ok(), json!({ "game": 2, "numbers": [] }));
    ann.send("PUT /api/marks", &marks).refused(409, "game 1 is not being played");
}

#[test]
fn a_card_moves_to_another_phone_with_its_marks_and_leaves_the_old_one() {
    let hall = Served::open("--phones 2");
    let old = hall.player("Ann");
    let new = hall.stranger("new");
    let marks = top_row(&old);
    let me = old.view()["me"].clone();
    let mut events = old.events();
    old.send("PUT /api/marks", &marks).ok();
    hall.host.send("PUT /api/host/joining", &json!({ "joining": "closed" })).ok();
    let restore = |card: &str| hall.host.send("POST /api/host/restore", &json!({ "card": card }));
    restore("2").refused(409, "no phone has card 2");
    let [stale, code] = [(); 2].map(|()| restore("1").ok()["code"].clone());
    join(&new, &stale).refused(409, "wrong, or has been used");
    join(&new, &code).ok();

    assert_eq!([new.view()["me"].clone(), new.ask("GET /api/marks").ok()], [me, marks]);
    assert!(events.any(|view| view["me"].is_null()));
    old.ask("POST /api/claim").refused(401, "this phone has no card");
}

#[test]
fn a_player_claims_only_their_own_card_and_a_false_claim_leaves_no_trace() {
    let hall = Served::open("--phones 2");
    let ann = hall.player("Ann");
    let bob = hall.player("Bob");
    hall.desk.complete("1");
    let log = hall.desk.game("log").out;
    let check = bob.send("POST /api/claim?card=1", &json!({ "card": "1" })).ok();
    assert_eq!([&check["id"], &check["reason"]], ["2", "not-complete"]);
    assert_eq!(hall.desk.game("log").out, log);

    assert_eq!(ann.ask("POST /api/claim").ok()["good"], true);
    assert_eq!(ann.ask("POST /api/claim").ok()["reason"], "already-won");
    assert_eq!(bob.view()["hall"]["names"], json!({ "1": "Ann" }));
    hall.desk.game("withdraw 1").text();
    ann.ask("POST /api/claim").refused(409, "the host has withdrawn");
}

#[test]
fn a_phone_that_joins_after_the_first_ball_waits_to_be_admitted() {
    let hall = Served::open("--cards 1 --phones 1");
    hall.desk.complete("2");
    let late = hall.player("Ann");
    assert_eq!(
        [&late.view()["me"]["sale"], &late.ask("POST /api/claim").ok()["reason"]],
        ["late", "next-game"]
    );
    hall.host.act(&json!({ "action": "claim", "card": "2" })).ok();
    hall.host.act(&json!({ "action": "admit", "cards": "2" })).ok();
    assert!(late.view()["hall"]["check"].is_null());
    assert_eq!(late.ask("POST /api/claim").ok()["good"], true);
}

#[test]
fn a_hall_of_the_first_format_keeps_its_link_players_codes_and_marks() {
    let desk = Desk::empty();
    desk.sample("night-v1.db").write("night.db", desk.read("night-v1.db"));
    let hall = Served::start(desk, "--port 0");
    let ann = hall.stranger("Ann");
    let host = hall.host.view();
    assert_eq!(hall.host.secret, "fd50b351f4ef02519b008333848872de");
    assert_eq!(host["host"]["players"], json!([{ "id": "11", "name": "Ann", "sale": "sold" }]));
    assert_eq!(
        numbers(&ann.ask("GET /api/marks").ok()["numbers"]),
        numbers(&ann.view()["me"]["grid"][0])
    );
    assert_eq!(host["hall"]["joining"], "code");
    assert_eq!(join(&hall.stranger("Bob"), &host["host"]["codes"][0]).ok()["id"], "12");
}

#[test]
fn a_card_is_kept_for_each_door_code_until_the_code_is_cancelled() {
    let hall = Served::open("--phones 2");
    let stock =
        |count: usize| hall.host.send("PUT /api/host/codes", &json!({ "count": count })).ok();
    let codes = stock(2)["codes"].clone();
    join(&hall.stranger("Ann"), &json!("")).refused(409, "kept for a door code");
    assert_eq!(stock(1)["codes"], json!([codes[0]]));
    join(&hall.stranger("Ann"), &codes[1]).refused(409, "wrong, or has been used");
    hall.player("Ann");
    join(&hall.stranger("Bob"), &codes[0]).ok();
}

#[test]
fn a_phone_card_that_is_taken_back_goes_clean_to_the_next_player() {
    let hall = Served::open("--phones 1");
    let prankster = hall.player("Ann");
    prankster.send("PUT /api/marks", &top_row(&prankster)).ok();
    hall.host.act(&json!({ "action": "return", "cards": "1" })).ok();
    assert_eq!(hall.player("Bob").ask("GET /api/marks").ok()["numbers"], json!([]));
    assert!(prankster.view()["me"].is_null());
}

#[test]
fn a_phone_that_joins_in_the_last_game_is_not_in_the_takings_until_it_is_admitted() {
    let hall = Served::open("--cards 1 --phones 1");
    hall.desk.game("call").text();
    let why = hall.player("Ann").ask("POST /api/claim").ok()["why"].clone();
    assert_eq!(why, "it was sold after this game's first ball");
    let listed = |stock: &str| hall.desk.json("report")[stock]["listed"].clone();
    assert_eq!([listed("sold"), listed("too_late")], ["1", "2"]);
    hall.desk.game("admit 2").text();
    assert_eq!(listed("sold"), "1-2");
}

#[test]
fn a_door_code_works_while_joining_is_closed() {
    let hall = Served::new("--phones 1");
    let code =
        hall.host.send("PUT /api/host/codes", &json!({ "count": 1 })).ok()["codes"][0].clone();
    assert_eq!(join(&hall.stranger("Ann"), &code).ok()["id"], "1");
}

#[test]
fn a_phone_that_holds_a_card_can_use_a_code() {
    let hall = Served::open("--phones 4");
    let [_, new] = ["Ann", "Ann again"].map(|name| hall.player(name));
    let use_code = |code: &serde_json::Value| new.send("POST /api/code", &json!({ "code": code }));
    let door =
        hall.host.send("PUT /api/host/codes", &json!({ "count": 1 })).ok()["codes"][0].clone();
    use_code(&json!("WRONG")).refused(409, "wrong, or has been used");
    use_code(&door).refused(409, "still unused");
    assert_eq!(new.view()["me"]["id"], "2");

    let restore = |card: &str| {
        hall.host.send("POST /api/host/restore", &json!({ "card": card })).ok()["code"].clone()
    };
    assert_eq!(use_code(&restore("1")).ok()["id"], "1");
    assert_eq!(use_code(&restore("2")).ok()["id"], "2");
    hall.desk.game("void 2").text();
    assert_eq!(use_code(&door).ok()["id"], "3");
    assert_eq!(new.view()["me"]["name"], "Ann again");
}

#[test]
fn phone_cards_are_added_to_a_full_hall_even_between_games() {
    let hall = Served::open("--phones 1 --games 2");
    assert_eq!(hall.player("Ann").view()["hall"]["is_full"], true);
    hall.host.act(&json!({ "action": "end", "unplayed": true })).ok();
    let add = json!({ "action": "add", "phones": 1 });
    let answers = [(); 2].map(|()| hall.host.send_once("POST /api/host/act", "once", &add).ok());
    assert_eq!(answers[0], answers[1]);
    let bob = hall.player("Bob");
    assert_eq!(
        (&bob.view()["me"]["grid"], &bob.view()["hall"]["is_full"]),
        (&json!([]), &json!(true))
    );
    hall.host.act(&json!({ "action": "next" })).ok();
    assert_eq!(bob.view()["me"]["grid"].as_array().unwrap().len(), 5);
}
