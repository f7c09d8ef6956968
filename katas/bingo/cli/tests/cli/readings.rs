//! Files that can be read in two ways.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{Run, command, each, piped};

const ONE: &str = "4 12 27\n9 18 21\n2 15 30\n";
const TWO: &str = "7 11 25\n1 20 23\n6 13 28\n";

/// Three cards side by side, or three cards of one line each.
const ABREAST: &str =
    "4,12,27,7,11,25,3,19,22\n9,18,21,1,20,23,8,14,29\n2,15,30,6,13,28,10,16,24\n";

fn check(options: &str, cards: impl AsRef<[u8]>) -> Run {
    piped(format!("check - --format json {options}").trim(), cards)
}

/// One field of every card, from a run that has nothing to warn of.
#[track_caller]
fn quietly(run: &Run, field: &str) -> Value {
    assert_eq!(run.err, "");
    each(&run.json(), field)
}

/// A folder with `loose.toml`, a variant in which any ball may stand in any column.
fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("loose.toml"), "rows = 3\ncolumns = 3\nballs = [1, 40]").unwrap();
    folder
}

fn run_in(folder: &TempDir, line: &str, input: &str) -> Run {
    let mut command = command(&line.split(' ').collect::<Vec<_>>());
    command.current_dir(folder);
    Run::of(command, input)
}

#[test]
fn lines_that_may_be_cards_side_by_side_need_a_layout() {
    let with_a_fourth = ABREAST.lines().zip(["5,17,26", "10,16,24", "8,14,29"]);
    let tickets = "1 10 20 30 40 5 55 65 75 85 7 17 27 37 47\n\
                   2 51 61 71 81 6 16 26 36 46 8 58 68 78 88\n\
                   3 52 62 72 82 19 59 69 79 89 9 28 38 48 90\n";
    check("", tickets.replace(" 9 28", " 3 28"))
        .refuses("3 is on the card twice")
        .refuses("If they stand side by side, add --layout side-by-side");
    for cards in [
        ABREAST.to_owned(),
        ABREAST.replace(',', " "),
        format!("Ann,,,Bo,,,Cy\n{ABREAST}"),
        format!("{ABREAST}Ann,,,Bo,,,Cy\n"),
        format!("{ABREAST}\n5,17,26\n3,19,22\n8,14,29"),
        with_a_fourth.map(|(line, row)| [row, ",", line, "\n"].concat()).collect(),
        tickets.to_owned(),
    ] {
        println!("{cards}");
        check("--pattern full-house", cards)
            .refuses("--layout rows")
            .refuses("--layout side-by-side");
    }
    let first = |layout| quietly(&check(layout, ABREAST), "grid")[0].clone();
    assert_eq!(first("--layout rows"), json!([[4, 12, 27], [7, 11, 25], [3, 19, 22]]));
    assert_eq!(first("--layout side-by-side"), json!([[4, 12, 27], [9, 18, 21], [2, 15, 30]]));
}

#[test]
fn lines_that_cannot_be_cards_side_by_side_are_read_without_a_word() {
    let spaced = ABREAST.replace(',', "  ");
    for cards in [
        // Side by side, the first card would hold 4 twice.
        spaced.replace("\n9", "\n4"),
        ABREAST
            .lines()
            .zip(["Ann,", "Bo,", "3,"])
            .map(|(line, id)| [id, line, "\n"].concat())
            .collect(),
        format!("n1,n2,n3,n4,n5,n6,n7,n8,n9\n{ABREAST}"),
    ] {
        assert_eq!(quietly(&check("", cards), "grid")[0][1], json!([7, 11, 25]));
    }
}

#[test]
fn cards_side_by_side_are_read_from_left_to_right_with_their_names() {
    let rows = "3,17,44,58,61,,5,18,33,46,75\n9,30,31,47,74,,2,29,45,50,62\n\
                14,22,FREE,55,66,,8,21,,59,70\n1,25,38,60,69,,15,16,36,52,63\n\
                11,16,42,49,71,,7,24,40,48,68\n";
    let third = "6,19,32,51,64\n4,20,34,53,65\n10,23,0,54,67\n12,26,35,56,72\n13,27,37,57,73\n";
    let letters = "B,I,N,G,O,,B,I,N,G,O";
    for (cards, ids) in [
        (format!("{rows}\n{third}"), ["1", "2", "3"]),
        (format!("Ann,,,,,,Bo\n{letters}\n{rows}\nCy\n{third}"), ["Ann", "Bo", "Cy"]),
        (
            format!("{rows}Ann Lee    Bo\n\n{third}Cy").replace(",,", " ").replace(',', " "),
            ["Ann Lee", "Bo", "Cy"],
        ),
    ] {
        check("", &cards).refuses("--layout side-by-side");
        let run = check("--layout side-by-side", &cards);
        assert_eq!(quietly(&run, "id"), json!(ids));
        assert_eq!(each(&run.json(), "grid")[1][2], json!([8, 21, null, 59, 70]));
    }
    check("--layout side-by-side", rows.replace(",62", "")).refuses("line 2, card 2: row 2 has 4");
    let too_few = check("--layout side-by-side", format!("Bo\n{rows}"));
    assert_eq!(each(&too_few.notes("was skipped: Bo").json(), "id"), json!(["1", "2"]));
    check("--layout side-by-side", "[1, 2]").refuses("is JSON");
}

#[test]
fn names_that_may_belong_to_either_card_need_a_side() {
    for (cards, above) in [
        (format!("Fete\n{ONE}Ann\n{TWO}Bo\n"), ["Fete", "Ann"]),
        (format!("Fete\n\n{ONE}\nAnn\n\n{TWO}\nBo\n"), ["Fete", "Ann"]),
        (format!("{ONE}\nAnn\n{TWO}\nBo\n"), ["1", "Ann"]),
    ] {
        check("", &cards).refuses("--names above").refuses("--names below");
        assert_eq!(each(&check("--names above", &cards).json(), "id"), json!(above));
        assert_eq!(quietly(&check("--names below", &cards), "id"), json!(["Ann", "Bo"]));
    }
    check("", format!("2024\n{ONE}1\n{TWO}2\n")).refuses("line 5").refuses("--names");
}

#[test]
fn names_need_no_side_where_the_file_shows_it() {
    for cards in [
        format!("{ONE}\nAnn\n\n{TWO}\nBo\n"),
        format!("Fete\n{ONE}Ann\n\nFete\n{TWO}Bo\n"),
        format!("Ann\nFete\n{ONE}\nBo\nFete\n{TWO}"),
        format!("Ann\n{ONE}\nBo\n{TWO}Thank you\n"),
        format!("Ann\n{ONE}Good luck\n\nBo\n{TWO}Good luck\n"),
    ] {
        let run = check("", &cards);
        assert_eq!(each(&run.json(), "id"), json!(["Ann", "Bo"]), "{cards}");
        assert!(!run.err.contains("above"), "{}", run.err);
    }
}

#[test]
fn sorted_numbers_can_be_checked_for_a_full_house_only() {
    let sorted = "Ann,2,4,9,12,15,18,21,27,30\n";
    assert_eq!(quietly(&check("", sorted), "id"), json!(["Ann"]));
    check("--pattern line", sorted).refuses("--pattern full-house").refuses("--layout columns");
    let told = check("--pattern line --layout columns", sorted);
    assert_eq!(quietly(&told, "grid")[0][0], json!([2, 12, 21]));

    // A small card may rise by chance, but a large one does not.
    let by_chance = format!("{sorted}Bo,7,1,6,11,20,13,25,23,28");
    assert_eq!(quietly(&check("--pattern line", by_chance), "id"), json!(["Ann", "Bo"]));
    let large = "9,2,4,7,21,25,30,38,41,44,52,60,61,70,77,80\n\
                 1,3,5,8,22,26,31,39,42,45,53,59,62,71,78,79";
    check("--variant 80", large).refuses("line 2").refuses("--layout columns");
}

#[test]
fn a_list_without_column_ranges_needs_a_layout_only_if_the_result_depends_on_it() {
    let folder = folder();
    let check = |options: &str, cards| {
        run_in(&folder, &format!("check - --variant loose.toml --format json {options}"), cards)
    };
    for cards in [
        "31,2,17,8,40,5,23,11,36",
        "[[31,2,17],[8,40,5],[23,11,36]]",
        "a: 31 2 17\nb: 8 40 5\nc: 23 11 36",
    ] {
        let row = "--pattern row --calls 31,2,17";
        check(row, cards).refuses("--layout rows").refuses("--layout columns");
        assert_eq!(quietly(&check(&format!("{row} --layout rows"), cards), "won_at"), json!([3]));
        let turned = check(&format!("{row} --layout columns"), cards);
        assert_eq!(quietly(&turned, "won_at"), json!([null]));
        assert_eq!(quietly(&check("--pattern line", cards), "won_at"), json!([null]));
        let corners = check("--pattern X../.../... --pattern .X./.../... --calls 31", cards);
        assert_eq!(quietly(&corners, "won_at"), json!([1]));
    }
}

#[test]
fn dealt_cards_never_need_a_layout() {
    let folder = folder();
    for variant in ["loose.toml", "30"] {
        let deal = |format| {
            let line = format!("cards --variant {variant} --count 3 --seed a --format {format}");
            run_in(&folder, &line, "")
        };
        for format in ["text", "csv", "json"] {
            let line = format!("check - --variant {variant} --pattern row --format json");
            let run = run_in(&folder, &line, deal(format).text());
            assert_eq!(quietly(&run, "grid"), each(&deal("json").json(), "grid"));
        }
    }
}

#[test]
fn a_night_is_not_made_from_cards_that_can_be_read_in_two_ways() {
    let folder = folder();
    let new = |options: &str, cards: &str| {
        run_in(&folder, &format!("game new night.db --force --from - {options}"), cards)
    };
    let named = format!("Fete\n{ONE}Ann\n{TWO}Bo\n");
    let list = "31,2,17,8,40,5,23,11,36";
    new("--games 1", ABREAST).refuses("--layout side-by-side");
    new("--games 1", &named).refuses("--names below");
    new("--prize line --prize full-house", "2,4,9,12,15,18,21,27,30").refuses("--layout columns");
    new("--variant loose.toml --prize line --prize row", list).refuses("--layout rows");
    assert!(!folder.path().join("night.db").exists());

    new("--variant loose.toml --prize line --prize x", list).notes("1 card");
    new("--layout side-by-side", ABREAST).notes("3 cards");
    new("--names below", &named).notes("2 cards");
    let look = run_in(&folder, "game look night.db Bo --format json", "").json();
    assert_eq!(look["grid"][0], json!([7, 11, 25]));
    run_in(&folder, "game new other.db --cards 3 --names below", "").refuses("--names");
}
