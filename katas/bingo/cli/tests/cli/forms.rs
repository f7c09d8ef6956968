//! Cards as people and their programs lay them out.

use serde_json::{Value, json};

use crate::{Run, each, piped, sample};

const ROWS: [&str; 5] =
    ["15,28,32,46,64", "7,18,36,52,70", "12,20,FREE,53,73", "2,29,35,59,72", "5,26,41,47,75"];

fn read(text: impl AsRef<[u8]>) -> Run {
    piped("check - --format json", text)
}

fn first_of(file: &str) -> Value {
    serde_json::from_str::<Value>(&sample(file)).unwrap()["cards"][0]["grid"].clone()
}

fn block(row: impl Fn(&str) -> String) -> String {
    ROWS.map(|numbers| row(numbers) + "\n").concat()
}

#[track_caller]
fn assert_reads(text: &str, grid: &Value, ids: &[&str]) {
    let run = read(text);
    assert_eq!(each(&run.json(), "grid"), json!(vec![grid; ids.len()]), "{text}");
    assert_eq!(each(&run.json(), "id"), json!(ids), "{text}");
    assert!(run.err.lines().all(|line| line.contains("the same numbers")), "{text}\n{}", run.err);
}

#[test]
fn a_block_may_be_spelt_in_many_ways() {
    let card = first_of("us75-expected.json");
    let plain = block(str::to_owned);
    for text in [
        plain.replace(',', ";"),
        plain.replace(',', "\t"),
        plain.replace(',', " , ").replace('\n', "\r\n"),
        plain.replace('\n', "\r"),
        plain.replace(',', "\u{a0}").replace("FREE", "Free Space"),
        plain.replace(",FREE", ""),
        plain.replace("FREE", "Our logo"),
        plain
            .replace("FREE", "-1")
            .replace("15", "15.0")
            .replace("28", "'28")
            .replace("32", "３２"),
        plain.replace("15", "B15").replace("28", "I-28").replace("\n7", "\n[07]"),
        plain.replace("15", "1.5E+01").replace("70", "7e1"),
        format!("sep=;\n{}", plain.replace(',', ";").replace("15", "15,00")),
        block(|row| format!(",,{row},,,")),
        block(|row| format!("{row}\n")),
        block(|row| format!("\"{}\"", row.replace(',', "\",\""))),
        block(|row| format!("\"{row}\"")),
        format!(
            ",,,,B,,,,I,,,,N,,,,G,,,,O\n{}",
            block(|row| format!(",,,{}", row.replace(',', ",,,")))
        ),
        block(|row| format!("+--+--+\n| {} |", row.replace(',', " | "))),
        block(|row| format!("│{}│\n├──┼──┤", row.replace(',', "│"))),
        format!("O,G,N,I,B\n{}", block(|row| row.rsplit(',').collect::<Vec<_>>().join(","))),
        "B: 15 7 12 2 5\nI: 28 18 20 29 26\nN: 32 36 35 41\nG: 46 52 53 59 47\nO: 64 70 73 72 75"
            .into(),
    ] {
        assert_reads(&text, &card, &["1"]);
    }
}

#[test]
fn a_card_takes_its_id_from_a_title_a_caption_or_a_column() {
    let card = first_of("us75-expected.json");
    let plain = block(str::to_owned);
    let flat = ROWS.join(",");
    let labelled = |id: &str| block(|row| format!("{id},{row}"));
    for (text, ids) in [
        (format!("Our night\n\nAnn\n{plain}\nBo\nB,I,N,G,O\n{plain}"), ["Ann", "Bo"]),
        (format!("Our night\n{plain}{plain}"), ["1", "2"]),
        (format!("{plain}Ann\n\n{plain}Bo\n"), ["Ann", "Bo"]),
        (format!("Our night\n\n{plain}Ann\n\n{plain}Bo\n"), ["Ann", "Bo"]),
        (format!("Card 1\nOur night\n{plain}\nCard 2\n{plain}"), ["Card 1", "Card 2"]),
        (format!("Ann\n{0}\nBo\n{0}", labelled("paid")), ["Ann", "Bo"]),
        (format!("3 of 4 or 5 5,{flat}\nBo,{flat}"), ["3 of 4 or 5 5", "Bo"]),
        (format!("Our night\n{plain}Ann\n\n{plain}Bo\n"), ["Ann", "Bo"]),
        (format!("Fete\n{plain}Card 1\n\nFete\n{plain}Card 2\n"), ["Card 1", "Card 2"]),
        (format!("Card 8\nFete\n{plain}\nCard 9\nFete\n{plain}"), ["Card 8", "Card 9"]),
        (format!("## Ann\n{plain}\n## Bo\n{plain}"), ["Ann", "Bo"]),
        (format!("17\n{plain}\n004\n{plain}"), ["17", "004"]),
        (format!("{}{}", labelled("8"), labelled("9")), ["8", "9"]),
        (format!("007,{flat}\nX,{flat}"), ["007", "X"]),
        (format!("{flat},Ann\n{flat},\"Bo, at 2 or 3\""), ["Ann", "Bo, at 2 or 3"]),
        (format!("Table 1: {flat}\nTable 2: {flat}"), ["Table 1", "Table 2"]),
        (format!("Mary Ann {flat}\nBo {flat}").replace(',', " "), ["Mary Ann", "Bo"]),
        (format!("name,numbers\nAnn,\"[{flat}]\"\nBo,\"[{flat}]\""), ["Ann", "Bo"]),
        (
            format!(
                "paid,B,I,N,G,O,card\n{}{}",
                block(|r| format!("5,{r},8")),
                block(|r| format!("5,{r},9"))
            ),
            ["8", "9"],
        ),
    ] {
        assert_reads(&text, &card, &ids);
    }
}

#[test]
fn json_may_be_shaped_in_many_ways() {
    let card = first_of("us75-expected.json");
    let flat: Vec<&Value> =
        card.as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap()).collect();
    let columns: Vec<Vec<_>> = (0..5).map(|c| (0..5).map(|r| &card[r][c]).collect()).collect();
    let cells: Vec<Value> = flat.iter().map(|n| json!({"value": n, "marked": false})).collect();
    let keyed: Value = (0..25).map(|i| (format!("n{}", i + 1), flat[i].clone())).collect();
    for grid in [card.clone(), json!(flat), json!(columns), json!(cells), json!(ROWS), keyed] {
        assert_reads(&grid.to_string(), &card, &["1"]);
        assert_reads(&json!([grid, grid]).to_string(), &card, &["1", "2"]);
        assert_reads(&format!("{grid}\n{grid}\n"), &card, &["1", "2"]);
        assert_reads(&json!({"Ann": grid, "Bo": grid}).to_string(), &card, &["Ann", "Bo"]);
        let owners = json!([{"name": "Ann", "cards": [{"card": grid}, {"card": grid}]}, {"name": "Bo", "cards": [grid]}]);
        assert_reads(&owners.to_string(), &card, &["Ann 1", "Ann 2", "Bo"]);
        let named = json!({"serial": 7, "numbers": grid, "marked": [[true]], "won": [1, 2, 3]});
        let night = json!({"name": "Night", "calls": [1, 2, 3], "data": {"cards": [named]}});
        assert_reads(&night.to_string(), &card, &["7"]);
    }
}

#[test]
fn a_ticket_needs_no_blanks_to_show_its_rows() {
    let ticket = first_of("uk90-expected.json");
    let columns: Vec<Vec<_>> = (0..9).map(|c| (0..3).map(|r| &ticket[r][c]).collect()).collect();
    for text in [
        "13 20 56 75 83\n15 33 49 78 86\n6 16 28 57 65",
        "13,20,56,75,83,15,33,49,78,86,6,16,28,57,65",
        ",13,20,,,56,,75,83\n,15,,33,49,,,78,86\n6,16,28,,,57,65",
        "0 13 20 0 0 56 0 75 83\n-- 15 -- 33 49 -- -- 78 86\n6 16 28 _ _ 57 65 _ _",
        "|  |13|20|  |  |56|  |75|83|\n|  |15|  |33|49|  |  |78|86|\n| 6|16|28|  |  |57|65|  |  |",
        &json!(columns).to_string(),
    ] {
        assert_reads(text, &ticket, &["1"]);
    }
}

#[test]
fn text_in_a_local_code_page_is_refused_and_not_guessed() {
    // "Стол А" in Windows-1251.
    let bytes = [b"\n\xd1\xf2\xee\xeb \xc0\n", block(str::to_owned).as_bytes()].concat();
    read(bytes).refuses("is not UTF-8, at line 2").refuses("\"CSV UTF-8\"");
}

#[test]
fn text_may_be_utf16() {
    let text = format!("\u{feff}Zoë\n{}", block(str::to_owned));
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(each(&read(bytes).json(), "id"), json!(["Zoë"]));
}

#[test]
fn what_is_skipped_or_doubtful_is_reported() {
    let flat = ROWS.join(",");
    read(format!("Ann,{flat}\nBo,,,\nCy,{flat}"))
        .notes("line 2 is not a card, and was skipped: Bo");
    read(format!("[[{}], null]", flat.replace("FREE", "0"))).notes("line 1 is not a card");
    let card = first_of("us75-expected.json");
    let plain = block(str::to_owned);
    read(json!({"ann": card, "marks": card}).to_string()).notes("was skipped: \"marks\"");
    read(json!({"ann": card, "di": "lost"}).to_string()).notes("was skipped: \"di\"");
    read(format!("Fete\n{plain}Ann\n{plain}Bo")).refuses("--names below");
    read("1 11 21   4 14 24   7 17 27\n2 12 22   5 15 25   8 18 28\n3 13 23   6 16 26   9 19 29")
        .refuses("--layout side-by-side");
    piped("check - --pattern line", "1,2,3,11,12,13,21,22,23").refuses("in rising order");
}

#[test]
fn warnings_past_a_hundred_of_a_kind_are_counted() {
    let cards = |count| read(format!("{}\n", ROWS.join(",")).repeat(count));
    assert_eq!(cards(101).err.lines().count(), 100);
    assert_eq!(cards(103).notes("and 2 more repeated cards").err.lines().count(), 101);
}

#[test]
fn json_may_be_copied_from_a_program_or_a_page() {
    let card = first_of("us75-expected.json");
    let loose = card.to_string().replace(']', ", ]").replace("null", "NaN");
    let text = format!("```json\n// Ours\n{{\"a,] // None\": {loose}, // the first\n}}\n```\n");
    assert_reads(&text, &card, &["a,] // None"]);
}

#[test]
fn a_comment_in_json_may_run_over_lines_which_are_still_counted() {
    let card = first_of("us75-expected.json");
    let text =
        format!("[ /* the\nfirst */ {}, /* ] */ ]", card.to_string().replace("null", "None"));
    assert_reads(&text, &card, &["1"]);
    read(text.replace("28", "82")).refuses("line 2, card 1: 82 is in column I");
    read(text.replace("28", "@")).refuses("line 2");
}
