use std::fs;

use crate::{MOTH, duel, piped, within};

const SAVED: &str = include_str!("../samples/battle-v1.json");

#[test]
fn a_mistyped_move_is_explained_and_asked_again() {
    let moves = "pass\n\nroll\nkep 1\nreroll 1\nr a a\nkeep 7\nmeltdown\nhelp\nr all\nkeep forge\nr a\npass\nquit\n";
    piped("play --players human,human --seed a", moves)
        .says("Try again: the dice must be rolled first")
        .says("have been rolled this turn")
        .says("did you mean \"keep\"?")
        .says("the dice are a to e")
        .says("name each die once")
        .says("a die shows 1 to 6")
        .says("meltdown needs five sixes")
        .says("there have been three throws")
        .says("Turn 2: tempo")
        .says("The battle was not saved.");
}

#[test]
fn the_computer_plays_to_the_end() {
    duel("play willow willow --players greedy,greedy --seed a")
        .says("willow 2 defends with")
        .says(" wins after ");
}

#[test]
fn a_battle_that_is_resumed_after_every_command_is_the_same_battle() {
    let folder = tempfile::tempdir().unwrap();
    let moves = ["roll\n", "r a b\n", "r c\n", "pass\n", "roll\n", "r e\n"];
    let play = |file: &str, input: &str| {
        within(
            folder.path(),
            &format!("play --players human,greedy --seed a --save {file}"),
            input,
        )
        .says("To go on");
        fs::read_to_string(folder.path().join(file)).unwrap()
    };
    let whole = play("whole.json", &moves.concat());
    assert_eq!(moves.map(|one| play("parts.json", one))[5], whole);
    assert!(
        whole.contains("\"turns_played\":2,\"throws\":2") && !whole.contains("hammer"),
        "{whole}"
    );
}

#[test]
fn a_save_of_version_1_goes_on_in_mid_turn_and_a_hint_says_why() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("s"), SAVED).unwrap();
    within(folder.path(), "play --save s", "hint\nScorch\n")
        .says("Throw 2: [4 ember] [5 ember] [1 hammer] [4 ember] [6 forge]")
        .says("100.00%  use scorch  <- best")
        .says("anvil wins after 13 turns.");
    within(folder.path(), "play --save s", "").says("anvil wins");
}

#[test]
fn a_damaged_or_impossible_save_is_refused_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    for (text, why) in [
        (SAVED[..40].to_owned(), "EOF"),
        (String::new(), "EOF"),
        (SAVED.replace("\"version\":1", "\"version\":3"), "it has version 3"),
        (SAVED.replace("31", "51"), "health is from 0 to 50, not 51"),
        (SAVED.replace("31", "0"), "in a battle that is over"),
        (SAVED.replace("\"throws\":2", "\"throws\":4"), "no turn has 5 dice after 4 throws"),
        (SAVED.replace("4,5,", ""), "no turn has 3 dice"),
        (SAVED.replace("4,5,", "4,7,"), "a die shows 1 to 6, not 7"),
        (SAVED.replace(":12", ":201"), "at most 200 turns"),
        (SAVED.replace("tempo", "moth"), "--heroes"),
    ] {
        fs::write(folder.path().join("s"), &text).unwrap();
        within(folder.path(), "play --save s", "pass\n").refuses(why);
        assert_eq!(fs::read_to_string(folder.path().join("s")).unwrap(), text);
    }
}

#[test]
fn a_save_is_replaced_only_by_force_and_takes_its_heroes_as_they_are_now() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| within(folder.path(), line, "");
    fs::write(folder.path().join("s"), SAVED).unwrap();
    fs::write(folder.path().join("moth.toml"), MOTH).unwrap();
    run("play moth.toml --save moth.toml --force").refuses("end its name in .json");
    run("play moth.toml --save s").refuses("holds another battle");
    run("play moth.toml --save s --force").says("To go on: duel play --save s --heroes moth.toml");
    fs::write(folder.path().join("moth.toml"), MOTH.replace("= 20", "= 33")).unwrap();
    run("play --save s --heroes moth.toml").says("33 undefendable");
}

#[test]
fn the_log_says_what_was_really_healed() {
    let folder = tempfile::tempdir().unwrap();
    for (health, healed) in [(45, "5."), (48, "2 (health is full)."), (50, "0 (health is full).")] {
        let save = serde_json::json!({
            "version": 1, "heroes": ["willow", "anvil"], "players": ["human", "human"], "seed": "a",
            "health": [health, 50], "turns_played": 2, "throws": 1, "dice": [4, 4, 5, 1, 6],
        });
        fs::write(folder.path().join("s"), save.to_string()).unwrap();
        within(folder.path(), "play --save s", "mend\n")
            .says(&format!("willow uses mend: heals {healed}"));
    }
}
