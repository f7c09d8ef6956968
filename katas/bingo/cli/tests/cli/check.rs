use serde_json::{Value, json};

use crate::{bingo, each, piped, sample};

fn expected(name: &str) -> Value {
    each(&serde_json::from_str(&sample(name)).unwrap(), "grid")
}

#[test]
fn every_us_sample_holds_the_same_three_cards() {
    let numbered = json!(["1", "2", "3"]);
    for (file, ids) in [
        ("expected.json", &numbered),
        ("by-letter.json", &numbered),
        ("id-and-grid.json", &numbered),
        ("wrapped.json", &numbered),
        ("column-order.csv", &numbered),
        ("plain.txt", &numbered),
        ("row-per-card.csv", &json!(["Café", "Fenêtre", "Entrée"])),
        ("titled-blocks.csv", &json!(["Cartón 1", "Cartón 2", "Cartón 3"])),
    ] {
        let run = bingo(&format!("check us75-{file} --calls-file calls-typed.txt --format json"));
        assert_eq!(each(&run.json(), "grid"), expected("us75-expected.json"), "{file}");
        assert_eq!(each(&run.json(), "id"), *ids, "{file}");
        assert_eq!(each(&run.json(), "won_at"), json!([37, null, 48]), "{file}");
        assert_eq!(run.err, "", "{file}");
    }
}

#[test]
fn every_uk_sample_holds_the_same_three_tickets() {
    for file in ["expected.json", "flat.json", "blocks.csv"] {
        let report = bingo(&format!("check uk90-{file} --format json")).json();
        assert_eq!(report["variant"], "uk90");
        assert_eq!(each(&report, "grid"), expected("uk90-expected.json"), "{file}");
    }
}

#[test]
fn tickets_without_rows_can_be_checked_for_a_full_house_only() {
    bingo("check uk90-numbers-only.csv --calls 6")
        .refuses("has no rows")
        .refuses("--pattern full-house");
    let calls = "9,18,21,30,31,47,49,50,54,63,66,71,78,80,1,85";
    let report = bingo(&format!(
        "check uk90-numbers-only.csv --pattern full-house --calls {calls} --format json"
    ))
    .json();
    assert_eq!(each(&report, "id"), json!(["Table 1", "Table 2", "Table 3"]));
    assert_eq!(each(&report, "won_at"), json!([null, 16, null]));
    assert_eq!(each(&report, "grid"), json!([null, null, null]));
}

#[test]
fn the_report_shows_the_winner_and_what_the_others_need() {
    bingo("check us75-row-per-card.csv --calls 15,7,12,2,5,28")
        .says("Café wins on call 5 (ball 5), with column B")
        .says("[15][28] 32  46  64")
        .says("Fenêtre  needs 3: 30 57 63");
    let report = bingo("check us75-plain.txt --calls 15,7,12,2,5 --format json").json();
    assert_eq!(report["winners"], json!(["1"]));
    assert_eq!(report["cards"][0]["cells"], json!([[0, 0], [1, 0], [2, 0], [3, 0], [4, 0]]));
    assert_eq!(report["cards"][1]["needs"], json!([30, 57, 63]));
    bingo("check us75-plain.txt --calls 1").says("No card has won");
}

#[test]
fn any_of_several_patterns_wins() {
    let corners = "--pattern X...X/...../...../...../X...X";
    let report = bingo(&format!(
        "check us75-plain.txt --calls 15,64,5,75 --pattern line {corners} --format json"
    ));
    assert_eq!(each(&report.json(), "won_at"), json!([4, null, null]));
    bingo("check us75-plain.txt --pattern lien").refuses("did you mean \"line\"");
    bingo("check uk90-flat.json --pattern kite").refuses("kite needs a 5×5 card");
}

#[test]
fn duplicate_cards_and_ids_are_kept_with_a_warning() {
    let run =
        piped("check - --format json", "a,1,11,21,2,12,22,3,13,23\na,2,12,22,1,11,21,3,13,23\n");
    run.notes("card a (line 2) has the same numbers as card a (line 1)")
        .notes("line 2 has the same id as line 1");
    assert_eq!(each(&run.json(), "id"), json!(["a", "a"]));
}

#[test]
fn an_id_is_only_ever_text() {
    let cards = r#"[{"id": "a\u001b[2J\n\u009bb", "grid": [1,11,21,2,12,22,3,13,23]}]"#;
    piped("check -", cards).says(r"a\u{1b}[2J\n\u{9b}b");
    piped("check - --format json", cards).says(r"a\u001b[2J\n\u009bb");
}
