use serde_json::json;

use crate::{jelly, piped};

const PLAN: &str = "orders = [{ build = 1, color = 'blue-red' }, { build = 2, color = 'blue-red' }, { upgrade = 2, round = 99 }]";

#[test]
fn the_log_has_every_order_wave_hit_strike_and_leak_before_the_result() {
    let run = piped("run level-strikes.toml --plan - --seed a --log", PLAN);
    let start = "round 1: you build a blue-red tower on slot 1
round 1: you build a blue-red tower on slot 2
round 1: wave 1 begins
round 6: t1 hits j1 for 2; j1 strikes back for 4
round 7: t1 hits j1 for 2; j1 strikes back for 4
round 8: t1 hits j1 for 2; j1 strikes back for 4, and destroys t1
round 16: t2 hits j1 for 2; j1 strikes back for 4
";
    assert!(run.out.starts_with(start), "{run:?}");
    assert!(run.out.contains("round 35: j1 reaches the gate\nround 99: "));
    assert!(run.out.contains("\nround 201: wave 2 begins\n"));
    assert!(run.out.ends_with(&piped("run level-strikes.toml --plan - --seed a", PLAN).out));
    assert!(run.out.contains("round 99: you cannot upgrade slot 2, because its tower has been"));
    assert!(run.out.contains("cost 1 order; the first was to upgrade slot 2, before round 99."));
    assert_eq!(run.out.matches("(destroyed)").count(), 2);
}

#[test]
fn in_json_the_log_is_one_more_field_and_adds_up_to_the_result() {
    let mut game = jelly("run meadow --seed a --log --format json").json();
    let log = game.as_object_mut().unwrap().remove("log").unwrap();
    assert_eq!(game, jelly("run meadow --seed a --format json").json());
    assert_eq!(log[2], json!({ "round": 1, "wave": 1 }));
    for tower in game["towers"].as_array().unwrap() {
        let id = format!("t{}", tower["slot"]);
        let entries = log.as_array().unwrap().iter();
        let kills = entries.filter(|entry| entry["tower"] == id && entry["killed"] == true);
        assert_eq!(tower["kills"], kills.count());
    }
}
