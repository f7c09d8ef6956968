//! What another program reads on the printed pages.

use std::process::Command;

use kata_testing::Run;
use serde_json::Value;

use crate::support::{Desk, numbers};

/// A word's left, top, right and bottom edges, and its text.
type Word = (Vec<f64>, String);

/// Each page's size and words.
fn pages(desk: &Desk) -> Vec<(Vec<f64>, Vec<Word>)> {
    let mut poppler = Command::new("pdftotext");
    poppler.args(["-raw", "-bbox"]).arg(desk.path("out.pdf")).arg("-");
    let run = Run::of(poppler, "");
    assert_eq!(run.err, "");
    let figures =
        |tag: &str| tag.split('"').filter_map(|part| part.parse().ok()).collect::<Vec<f64>>();
    let word = |text: &str| {
        let (tag, rest) = text.split_once('>').unwrap();
        (figures(tag), rest.split('<').next().unwrap().to_owned())
    };
    let page = |text: &str| (word(text).0, text.split("<word ").skip(1).map(word).collect());
    run.text().split("<page ").skip(1).map(page).collect()
}

fn texts(desk: &Desk) -> Vec<String> {
    let text = |words: Vec<(_, String)>| words.into_iter().map(|word| word.1 + " ").collect();
    pages(desk).into_iter().map(|page| text(page.1)).collect()
}

fn in_order(grid: &Value) -> String {
    grid.as_array()
        .unwrap()
        .iter()
        .flat_map(numbers)
        .map(|number| number.to_string() + " ")
        .collect()
}

#[test]
fn every_layout_prints_the_decks_own_numbers_inside_the_margins() {
    let desk = Desk::empty();
    desk.sample("variant-v1.toml").write("large.toml", "rows = 8\ncolumns = 8\nballs = [0, 250]");
    for variant in ["us75", "uk90", "80", "30", "variant-v1.toml", "large.toml"] {
        let line = format!("cards --count 12 --seed a --variant {variant}");
        let dealt = desk.bingo(&format!("{line} --format json")).json();
        for (per_page, paper) in
            [1, 2, 4, 6].into_iter().flat_map(|cards| [(cards, "a4"), (cards, "letter")])
        {
            let title = "Wide~words~".repeat(7);
            desk.bingo(&format!(
                "{line} --per-page {per_page} --paper {paper} --title {title} -o out.pdf --force"
            ))
            .text();
            let texts = texts(&desk);
            for (index, card) in dealt["cards"].as_array().unwrap().iter().enumerate() {
                let text = texts[index / per_page].replace("FREE ", "");
                assert!(
                    text.contains(&in_order(&card["grid"]))
                        && text.contains(&format!("No. {} ", index + 1)),
                    "{text}"
                );
            }
            for (size, words) in pages(&desk) {
                let is_inside = |edges: &[f64]| {
                    (0..2).all(|axis| edges[axis] > 28.0 && edges[axis + 2] < size[axis] - 28.0)
                };
                assert!(
                    words.iter().all(|word| is_inside(&word.0)),
                    "{variant} {per_page} {paper}"
                );
            }
        }
    }
}

#[test]
fn a_title_is_printed_as_it_was_typed() {
    let desk = Desk::empty();
    desk.bingo("cards -o out.pdf --title Fe\u{302}te~Łódź~Бинго~Ωμέγα~€5~)Tj\\(").text();
    assert!(texts(&desk)[0].contains("Fête Łódź Бинго Ωμέγα €5 )Tj\\("), "{:?}", texts(&desk));
}

#[test]
fn a_book_has_the_card_that_each_games_claims_are_judged_by() {
    let desk = Desk::empty();
    desk.sample("programme-v1.toml").game("new --cards 3 --programme programme-v1.toml").text();
    desk.game("print -o out.pdf").text();
    let texts = texts(&desk);
    for (game, label) in ["Game 1: Early bird", "Game 2: The big one"].iter().enumerate() {
        let look = desk.json("look 2");
        let book = texts[1].replace("FREE ", "");
        let leaf = book.split("No. 2 ").nth(game + 1).unwrap();
        assert!(
            leaf.contains(&format!("Deck {} {label}", look["deck"].as_str().unwrap())),
            "{leaf}"
        );
        assert!(leaf.contains(&in_order(&look["grid"])), "{leaf}");
        let commitment = desk.json("status")["commitment"].clone();
        assert!(texts[3 + game].replace(' ', "").contains(commitment.as_str().unwrap()));
        desk.game("next --unplayed");
    }
}

#[test]
fn a_title_may_be_in_hebrew_or_arabic() {
    let desk = Desk::empty();
    for title in ["בינגו", "بينغو"] {
        desk.bingo(&format!("cards -o out.pdf --force --title {title}")).text();
        let mut poppler = Command::new("pdftotext");
        poppler.arg(desk.path("out.pdf")).arg("-");
        Run::of(poppler, "").says(title);
    }
}

#[test]
fn a_book_names_each_prize_and_its_pages_are_balanced() {
    let desk = Desk::empty();
    let game = "[[game]]\nprizes = [{ pattern = '.XXX./X...X/X...X/X...X/.XXX.', item = 'A hamper' }, { pattern = 'line', money = 5 }]\n";
    for (games, expected) in [(8, &[4, 4][..]), (5, &[3, 2]), (10, &[4, 3, 3])] {
        desk.write("p.toml", game.repeat(games))
            .game("new --force --cards 1 --programme p.toml")
            .text();
        desk.game("print -o out.pdf --force").text();
        let texts = texts(&desk);
        assert!(
            texts
                .iter()
                .all(|text| text.contains("This shape A hamper Any line 5.00")
                    && !text.contains("XXX")),
            "{texts:?}"
        );
        let cards: Vec<usize> = texts
            .iter()
            .map(|text| text.matches("No. 1 ").count())
            .take_while(|&cards| cards > 0)
            .collect();
        assert_eq!(cards, expected);
    }
}

#[test]
fn words_stay_clear_of_each_other() {
    let desk = Desk::empty();
    let long = (1..=24).map(|number| {
        format!("Donaudampfschifffahrt{number} and {}\n", "so on ".repeat(number % 9))
    });
    desk.write("w.txt", long.collect::<String>())
        .bingo("cards --words w.txt --caller-sheet none -o out.pdf")
        .text();
    let (_, words) = pages(&desk).remove(0);
    assert_eq!(words.iter().filter(|word| word.1.starts_with("Donau")).count(), 24);
    for (index, (one, text)) in words.iter().enumerate() {
        let overlaps = |other: &[f64]| {
            (0..2).all(|axis| one[axis + 2].min(other[axis + 2]) - one[axis].max(other[axis]) > 1.0)
        };
        assert!(!words[..index].iter().any(|other| overlaps(&other.0)), "{text}");
    }
}
