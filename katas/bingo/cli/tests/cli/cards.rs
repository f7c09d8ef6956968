use std::fs;

use serde_json::json;

use crate::{bingo, each, piped};

/// People keep a seed in place of their deck. Never update these numbers.
#[test]
fn a_seed_gives_the_same_cards_and_calls_for_ever() {
    let cards = bingo("cards --count 2 --seed café --variant 30 --format json").json();
    assert_eq!(each(&cards, "id"), json!(["1", "2"]));
    assert_eq!(
        each(&cards, "grid"),
        json!([[[6, 20, 27], [2, 13, 29], [9, 12, 30]], [[6, 14, 22], [1, 17, 23], [9, 20, 21]]])
    );
    let game = bingo("play --seed café --variant 30 --format json").json();
    assert_eq!(game["calls"].as_array().unwrap()[..6], [13, 9, 23, 15, 30, 24]);
}

#[test]
fn check_reads_all_that_cards_writes_even_from_a_spreadsheet() {
    let folder = tempfile::tempdir().unwrap();
    let custom = [
        "rows = 8\ncolumns = 8\nballs = [0, 250]\nfree = [[0, 0], [7, 7]]",
        "rows = 3\ncolumns = 1\nballs = [1, 50]",
        "rows = 1\ncolumns = 1\nballs = [1, 50]",
        "rows = 1\ncolumns = 6\nballs = [1, 49]",
        "rows = 2\ncolumns = 2\nballs = [1, 50]\nfree = [[0, 0], [0, 1]]",
        "rows = 2\ncolumns = 3\nballs = [0, 29]\ncolumn_ranges = [[0, 9], [10, 19], [20, 29]]\nnumbers_per_row = 2",
    ];
    let mut variants = ["us75", "uk90", "80", "30"].map(String::from).to_vec();
    for (index, text) in custom.iter().enumerate() {
        let path = folder.path().join(format!("{index}.toml"));
        fs::write(&path, text).unwrap();
        variants.push(path.to_str().unwrap().to_owned());
    }
    for variant in &variants {
        let deal = |format| {
            let args =
                ["cards", "--count", "18", "--seed", "a", "--variant", variant, "--format", format];
            crate::run_with(&args, "")
        };
        let dealt = deal("json").json();
        let csv = deal("csv").out;
        let headless = csv.split_once('\n').unwrap().1.to_owned();
        let saved = format!("\u{feff}{}", csv.replace(',', ";").replace('\n', ";;\r\n"));
        for text in [deal("text").out, deal("json").out, csv, headless, saved] {
            let told = if variant.len() > 4 { &["--variant", variant][..] } else { &[] };
            let run = crate::run_with(&[&["check", "-", "--format", "json"], told].concat(), &text);
            assert_eq!(each(&run.json(), "grid"), each(&dealt, "grid"), "{text}");
            assert_eq!(
                (each(&run.json(), "id"), run.err.as_str()),
                (each(&dealt, "id"), ""),
                "{text}"
            );
        }
    }
}

#[test]
fn a_broken_strip_comes_with_a_note() {
    let run = bingo("cards --variant uk90 --count 7 --seed a");
    run.says("Strip 2").notes("the last strip has 1 of its 6");
    assert_eq!(bingo("cards --variant uk90 --count 12 --seed a").err, "");
    assert_eq!(
        each(&bingo("cards --variant uk90 --format json").json(), "id").as_array().unwrap().len(),
        6
    );
}

#[test]
fn too_many_cards_are_refused() {
    bingo("cards --count 1000001").refuses("at most 1000000");
    bingo("cards --count 0").refuses("--count");
    piped("cards --count 71 --variant -", "rows = 2\ncolumns = 2\nballs = [1, 8]")
        .refuses("only 70 cards");
}

#[test]
fn text_is_not_passed_off_as_a_workbook() {
    bingo("cards -o cards.xlsx").refuses("end its name in .pdf or .txt or .csv or .json");
}
