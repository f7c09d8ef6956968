use serde_json::{Value, json};

use crate::server::Server;
use crate::{jelly, piped};

const ADVANCE: &str = r#"{"do":"advance","rounds":16}"#;
const BUILD: &str = r#"{"do":"build","slot":3,"color":"blue"}"#;

fn now(game: &Value) -> &Value {
    game["frames"].as_array().unwrap().last().unwrap()
}

#[test]
fn it_listens_on_loopback_and_has_a_code_only_if_phones_can_connect() {
    let server = Server::start("");
    assert!(server.page().starts_with("http://127.0.0.1:") && server.links["phones"].is_null());
    let site = server.ask(1, "levels", "");
    assert_eq!((site["levels"].as_array().unwrap().len(), &site["code"]), (3, &Value::Null));

    let server = Server::start("spiral --url game.example:80");
    assert_eq!(server.links["phones"], "http://game.example:80/");
    assert!(server.ask(1, "levels", "")["code"].as_str().unwrap().contains("<svg"));
    jelly("serve nowhere").refuses("there is no level");
    piped("serve -", "road = [[0, 300], [700, 300]]").refuses("has no waves");
}

#[test]
fn each_player_has_a_game_of_their_own_at_each_level() {
    let server = Server::start("");
    server.ask(1, "games/meadow", BUILD);
    let mine = server.ask(1, "games/meadow", ADVANCE);
    assert_eq!(server.ask(2, "games/meadow", r#"{"do":"sell","slot":3}"#)["round"], 0);
    server.ask(2, "games/meadow", r#"{"do":"start-again"}"#);
    assert_eq!(server.ask(1, "games/summit", "")["round"], 0);
    assert_eq!(now(&server.ask(1, "games/meadow", "")), now(&mine));
    assert_eq!(now(&mine)["towers"][0]["slot"], 3);
    for (path, body) in [("games/meadow", ""), ("games/meadow", BUILD), ("games/meadow/plan", "")] {
        assert_eq!(server.request("short", path, body).0, 401);
    }
}

#[test]
fn a_bad_request_is_told_why_and_changes_nothing() {
    let server = Server::start("--seed a");
    let before = server.ask(1, "games/meadow", BUILD);
    for (body, status, why) in [
        ("{", 400, "EOF"),
        (r#"{"do":"cheat"}"#, 400, "unknown variant"),
        (r#"{"do":"build","slot":-1,"color":"red"}"#, 400, "-1"),
        (r#"{"do":"build","slot":1,"color":"green"}"#, 400, "no colour"),
        (r#"{"do":"advance","rounds":17}"#, 400, "up to 16 rounds"),
        (&" ".repeat(1001), 413, "up to 1,000 bytes"),
        (r#"{"do":"upgrade","slot":999}"#, 200, "there is no such slot"),
        (BUILD, 200, "has a tower already"),
    ] {
        let answer = server.request(&format!("{:032}", 1), "games/meadow", body);
        assert!(answer.0 == status && answer.1.contains(why), "{answer:?}");
    }
    assert_eq!(server.request(&format!("{:032}", 1), "games/other", "").0, 404);
    assert_eq!(now(&server.ask(1, "games/meadow", "")), now(&before));
}

#[test]
fn a_game_with_every_kind_of_command_is_saved_as_a_plan_that_ends_the_same() {
    let server = Server::start("level-strikes.toml");
    let mut game = Value::Null;
    for command in [
        r#"{"do":"build","slot":0,"color":"blue"}"#,
        ADVANCE,
        ADVANCE,
        r#"{"do":"build","slot":0,"color":"blue"}"#,
        r#"{"do":"sell","slot":0}"#,
        r#"{"do":"build","slot":0,"color":"red"}"#,
        r#"{"do":"upgrade","slot":0}"#,
        r#"{"do":"aim","slot":0,"priority":"weakest"}"#,
        r#"{"do":"send-wave"}"#,
    ] {
        game = server.ask(1, "games/level", command);
        assert!(!game["news"].as_str().unwrap().starts_with("Cannot"), "{game}");
    }
    while game["ending"].is_null() {
        game = server.ask(1, "games/level", ADVANCE);
    }
    for too_late in [r#"{"do":"sell","slot":0}"#, r#"{"do":"send-wave"}"#, ADVANCE] {
        let news = server.ask(1, "games/level", too_late)["news"].clone();
        assert!(news.as_str().unwrap().starts_with("You won"), "{news}");
    }
    let plan = server.ask(1, "games/level/plan", "");
    let run = piped("run level-strikes.toml --plan - --format json", plan.as_str().unwrap()).json();
    let end = now(&game);
    assert_eq!(
        json!([run["rounds"], run["lives"], run["gold"], run["towers"][0]["kills"]]),
        json!([game["round"], end["lives"], end["gold"], 3])
    );
    assert!(game["round"].as_u64() < Some(100), "the second wave came early");
    assert_eq!([0, 1].map(|index| &run["former_towers"][index]["fate"]), ["destroyed", "sold"]);
}

#[test]
fn the_page_is_given_the_same_places_as_the_picture() {
    let server = Server::start("--seed a");
    server.ask(1, "games/spiral", ADVANCE);
    let game = server.ask(1, "games/spiral", ADVANCE);
    let picture = jelly("render spiral --plan none --round 32 --seed a").out;
    let jellies = now(&game)["jellies"].as_array().unwrap();
    assert_eq!(jellies.len(), picture.matches("#jelly-").count());
    for jelly in jellies {
        let [x, y] = [1, 2].map(|index| jelly[index].as_f64().unwrap());
        assert!(picture.contains(&format!("translate({x} {y})")), "{jelly}");
    }
    assert_eq!(server.ask(1, "levels", "")["levels"][2]["picture"], jelly("render spiral").out);
}
