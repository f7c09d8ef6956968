//! How many pages there are. The tool tests read what is on them.

use crate::support::Desk;

#[test]
fn cards_fill_as_many_pages_as_they_need_and_the_callers_sheet_comes_last() {
    let desk = Desk::empty();
    for (options, pages) in [
        ("--count 9", "4 pages"),
        ("--count 9 --per-page 1 --paper letter", "10 pages"),
        ("--count 9 --per-page 2 --caller-sheet none --variant 80", "5 pages"),
        ("--count 9 --per-page 6 --variant 30", "3 pages"),
        ("--count 18 --variant uk90", "4 pages"),
        ("--count 9 --caller-sheet only", "1 page "),
    ] {
        desk.bingo(&format!("cards -o cards.pdf --force {options}")).notes(pages);
        assert!(desk.read("cards.pdf").starts_with(b"%PDF"));
    }
}

#[test]
fn the_same_seed_prints_the_same_file() {
    let desk = Desk::empty();
    desk.bingo("cards --count 5 --seed a -o a.pdf").text();
    assert_eq!(
        desk.command("cards --count 5 --seed a --format pdf").output().unwrap().stdout,
        desk.read("a.pdf")
    );
}

#[test]
fn text_that_cannot_be_printed_is_reported_and_nothing_is_written() {
    let desk = Desk::empty();
    desk.bingo("cards -o a.pdf --title 夜の夜").refuses("the font lacks 夜 (U+591C), の (U+306E);");
    desk.bingo("cards -o a.pdf --title दिवाली").refuses("the font lacks द (U+0926)");
    desk.write("font.ttf", "text")
        .bingo("cards -o a.pdf --font font.ttf")
        .refuses("not a TrueType");
    desk.bingo("cards -o a.pdf --per-page 3").refuses("1, 2, 4, 6");
    desk.bingo("cards -o a.pdf --count 100,001").refuses("up to 100,000 cards");
    desk.bingo("cards --title Bingo").refuses("need --format pdf");
    assert!(!desk.path("a.pdf").exists());
    desk.game("new --cards 1 --title 夜").notes("the font lacks 夜");
}

#[test]
fn books_are_bound_as_pages_or_stacks_and_phone_cards_are_never_printed() {
    let desk = Desk::with("--cards 8 --phones 3 --games 10");
    let print = |options: &str| desk.game(&format!("print -o books.pdf --force {options}"));
    print("--paper a4").notes("34 pages");
    print("--binding stacks --caller-sheet none").notes("20 pages");
    print("--cards 2,5").notes("6 pages");
    print("--cards 2,5 --per-page 6").notes("4 pages");
    print("--game 3").notes("3 pages");
    print("--cards 7-10").refuses("never printed: 9-10");
}
