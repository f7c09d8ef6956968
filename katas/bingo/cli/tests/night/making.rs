use std::collections::BTreeSet;

use serde_json::json;

use crate::support::{Desk, numbers};

#[test]
fn the_simple_case_is_one_game_with_every_card_in_play() {
    let desk = Desk::empty();
    desk.game("new --cards 20").says("Commitment").notes("--seed");
    let status = desk.json("status");
    assert_eq!(
        [&status["games"], &status["in_play"], &status["calls"]],
        [&json!(1), &json!(20), &json!([])]
    );
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 1);
}

#[test]
fn a_night_is_replaced_only_with_force() {
    let desk = Desk::with("--cards 2");
    desk.game("call").text();
    desk.game("new --cards 3").refuses("night.db exists; choose another name, or add --force");
    for command in
        ["backup night.db", "backup night.db-journal", "report -o ./night.db", "print -o night.db"]
    {
        desk.game(&format!("{command} --force")).refuses("is the night itself");
    }
    assert_eq!(desk.calls().len(), 1);
    desk.game("new --cards 3 --force").says("3 cards in play");
}

#[test]
fn the_first_game_has_the_seeds_own_deck_and_each_later_one_has_other_cards() {
    let desk = Desk::with("--cards 4 --games 3 --variant uk90");
    let dealt = desk.bingo("cards --count 18 --variant uk90 --seed fete --format json").json();
    for game in 0..3 {
        // Each game starts with a new strip.
        assert_eq!(desk.json("look 4")["grid"], dealt["cards"][6 * game + 3]["grid"]);
        desk.game("next --unwon --unplayed");
    }
}

#[test]
fn nights_with_the_same_deck_have_different_draws() {
    let nights = [(); 2].map(|()| Desk::with("--cards 1 --games 2"));
    let mut draws = BTreeSet::new();
    for desk in &nights {
        for _ in 0..2 {
            draws.insert(
                (0..8).map(|_| desk.json("call")["number"].to_string()).collect::<Vec<_>>(),
            );
            desk.game("next --unwon --unplayed");
        }
    }
    assert_eq!(draws.len(), 4);
}

#[test]
fn cards_from_a_file_keep_their_ids_and_play_in_every_game() {
    let desk = Desk::empty();
    let file = desk
        .sample("us75-id-and-grid.json")
        .bingo("check us75-id-and-grid.json --format json")
        .json();
    desk.game("new --from us75-id-and-grid.json --games 2").text();
    let id = file["cards"][1]["id"].as_str().unwrap();
    let grid = &file["cards"][1]["grid"];
    assert_eq!(&desk.json(&format!("look {id}"))["grid"], grid);
    desk.game("next --unwon --unplayed").text();
    assert_eq!(&desk.json(&format!("look {id}"))["grid"], grid);
}

#[test]
fn a_card_file_whose_claims_could_not_be_checked_is_refused() {
    let desk = Desk::empty();
    desk.sample("uk90-numbers-only.csv")
        .game("new --from uk90-numbers-only.csv")
        .refuses("has no rows");
    let twice = desk.bingo("cards --count 2 --seed a").out.replace("No. 2", "No. 01");
    desk.write("cards.txt", twice)
        .game("new --from cards.txt")
        .refuses("could not tell card 1 from card 01");
    assert!(!desk.path("night.db").exists());
}

#[test]
fn a_night_needs_no_variant_file_once_it_is_made() {
    let desk = Desk::empty();
    desk.sample("variant-v1.toml").write("p.toml", "variant = 'variant-v1.toml'\n[[game]]");
    desk.game("new --cards 6 --programme p.toml").text();
    std::fs::remove_file(desk.path("variant-v1.toml")).unwrap();
    desk.game("sell all").text();
    assert!(!desk.complete("3").is_empty());
    desk.game("claim 3").says("won by card 3");
    desk.game("end --unwon").text();
    desk.bingo("verify night-game-1.json").says("every award was good");
}

#[test]
fn a_programme_gives_each_game_its_name_prizes_and_rule() {
    let desk = Desk::empty();
    desk.sample("programme-v1.toml")
        .game("new --cards 5 --programme programme-v1.toml")
        .says("line (£10.00)");
    let status = desk.json("next --unwon --unplayed")["status"].clone();
    assert_eq!(
        [&status["title"], &status["label"], &status["rule"]],
        ["Fête de Noël", "Game 2: The big one", "last-ball"]
    );
    assert_eq!(status["prizes"][0]["reward"], json!({ "item": "A bottle of wine" }));
    assert_eq!(status["prizes"][1]["reward"], json!({ "money": 5050 }));
    assert_eq!(status["in_play"], 0);
}

#[test]
fn every_fault_of_a_programme_is_listed_with_its_line() {
    let desk = Desk::empty();
    let text = "variant = 80\nprice = 1.005\n[[game]]\nrule = 'lastbal'\nprizes = ['kite', 'lin']\n\
                [[game]]\nnme = 'x'\nprizes = [{ pattern = 'line', money = 1, item = 'y' }]\n[[game]]\nprizes = []";
    let run = desk.write("p.toml", text).game("new --cards 5 --programme p.toml");
    for fault in [
        "p.toml has 7 faults",
        "line 2: \"1.005\" has more than 2 decimals",
        "line 4: there is no rule \"lastbal\"; did you mean \"last-ball\"?",
        "line 5: kite needs",
        "line 5: there is no pattern \"lin\"; did you mean",
        "line 7: there is no key \"nme\"",
        "line 8: a prize is either money or an item",
        "line 10: a game has 1 to 20 prizes, not 0",
    ] {
        run.refuses(fault);
    }
    desk.game("new --cards 5 --programme p.toml --variant uk90").refuses("the programme is for 80");
    desk.write("p.toml", "version = 2")
        .game("new --cards 5 --programme p.toml")
        .refuses("has version 2");
}

#[test]
fn a_night_is_refused_just_past_each_limit() {
    let desk = Desk::empty();
    desk.game("new --cards 100,000 --phones 1").refuses("1 to 100,000 cards, not 100,001");
    desk.game("new --cards 1 --games 101").refuses("up to 100 games");
    desk.game("new --cards 10,001 --games 100").refuses("at most 1000000 cards");
    desk.game(&format!("new --cards 1{}", " --prize line".repeat(21))).refuses("1 to 20 prizes");
    desk.game(&format!("new --cards 1 --title {}", "é".repeat(81))).refuses("may have up to 80");
    desk.game("new --cards 1 --title a\x1b[2J").refuses("control character");
    desk.game(&format!(
        "new --cards 1 --games 100 --title {}{}",
        "é".repeat(80),
        " --prize line".repeat(20)
    ))
    .text();
}

#[test]
fn a_night_of_the_first_format_opens_whole_and_plays_on() {
    let desk = Desk::empty();
    desk.sample("night-v1.db")
        .sample("transcript-v1.json")
        .write("night.db", desk.read("night-v1.db"));
    let report = desk.json("report");
    assert_eq!([&report["sold"]["listed"], &report["void"]["listed"]], ["1-4, 7, 11", "5"]);
    assert_eq!(report["games"][0]["prizes"][0]["outcome"], "won by card 2");
    assert_eq!(desk.game("transcript").text().as_bytes(), desk.read("transcript-v1.json"));
    assert_eq!(numbers(&desk.json("call")["status"]["calls"]), [29, 14, 74]);
}
