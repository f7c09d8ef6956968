use crate::{MOTH, duel, piped, within};

#[test]
fn a_sheet_shows_all_of_a_hero() {
    let sheet = "moth: 1 wing, 2 wing, 3 wing, 4 dust, 5 dust, 6 lamp
  flutter  3 wing           5 damage
  flutter  4 equal numbers  9 damage, heals 1
  dive     a straight of 4  7 undefendable damage
  blaze    five sixes       20 undefendable damage
  Defence: 2 dice; dust prevents 1; wing heals 1; lamp hits back for 3
";
    assert_eq!(piped("heroes -", MOTH).text(), sheet);
    assert_eq!(
        piped("heroes -", &duel("heroes willow --file").out).text(),
        duel("heroes Willow").text()
    );
    duel("heroes wilow").refuses("did you mean \"willow\"?");
}

#[test]
fn every_fault_comes_at_once_with_its_line() {
    let hero = MOTH
        .replace("\"wing\", \"dust\", ", "\"dust\", ")
        .replace("wing = 3 }", "wing = 4, wimg = 2 }")
        .replace("heal = 1", "heal = -1")
        .replace("\"dive\"", "\"flutter\"")
        .replace("straight = 4", "straight = 6")
        .replace("[ultimate]", "[ultimatum]")
        .replace("lamp = 3", "moon = 3");
    let expected = "error: standard input has 9 faults
  line 1: there is no ultimate: undefendable damage on five sixes
  line 4: a die has six faces, not 5
  line 9: no face has the symbol \"wimg\"
  line 9: five dice cannot meet this requirement, which takes 6
  line 10: heal must be a whole number from 0 to 255, not -1
  line 14: the id \"flutter\" is used twice
  line 15: five dice cannot meet this requirement, which takes 6
  line 19: there is no key \"ultimatum\"; did you mean \"ultimate\"?
  line 27: no face has the symbol \"moon\"
";
    assert_eq!(piped("heroes -", &hero).refuses("").err, expected);
}

#[test]
fn a_folder_adds_its_heroes_and_an_id_belongs_to_one() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("moth.toml"), MOTH).unwrap();
    within(folder.path(), "heroes --heroes .", "")
        .says("thistle")
        .says("moth     Drawn to the flame");
    std::fs::write(folder.path().join("other.toml"), MOTH.replace("= 20", "= 21")).unwrap();
    within(folder.path(), "heroes --heroes .", "")
        .refuses("other.toml: another hero has the id \"moth\"");
}

#[test]
fn a_symbol_cannot_steer_the_terminal() {
    piped("heroes -", &MOTH.replace("\"wing\", \"dust\"", "\"\\u001b[2J\", \"dust\""))
        .says("3 \\u{1b}[2J");
}

#[test]
fn what_nobody_would_mean_is_refused() {
    for (right, wrong, why) in [
        ("alike = 4", "alike = 1", "line 9: a later tier always applies"),
        ("\"dive\"", "\"pass\"", "line 14: \"pass\" is the name of a move"),
        ("[\"wing\"", "[\"Wing \"", "line 4: the symbol \"Wing \" is spelt in two ways"),
        ("damage = 7", "", "line 13: this needs damage, heal or poison"),
        ("wing = 3", "wing = 0", "line 9: wing must be a whole number from 1"),
    ] {
        piped("heroes -", &MOTH.replace(right, wrong)).refuses(why);
    }
}
