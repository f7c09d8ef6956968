use serde_json::json;

use crate::{jelly, piped};

#[test]
fn a_file_and_arguments_give_the_same_fight() {
    let log = "round 1: north hits wobble for 9\nround 1: t2 hits wobble for 5, and kills it\n\
               round 2: north hits j2 for 1\nround 2: t2 hits j2 for 5, and kills it\n\
               Every jelly is dead after 2 rounds.\n";
    assert_eq!(jelly("fight fight-v1.toml --rolls max").text(), log);
    let typed = "fight --tower north=Blue:2 --tower red --jelly wobble=blue-red:12 --jelly red:5 --rolls max";
    assert_eq!(jelly(typed).text(), log);
}

#[test]
fn a_fight_may_stall_or_be_stopped() {
    jelly("fight --tower blue --jelly red:5")
        .says("Stalemate after 0 rounds")
        .says("j1 (red) has 5 health left");
    let stopped =
        jelly("fight --tower red --jelly red:50 --rounds 1 --rolls min --format json").json();
    let hit = json!({"round": 1, "tower": "t1", "jelly": "j1", "damage": 2, "killed": false});
    assert_eq!(
        stopped,
        json!({"log": [hit], "seed": null, "outcome": "stopped", "rounds": 1, "alive": [{"id": "j1", "health": 48}]})
    );
}

#[test]
fn a_seed_repeats_a_fight() {
    let fight = |seed: &str| jelly(&format!("fight --tower red --jelly red:99 --seed {seed}")).out;
    assert!(fight("a") == fight("a") && fight("a") != fight("b"));
}

#[test]
fn bad_fighters_are_refused() {
    jelly("fight").refuses("needs a jelly");
    jelly("fight --tower blue:5 --jelly red:1").refuses("between 1 and 4, not 5");
    jelly("fight --jelly red").refuses("as in red:20");
    jelly("fight --jelly red:0").refuses("above 0");
    jelly("fight --tower a=red --jelly a=red:1").refuses("\"a\" is used twice");
    piped("fight -", "towers = [{ id = 'a', color = 'red', level = 0 }]\njellies = [{ id = 'a', color = 'bleu' }]")
        .refuses("line 1: level must be")
        .refuses("line 2: health is missing")
        .refuses("line 2: the id \"a\" is used twice")
        .refuses("did you mean \"blue\"?");
}

#[test]
fn an_id_cannot_steer_the_terminal() {
    jelly("fight --tower red --jelly \u{1b}[2J=red:1").says("hits \\u{1b}[2J for");
}

#[test]
fn a_tower_has_its_health_and_once_dead_attacks_no_more() {
    let fight = "towers = [{ color = 'blue', health = 5 }]\njellies = [{ color = 'blue', health = 99, strike = 3 }]";
    let log = "round 1: t1 hits j1 for 5; j1 strikes back for 3
round 2: t1 hits j1 for 5; j1 strikes back for 3, and destroys t1
Every tower is destroyed after 2 rounds.
j1 (blue) has 89 health left
";
    assert_eq!(piped("fight - --rolls max", fight).text(), log);
    assert_eq!(piped("fight - --rolls max --format json", fight).json()["outcome"], "overrun");
    jelly("fight --tower blue --jelly blue:7:30 --rolls max").says("t1 (blue) has 70 health left");
}

#[test]
fn a_tower_takes_a_priority_in_a_file_or_an_argument() {
    let jellies = "--jelly red:9 --jelly red:3 --jelly red:30 --rolls max";
    jelly(&format!("fight --tower red:1:weakest {jellies}")).says("round 1: t1 hits j2");
    let file = "towers = [{ color = 'red', priority = 'strongest' }]";
    piped(&format!("fight - {jellies}"), file).says("round 1: t1 hits j3");
    jelly("fight --tower red:1:wekest --jelly red:1").refuses("did you mean \"weakest\"?");
    jelly("fight --jelly red:1:-1").refuses("0 or more");
}
