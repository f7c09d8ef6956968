//! Books and games that are added to a night in progress.

use std::collections::BTreeSet;
use std::process::Stdio;
use std::thread;
use std::time::Instant;

use serde_json::{Value, json};

use crate::support::{Desk, numbers};
use crate::verifying::resealed;

/// Ends every game that is left, and gives each game's transcript.
fn transcripts(desk: &Desk) -> Vec<Value> {
    while desk.game("next --unplayed --unwon").code == 0 {}
    desk.game("end --unplayed --unwon");
    let transcript = |game: u64| {
        desk.game(&format!("transcript --game {game} -o t.json --force")).text();
        desk.bingo("verify t.json").text();
        serde_json::from_slice(&desk.read("t.json")).unwrap()
    };
    (1..=desk.json("status")["games"].as_u64().unwrap()).map(transcript).collect()
}

fn cards(transcript: &Value) -> Vec<&Value> {
    let added = transcript["added"].as_array().into_iter().flatten();
    [&transcript["committed"]]
        .into_iter()
        .chain(added)
        .flat_map(|part| part["cards"].as_array().unwrap())
        .collect()
}

fn set_of(card: &Value) -> BTreeSet<u64> {
    card["grid"].as_array().unwrap().iter().flat_map(numbers).collect()
}

#[test]
fn added_books_change_no_card_and_no_commitment_and_can_win() {
    let options = "--cards 5 --phones 2 --games 3";
    let before = transcripts(&Desk::with(options));
    let desk = Desk::with(options);
    desk.game("next --unplayed").text();
    let commitment = desk.json("status")["commitment"].clone();
    desk.game("add --cards 3")
        .says("Added 3 cards: 8-10.")
        .notes("3 pages")
        .notes("night-cards-8-10.pdf");
    assert_eq!(desk.json("status")["commitment"], commitment);
    desk.game("look 9 --game 1").refuses("no card");
    desk.complete("9");
    desk.game("claim 9").says("won by card 9");

    let after = transcripts(&desk);
    for (before, after) in before.iter().zip(&after) {
        assert_eq!(before["committed"]["cards"], after["committed"]["cards"]);
    }
    assert_eq!(after.iter().map(|game| cards(game).len()).collect::<Vec<_>>(), [7, 10, 10]);
    assert_eq!(after.iter().map(|game| game["version"].clone()).collect::<Vec<_>>(), [1, 3, 3]);
}

#[test]
fn books_that_are_added_in_mid_game_wait_for_the_next() {
    let desk = Desk::with("--cards 2 --games 2");
    desk.game("call 1").text();
    desk.game("add --cards 1 --phones 1").says("they play from the next game");
    desk.complete("3");
    assert_eq!(desk.refusal("3"), "next-game");
    desk.game("sell 4").refuses("kept for phones");
    desk.game("next --unwon").text();
    assert_eq!(desk.json("status")["in_play"], 3);
    desk.bingo("verify night-game-1.json").says("Added 2 cards: 3-4.");
}

#[test]
fn an_added_game_has_new_cards_and_its_seed_stays_secret() {
    let desk = Desk::with("--cards 5");
    desk.game("end --unplayed").text();
    desk.game("add --cards 1").refuses("add a game first");
    let added = desk.json("add --prize x full-house --name Flyer --rule last-ball");
    assert_eq!(added["to_print"]["game"], 2);
    assert!(desk.read("night-game-2.pdf").starts_with(b"%PDF"));
    desk.game("add --cards 1").text();
    desk.game("look 6").refuses("added after game 1 had ended");
    desk.game("next").says("Game 2: Flyer").says("claims last-ball").says("6 cards in play");
    let shown = format!("{added}{}", desk.json("log"));

    let games = transcripts(&desk);
    assert_eq!(games[1]["played"]["commitment"], added["events"][0]["event"]["commitment"]);
    assert!(!shown.contains(games[1]["committed"]["seed"].as_str().unwrap()));
    assert_ne!(cards(&games[0])[0], cards(&games[1])[0]);
}

#[test]
fn no_card_is_dealt_twice_even_when_few_are_left() {
    let desk = Desk::empty();
    desk.write("few.toml", "rows = 2\ncolumns = 2\nballs = [1, 7]");
    desk.game("new --cards 5 --games 2 --variant few.toml").text();
    desk.game("add --cards 6").text();
    desk.game("add --prize line").text();
    desk.game("add --cards 1").refuses("only 35 cards have different numbers");
    let games = transcripts(&desk);
    assert_eq!(games.iter().flat_map(cards).map(set_of).collect::<BTreeSet<_>>().len(), 33);
}

#[test]
fn added_tickets_start_a_strip_and_a_page_of_their_own() {
    let desk = Desk::with("--cards 8 --variant uk90");
    desk.game("add --cards 6 -o new.pdf").notes("1 page ");
    let balls: BTreeSet<u64> =
        (9..=14).flat_map(|id| desk.rows(&id.to_string()).concat()).collect();
    assert_eq!(balls.len(), 90);
    desk.game("print -o all.pdf --caller-sheet none").notes("3 pages");
}

#[test]
fn a_night_of_ones_own_cards_plays_an_added_game_on_them() {
    let desk = Desk::empty();
    desk.sample("v1/deck-us75.csv").game("new --from v1/deck-us75.csv").text();
    let card = desk.rows("2");
    desk.game("add --prize x").says("the same cards");
    desk.game("add --cards 1").says("Added 1 card: 7.");
    desk.game("next --unplayed").text();
    assert_eq!(desk.rows("2"), card);
    assert_eq!(cards(&transcripts(&desk)[1]).len(), 7);
}

#[test]
fn the_transcript_commits_to_an_addition() {
    let desk = Desk::with("--cards 2");
    let status = desk.json("add --cards 2")["status"].clone();
    let [first, latest] = ["commitment", "addition"].map(|key| status[key].as_str().unwrap());
    let real = transcripts(&desk).remove(0);
    desk.bingo(&format!("verify t.json --commitment {first}"))
        .says("Cards were added after that commitment");
    assert!(
        !desk
            .bingo(&format!("verify t.json --commitment {latest}"))
            .text()
            .contains("were added after")
    );

    let mut swapped = real.clone();
    swapped["added"][0]["cards"][0]["grid"] = real["committed"]["cards"][0]["grid"].clone();
    let mut unannounced = real.clone();
    unannounced["played"]["events"] = json!([]);
    unannounced["played"]["addition"] = json!(first);
    let mut left_out = real;
    left_out["added"] = json!([]);
    for forged in [swapped, unannounced, left_out] {
        let run = desk.write("t.json", resealed(forged).to_string()).bingo("verify t.json");
        assert_eq!(run.code, 1, "{run:?}");
    }
}

#[test]
fn a_refused_addition_changes_nothing() {
    let desk = Desk::with("--cards 2");
    let file = desk.read("night.db");
    desk.game("add --cards 100000").refuses("1 to 100,000 cards");
    desk.game("add --prize lien").refuses("line");
    desk.game("add --cards 1 --prize line").refuses("cannot be used with");
    desk.write("old.pdf", "").game("add --cards 1 -o old.pdf").refuses("exists");
    assert_eq!(desk.read("night.db"), file);
}

#[test]
fn a_night_is_not_remade_so_that_only_its_later_games_change() {
    let desk = Desk::with("--cards 2 --games 2");
    desk.game("new --force --cards 3 --games 2 --seed fete").refuses("`bingo game add`");
    desk.game("new --force --cards 2 --games 3 --seed fete").text();
}

#[test]
fn an_addition_to_a_night_of_version_1_is_whole_or_absent_when_the_process_is_killed() {
    let desk = Desk::with_night("v1/mid-game.db");
    let old = desk.read("night.db");
    let unsold = || desk.json("report")["unsold"]["count"].as_u64().unwrap();
    let (before, calls) = (unsold(), desk.calls());
    let line = "game add night.db --phones 50 --format json";
    let start = Instant::now();
    desk.bingo(line).text();
    let span = start.elapsed() * 3 / 2;
    for round in 0..40 {
        desk.write("night.db", &old);
        let mut child = desk.command(line).stdout(Stdio::piped()).spawn().unwrap();
        thread::sleep(span * round / 40);
        child.kill().unwrap();
        let was_shown = !child.wait_with_output().unwrap().stdout.is_empty();
        let now = (unsold(), desk.read("night.db")[63]);
        assert!(now == (before + 50, 3) || now == (before, 1) && !was_shown, "{now:?}");
        assert_eq!(desk.calls(), calls);
        // An empty journal may be left, which must not meet the next round's file.
        _ = std::fs::remove_file(desk.path("night.db-journal"));
    }
    desk.bingo(line).text();
    let first = desk.sample("v1/mid-game-transcript.json").read("v1/mid-game-transcript.json");
    assert_eq!(desk.game("transcript --game 1").text().as_bytes(), first);
    assert!(transcripts(&desk)[1]["added"].is_array());
}
