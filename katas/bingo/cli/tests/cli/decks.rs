//! Several cards in one list or on one line, rows under numbered keys, and labels before a list.

use serde_json::{Value, json};

use crate::{Run, bingo, each, piped};

fn check(text: &str) -> Run {
    piped("check - --format json", text)
}

/// The grids of four dealt cards.
fn dealt(variant: &str) -> Vec<Value> {
    let line = format!("cards --variant {variant} --count 6 --seed decks --format json");
    each(&bingo(&line).json(), "grid").as_array().unwrap()[..4].to_vec()
}

/// A card's cells in reading order, with `gap` for each free or blank one.
fn cells(grid: &Value, gap: Option<&str>) -> Vec<String> {
    let cells = grid.as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
    let text = |cell: &Value| cell.as_u64().map(|n| n.to_string()).or(gap.map(str::to_owned));
    cells.filter_map(text).collect()
}

/// Each card as a list with `separator` between its cells.
fn lists(grids: &[Value], gap: Option<&str>, separator: &str) -> Vec<String> {
    grids.iter().map(|grid| cells(grid, gap).join(separator)).collect()
}

#[track_caller]
fn assert_reads(text: &str, grids: &[Value], ids: &[&str]) {
    let run = check(text);
    assert_eq!(run.err, "", "{text}");
    assert_eq!(each(&run.json(), "grid"), json!(grids), "{text}");
    assert_eq!(each(&run.json(), "id"), json!(ids), "{text}");
}

const NUMBERED: [&str; 4] = ["1", "2", "3", "4"];

/// The rows of a grid as an object, whose keys count from `first` and are written last to first.
fn keyed_rows(grid: &Value, first: usize) -> String {
    let rows = grid.as_array().unwrap().iter().enumerate().rev();
    let entries: Vec<String> =
        rows.map(|(row, cells)| format!("\"{}\": {cells}", row + first)).collect();
    format!("{{{}}}", entries.join(", "))
}

#[test]
fn rows_may_stand_under_numbered_keys() {
    for variant in ["us75", "uk90", "80", "30"] {
        let grids = dealt(variant);
        for first in [0, 1] {
            let one = keyed_rows(&grids[0], first);
            let two = keyed_rows(&grids[1], first);
            assert_reads(&one, &grids[..1], &["1"]);
            assert_reads(&format!("{{\"1\": {one}, \"2\": {two}}}"), &grids[..2], &["1", "2"]);
            assert_reads(&format!("[{{\"id\": 8, \"rows\": {one}}}]"), &grids[..1], &["8"]);
        }
    }
}

#[test]
fn whole_cards_under_numbered_keys_are_not_rows() {
    let grids = &dealt("30")[..3];
    let cards = lists(grids, None, ",");
    let text = format!("{{\"0\": [{}], \"1\": [{}], \"2\": [{}]}}", cards[0], cards[1], cards[2]);
    assert_reads(&text, grids, &["0", "1", "2"]);
}

#[test]
fn the_free_space_may_hold_any_word() {
    let grids = &dealt("us75")[..1];
    for word in ["LOGO", "Our club", "7UP", "¡Libre!", "Free entry", "★"] {
        let quoted = format!("\"{word}\"");
        assert_reads(&keyed_rows(&grids[0], 0).replace("null", &quoted), grids, &["1"]);
        assert_reads(&lists(grids, Some(word), ",")[0], grids, &["1"]);
        assert_reads(&lists(grids, Some(word), " ")[0], grids, &["1"]);
    }
}

#[test]
fn a_deck_may_be_one_list() {
    for variant in ["us75", "uk90", "80", "30"] {
        let grids = dealt(variant);
        for gap in [Some("0"), Some("null"), None] {
            let list = lists(&grids, gap, ",").join(",");
            assert_reads(&list, &grids, &NUMBERED);
            assert_reads(&format!("[{list}]"), &grids, &NUMBERED);
            assert_reads(&format!("Ann,{list}"), &grids, &["Ann 1", "Ann 2", "Ann 3", "Ann 4"]);
        }
        assert_reads(&lists(&grids, Some(""), ";").join(";"), &grids, &NUMBERED);
    }
}

#[test]
fn a_long_list_is_read_to_its_end_or_refused() {
    let card = &lists(&dealt("us75"), Some("0"), ",")[0];
    let deck = |cards: usize| check(&format!("[{}]", vec![card.as_str(); cards].join(",")));
    assert_eq!(deck(40).json()["cards"].as_array().unwrap().len(), 40);
    deck(4001).refuses("the list on line 1 has more than 100,000 cells");
}

#[test]
fn a_faulty_card_in_one_list_is_named() {
    let mut cards = lists(&dealt("us75"), Some("0"), ",");
    cards[2] = cards[2].replace(",0,", ",99,");
    check(&cards.join(","))
        .refuses("1 faulty card, of 4")
        .refuses("card 3: the free space holds 99");

    let list = lists(&dealt("us75"), Some("0"), ",").join(",");
    check(list.rsplit_once(',').unwrap().0).refuses("card 4: it has 24 cells instead of 25");
}

#[test]
fn lists_of_cards_that_may_stand_side_by_side_need_a_layout() {
    let six_across = "1,11,21,4,14,24,7,17,27,2,12,22,5,15,25,8,18,28\n\
                      2,12,22,5,15,25,8,18,28,3,13,23,6,16,26,9,19,29\n\
                      3,13,23,6,16,26,9,19,29,1,11,21,4,14,24,7,17,27\n";
    check(six_across).refuses("--layout rows or --layout side-by-side");
}

#[test]
fn a_deck_may_be_one_line_with_separators_between_its_cards() {
    for variant in ["us75", "uk90", "30"] {
        let grids = &dealt(variant)[..3];
        for (gap, between_cells, between_cards) in
            [("", ";", "|"), ("", ",", ";"), ("0", ",", " | "), ("-", " ", ", "), ("0", "|", ";")]
        {
            let cards = lists(grids, Some(gap), between_cells);
            assert_reads(&cards.join(between_cards), grids, &NUMBERED[..3]);

            let named = |(id, card): (&&str, &String)| {
                format!("{between_cards}Sheet-{id}{between_cells}{card}")
            };
            let line: String = NUMBERED.iter().zip(&cards).map(named).collect();
            assert_reads(
                &format!("Our night\n\n{line}\n"),
                grids,
                &["Sheet-1", "Sheet-2", "Sheet-3"],
            );
        }
    }
}

#[test]
fn a_faulty_card_among_others_on_one_line_is_named_with_that_line() {
    let mut cards = lists(&dealt("us75"), Some("0"), ",");
    cards[3] = cards[3].replace(",0,", ",99,");
    check(&format!("\n{}", cards.join("|"))).refuses("line 2, card 4: the free space holds 99");
}

#[test]
fn a_colon_may_join_the_last_label_to_the_first_number() {
    let grids = &dealt("us75")[..2];
    for gap in [None, Some("FREE")] {
        let cards = lists(grids, gap, ",");
        for (label, end) in
            [("Round 2", ":"), ("Early", ":"), ("Round 2", ": "), ("Hall 7:30", ",")]
        {
            let text = format!("8,Ann,{label}{end}{}\n9,Bo,{label}{end}{}", cards[0], cards[1]);
            assert_reads(&text, grids, &[&format!("8 Ann {label}"), &format!("9 Bo {label}")]);
        }
    }
}

#[test]
fn an_id_may_stand_beside_numbered_rows() {
    for variant in ["us75", "uk90"] {
        let grids = dealt(variant);
        let with_id =
            |(id, grid)| keyed_rows(grid, 0).replacen('{', &format!("{{\"id\": {id}, "), 1);
        let cards: Vec<String> = (7..).zip(&grids).map(with_id).collect();
        assert_reads(&format!("[{}]", cards.join(",\n")), &grids, &["7", "8", "9", "10"]);
    }
}
