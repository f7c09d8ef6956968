//! Making a night over the hall's routes, and getting its files.

use kata_testing::eventually;
use serde_json::{Value, json};

use crate::served::Served;
use crate::support::Desk;

fn form(worth: &str) -> Value {
    let prizes = json!([{ "pattern": "X.X/.../X.X", "worth": worth }]);
    json!({ "kind": "30", "title": "Fête", "currency": "€", "price": "2,50", "cards": 5, "games": [{ "prizes": prizes }] })
}

#[test]
fn only_the_host_makes_the_night_and_the_same_link_then_runs_it() {
    let mut hall = Served::start(Desk::empty(), "--port 0");
    for route in ["GET /api/host/kinds", "POST /api/host/night"] {
        hall.stranger("Ann").send(route, &form("5")).refused(401, "only the host");
    }
    let make = |form: &Value| hall.host.send("POST /api/host/night", form);
    make(&form("1.234")).refused(409, "game 1: prize 1: ");
    assert_eq!(make(&form("$5")).json["error"], "maybe-money");
    make(&json!({ "kind": "words-3", "words": "a\nb", "cards": 1, "games": [{}] }))
        .refused(409, "add 7 more");
    make(&json!({ "kind": "30", "cards": 1 })).refused(409, "1 to 100 games");
    let games = json!([{ "prizes": [{ "pattern": "line" }] }]);
    make(&json!({ "kind": "words-3", "words": "a,b,c,d,e,f,g,猫,犬", "cards": 1, "games": games }))
        .refused(409, "letters of: 猫; 犬");
    assert!(!hall.desk.path("night.db").exists());

    make(&form("12,50 €")).ok();
    let link = hall.links["host"].clone();
    hall.restart("");
    assert_eq!(hall.links["host"], link);
    assert_eq!(hall.host.view()["hall"]["prizes"][0]["reward"]["money"], 1250);
    hall.host.send("POST /api/host/night", &form("5")).refused(404, "no such page");
}

#[test]
fn a_night_that_appears_meanwhile_is_not_replaced() {
    let hall = Served::start(Desk::empty(), "--port 0");
    hall.desk.game("new --cards 7").text();
    hall.host.send("POST /api/host/night", &form("5")).refused(409, "made already");
    assert_eq!(hall.desk.json("status")["in_play"], 7);
}

#[test]
fn the_host_gets_the_books_the_report_and_a_backup() {
    let hall = Served::new("--cards 3");
    hall.desk.game("prize 1 --money 1.5").text();
    hall.desk.game("close --unwon").text();
    assert!(eventually(|| hall.host.view()["hall"]["open_prize"].is_null()));
    let file = |path: &str| {
        hall.host
            .request(&format!("GET /api/host/{path}"), "", "")
            .body_mut()
            .read_to_vec()
            .unwrap()
    };
    assert!(file("books.pdf?cards=1-2&game=1&paper=letter").starts_with(b"%PDF"));
    hall.host.ask("GET /api/host/books.pdf?game=2").refused(409, "no game 2");
    assert!(String::from_utf8(file("report.csv?decimal=comma")).unwrap().contains(";1,50;"));
    assert_eq!(
        Desk::empty().write("night.db", file("backup.db")).json("log"),
        hall.desk.json("log")
    );
}
