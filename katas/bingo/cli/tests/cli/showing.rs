use serde_json::json;

use crate::{bingo, each, piped};

#[test]
fn patterns_are_drawn_as_grids() {
    bingo("patterns postage-stamp --variant 30")
        .says("postage-stamp: any of 4 shapes")
        .says("X X .   . X X   . . .   . . .");
    bingo("patterns").says("kite").says("and 54 more");
    let listed = bingo("patterns --variant uk90 --format json").json();
    assert_eq!(listed["patterns"].as_array().unwrap().len(), 10);
    assert_eq!(
        listed["patterns"][8],
        json!({"name": "full-house", "shapes": ["XXXXXXXXX/XXXXXXXXX/XXXXXXXXX"]})
    );
}

#[test]
fn a_game_is_played_with_the_deck_of_its_seed() {
    let game = bingo("play --variant uk90 --cards 60 --seed a --format json").json();
    let cards = bingo("cards --variant uk90 --count 60 --seed a").out;
    let calls = game["calls"].to_string();
    let prizes = game["prizes"].as_array().unwrap();
    assert_eq!(
        (prizes.len(), &prizes[2]["call"]),
        (3, &json!(game["calls"].as_array().unwrap().len()))
    );
    for prize in prizes {
        let pattern = prize["pattern"].as_str().unwrap();
        let report =
            piped(&format!("check - --calls {calls} --pattern {pattern} --format json"), &cards)
                .json();
        assert_eq!(report["winners"], prize["winners"]);
        let first = each(&report, "won_at")
            .as_array()
            .unwrap()
            .iter()
            .filter_map(serde_json::Value::as_u64)
            .min();
        assert_eq!(first, prize["call"].as_u64());
    }
}

#[test]
fn a_game_in_a_pipe_is_a_list_of_calls_and_wins() {
    bingo("play --seed a --prize line --prize x")
        .says("Call 1: ")
        .says("one away")
        .says("line: card")
        .says("x: card");
    bingo("play --delay -1").refuses("--delay");
}
