use crate::{bingo, piped, sample};

#[test]
fn every_faulty_card_is_named_with_its_line() {
    let run = bingo("check us75-three-faults.csv --calls 1");
    run.refuses("us75-three-faults.csv has 3 faulty cards, of 3 read as us75")
        .refuses("line 6, Card 1: 28 is on the card twice")
        .refuses("line 10, Card 2: 44 is in column B, which holds 1 to 15")
        .refuses("line 19, Card 3: row 4 has 4 cells instead of 5");
    assert_eq!(run.err.lines().count(), 4);
}

#[test]
fn lines_are_counted_in_json_too() {
    let cards = sample("us75-id-and-grid.json")
        .replace("[10, 23", "[16, 23")
        .replace("\"FREE\", 53, 62", "40, 53, 62");
    piped("check -", cards)
        .refuses("line 3, card 2: 16 is in column B")
        .refuses("line 4, card 3: the free space holds 40");
    piped("check -", "[[1, 2,\n oops]]").refuses("line 2");
    piped("check -", "[".repeat(100_000) + &"]".repeat(100_000)).refuses("nested");
}

#[test]
fn a_slip_is_never_read_as_something_else() {
    let cards = sample("us75-plain.txt");
    let tickets = sample("uk90-blocks.csv");
    for (text, fault) in [
        (cards.replace("28", "2B"), "line 1, card 1: \"2B\" is not a number"),
        (cards.replace("28", "28.5"), "\"28.5\" is not a number"),
        (cards.replace("28", "99999999999"), "\"99999999999\" is not a number"),
        (cards.replace("28", "G28"), "\"G28\" is not a number"),
        (cards.replace("64", "64 65"), "row 1 has 6 cells instead of 5"),
        (
            cards.replace("   7   18   36   52   70\n", ""),
            "line 1, card 1: it has 4 rows instead of 5",
        ),
        (cards.replace("  10   21   36   57   70", ""), "line 13, card 3: it has 4 rows"),
        (tickets.replace(",13,20,", ",,20,"), "line 1, card 1: row 1 has 4 numbers instead of 5"),
        (tickets.replace(",13,", ",15,"), "line 2, card 1: 15 is on the card twice"),
        (sample("uk90-numbers-only.csv").replace(";6;", ";12;"), "Table 1: column 2 has 4 numbers"),
        (sample("uk90-numbers-only.csv").replace(";86\n", "\n"), "Table 3: it has 14 numbers"),
        (
            sample("us75-column-order.csv").replace(",72,70", ""),
            "line 4, card 3: row 4 has no number in column O",
        ),
        (
            "1,11,21,2,12,22,3,13,23\n4,14,24,5,15,25,6,16".to_owned(),
            "line 2, card 2: it has 8 cells instead of 9",
        ),
        (sample("us75-titled-blocks.csv").replace("Cartón 2", "\"Cartón 2"), "quote on line 9"),
        ("a,1,11,21\na,2,12,22\nb,3,13,23\n".to_owned(), "card a: it has 2 rows"),
        ("a,1,11,21\nb,2,12,22\nb,3,13,23\n".to_owned(), "its rows have different names"),
    ] {
        piped("check -", &text).refuses(fault);
    }
}

#[test]
fn cards_of_no_known_variant_need_to_be_told_theirs() {
    piped("check -", "90 80 70\n60 50 40\n33 2 1\n").refuses("--variant");
    piped("check - --variant 30", "90 80 70\n60 50 40\n33 2 1\n")
        .refuses("90 is in column 1, which holds 1 to 10");
    bingo("check us75-plain.txt --variant uk90").refuses("They look like us75");
    piped("check -", "1,11,21,2,12,22,3,13")
        .refuses("8 cells instead of 9")
        .refuses("If they are not 30");
    // A ticket's numbers after an id, or a card of 80.
    piped("check -", "4,1,12,13,21,22,33,34,41,42,53,54,61,62,73,80")
        .refuses("could be uk90 or 80");
}

#[test]
fn what_is_no_card_file_is_refused() {
    piped("check -", "").refuses("has no cards");
    piped("check -", "Dear all,\nsee you there.").refuses("has no cards");
    piped("check -", b"PK\x03\x04\x14\0").refuses("save it as CSV");
    piped("check -", b"\x89PNG\r\n\x1a\n\0\0").refuses("is not text");
    bingo("check missing.csv").refuses("cannot read missing.csv");
    bingo("check - --calls-file -").refuses("standard input");
}

#[test]
fn ditto_marks_do_not_swallow_a_card() {
    let cards = bingo("cards --count 3 --seed s --format csv").out;
    let noted: String = cards
        .lines()
        .zip(["buyer", "Ann", "\"", "\""])
        .map(|(line, note)| [line, ",", note, "\n"].concat())
        .collect();
    piped("check -", noted).refuses("the quote on line 3 runs on");
}

#[test]
fn cards_side_by_side_are_named_as_such() {
    let cards = sample("us75-plain.txt");
    let twice: String = cards.lines().take(5).map(|line| [line, line, "\n"].concat()).collect();
    piped("check -", twice).refuses("side by side, as on line 1");
}

#[test]
fn a_dealt_file_says_its_version_and_variant() {
    let cards = bingo("cards --seed s --variant 30 --format json").out;
    piped("check -", cards.replace("\"version\": 1", "\"version\": 2")).refuses("it has version 2");
    piped("check -", cards.replace("\"30\"", "\"kids\"")).refuses("dealt for the variant \"kids\"");
}

#[test]
fn faults_past_a_hundred_are_counted() {
    let cards = piped("check - --variant 30", "1,11,21,2,12,22,3,13,13\n".repeat(1_300));
    cards.refuses("1,300 faulty cards").refuses("and 1,200 more");
    assert_eq!(cards.err.lines().count(), 102);

    let words = format!("[[1,11,21],[2,12,22],[3,13,23,4,{}5]]", "\"x1\",".repeat(150));
    let card = piped("check - --variant 30", words);
    assert_eq!(card.refuses("and 51 more").err.matches("is not a number").count(), 100);
}
