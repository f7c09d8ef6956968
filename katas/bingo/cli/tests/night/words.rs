//! Word bingo, from a list to a verified game.

use serde_json::{Value, json};

use crate::support::Desk;

const LIST: &str = "\u{feff}café\r\nSorry, go on\r\n\r\nCAFÉ\r\n=1+1\r\n7\r\nant\r\nbee\r\ncat\r\ndog\r\neel\r\nfox\r\ngnu\r\n";

fn desk() -> Desk {
    let desk = Desk::empty();
    desk.write("words.txt", LIST);
    desk
}

fn words(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect()
}

#[test]
fn cards_have_words_in_every_form() {
    let desk = desk();
    let line = "cards --words words.txt --size 3 --count 55 --seed a";
    let dealt = desk.bingo(&format!("{line} --format json")).json();
    let top = words(&dealt["cards"][0]["grid"][0]);
    assert!(top.len() == 3 && top.iter().all(|word| LIST.contains(word)));
    desk.bingo(line).says("No. 55").says(" Sorry, go on ");
    desk.bingo(&format!("{line} --format csv")).says(",\"Sorry, go on\"").says(",'=1+1");
    desk.bingo(&format!("{line} -o cards.pdf")).notes("15 pages");
}

#[test]
fn a_short_list_is_told_how_many_more_it_needs() {
    let desk = desk();
    desk.bingo("cards --words words.txt")
        .refuses("11 different words, and a 5×5 card needs 24; add 13 more");
    desk.game("new --words words.txt --size 3 --cards 30 --games 2")
        .refuses("60 different 3×3 cards need 12; add 1 more");
    desk.bingo("cards --words words.txt --variant 30").refuses("add 19 more");
    desk.write("long.txt", format!("a\n\n{}", "b".repeat(81)))
        .bingo("cards --words long.txt")
        .refuses("line 3");
    desk.write("none.txt", "\n").bingo("cards --words none.txt").refuses("no words");
}

#[test]
fn words_are_called_claimed_and_verified() {
    let desk = desk();
    desk.game("new --words words.txt --size 3 --cards 4 --games 2 --seed a").text();
    let look = desk.json("look 2");
    let top = words(&look["grid"][0]);
    desk.game("call 1").refuses("not one of the night's words");
    let call = |word: &str| format!("call {}", word.to_uppercase().replace(' ', "~"));
    assert_eq!(desk.json(&call(top[0]))["word"], top[0]);
    desk.game(&call(top[0])).refuses(&format!("{} was call 1 already", top[0]));
    desk.game(&call(top[1])).says(top[1]);
    assert_eq!(desk.json("claim 2")["why"], format!("it still needs “{}”", top[2]));
    desk.game(&call(top[2])).text();
    desk.game("claim 2").says(&format!("[{}]", top[0])).says("won by card 2");
    desk.game("add --cards 2").text();
    desk.game("next").text();
    assert_eq!(desk.json("call cafe")["word"], "café");
    desk.bingo("verify night-game-1.json").says("won by card 2");

    let mut transcript: Value = serde_json::from_slice(&desk.read("night-game-1.json")).unwrap();
    transcript["committed"]["words"][0] = json!("tea");
    assert_eq!(desk.write("t.json", transcript.to_string()).bingo("verify t.json").code, 1);
}
