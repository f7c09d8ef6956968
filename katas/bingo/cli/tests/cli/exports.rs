//! Cards as databases export them: a whole card in one value, beside several keys.

use serde_json::json;

use crate::{each, piped};

const EVEN: [&str; 5] =
    ["3 17 44 58 61", "9 30 31 47 74", "14 22 null 55 66", "1 25 38 60 69", "11 16 42 49 71"];

/// The same cells in the same order, in rows of 5, 5, 6, 5 and 4.
const RAGGED: [&str; 5] =
    ["3 17 44 58 61", "9 30 31 47 74", "14 22 null 55 66 1", "25 38 60 69 11", "16 42 49 71"];

fn nested(rows: [&str; 5]) -> String {
    format!("[[{}]]", rows.join("],[").replace(' ', ","))
}

/// Files that hold these rows as one card, each with other marks between its cells and rows.
fn files(rows: [&str; 5]) -> Vec<String> {
    let joined = |cell: &str, row: &str| rows.map(|cells| cells.replace(' ', cell)).join(row);
    let values = [
        nested(rows),
        nested(rows).replace(',', ",\n  "),
        format!("{{\"numbers\": {}}}", nested(rows)),
        format!("({})", joined(", ", "), (")),
        joined(",", ";"),
        joined(" ", " | "),
        joined(";", "|"),
        joined("|", ";"),
        joined(" ", ", "),
        joined(" ", "\n"),
    ];
    let mut files = vec![
        format!("7,{}", nested(rows)),
        format!("Ann: {}", nested(rows)),
        format!("7,{}", joined(" ", ",")),
        joined(",", ";"),
        joined(";", "|"),
    ];
    for value in values {
        files.push(json!([{"id": 7, "cells": value}]).to_string());
        files.push(format!("id,cells\n7,\"{}\"\n", value.replace('"', "\"\"")));
    }
    files
}

#[test]
fn rows_within_one_value_are_read_as_rows() {
    let grid: serde_json::Value = serde_json::from_str(&nested(EVEN)).unwrap();
    for file in files(EVEN) {
        assert_eq!(each(&piped("check - --format json", &file).json(), "grid")[0], grid, "{file}");
    }
}

#[test]
fn uneven_rows_within_one_value_are_refused() {
    let mut files = files(RAGGED);
    files.extend([nested(RAGGED), RAGGED.join("\n")]);
    for file in files {
        println!("{file}");
        piped("check -", file)
            .refuses("row 3 has 6 cells instead of 5")
            .refuses("row 5 has 4 cells instead of 5");
    }
    let ticket = "4 21 43 62 80; 12 35 56 71 88 7; 18 27 49 66";
    piped("check - --pattern full-house", json!([{"cells": ticket}]).to_string())
        .refuses("row 2 has 6 numbers instead of 5");
}

#[test]
fn brackets_around_single_numbers_do_not_end_rows() {
    let flat = EVEN.join(" ").replace("17", "[17]").replace("31", "[ 31]").replace("38", "(38)");
    for file in [flat.replace(' ', ",").replace("[,", "["), flat] {
        let report = piped("check - --format json", file).json();
        assert_eq!(each(&report, "grid")[0][0], json!([3, 17, 44, 58, 61]));
    }
}

#[test]
fn the_printed_number_is_the_id_and_other_keys_are_not() {
    let card = nested(EVEN);
    let flat = EVEN.join(" ").replace(' ', ",");
    let cell_names: Vec<String> = (1..=25).map(|place| format!("n{place}")).collect();
    // The second key of each pair is the better id.
    for (other, best) in [
        ("id", "card_number"),
        ("id", "cardNo"),
        ("ID", "Ticket Number"),
        ("id", "book_no"),
        ("book_no", "ticket_no"),
        ("id", "card"),
        ("id", "number"),
        ("id", "card_id"),
        ("game_id", "id"),
        ("playerId", "serial"),
        ("game_number", "id"),
    ] {
        for file in [
            format!("[{{\"{other}\": 512, \"{best}\": 8, \"cells\": {card}}}]"),
            format!("{other},{best},cells\n512,8,\"{card}\""),
            format!("{other},cells,{best}\n512,\"{card}\",8"),
            format!("{other},{best},cells\n512,8,{flat}"),
            format!("{other},{best},{}\n512,8,{flat}", cell_names.join(",")),
        ] {
            let report = piped("check - --format json", &file).json();
            assert_eq!(each(&report, "id"), json!(["8"]), "{file}");
        }
    }
    for (file, id) in [
        (format!("{{\"card_number\": 8, \"card\": {{\"id\": 512, \"cells\": {card}}}}}"), "8"),
        (format!("id,card\n512,\"{card}\""), "512"),
        (format!("{{\"id\": 512, \"card_number\": \"\", \"cells\": {card}}}"), "512"),
        (
            format!(
                "{{\"user_id\": 3, \"card_colour\": \"red\", \"name\": \"Ann\", \"grid\": {card}}}"
            ),
            "Ann",
        ),
    ] {
        assert_eq!(each(&piped("check - --format json", file).json(), "id"), json!([id]));
    }
}

#[test]
fn a_second_card_in_a_record_is_not_dropped() {
    let card = nested(EVEN);
    piped("check - --variant us75", format!("id,first,second\n1,\"{card}\",\"{card}\""))
        .refuses("10 rows instead of 5");
}

#[test]
fn printed_numbers_that_repeat_beside_a_row_key_need_a_choice() {
    let card = nested(EVEN);
    let record = |id: u8| format!("{{\"id\": {id}, \"card_number\": 1, \"cells\": {card}}}");
    for file in [
        format!("id,book,cells\n7,1,\"{card}\"\n8,1,\"{card}\""),
        format!("[{}, {}]", record(7), record(8)),
    ] {
        piped("check -", &file).refuses("--ids printed or --ids row-key");
        let ids = |choice: &str| {
            each(&piped(&format!("check - --ids {choice} --format json"), &file).json(), "id")
        };
        assert_eq!([ids("printed"), ids("row-key")], [json!(["1", "1"]), json!(["7", "8"])]);
    }
}

#[test]
fn files_that_were_joined_read_as_one() {
    let file = |id: &str| format!("\u{feff}{id},{}\n", EVEN.join(" ").replace(' ', ","));
    let report = piped("check - --format json", file("A1") + &file("A2")).json();
    assert_eq!(each(&report, "id"), json!(["A1", "A2"]));
}
