use std::collections::BTreeSet;

use serde_json::json;

use crate::support::Desk;

#[test]
fn every_ball_is_drawn_once_and_then_there_are_none() {
    let desk = Desk::with("--cards 1 --variant 30");
    let shown: Vec<u64> = (0..30).map(|_| desk.json("call")["number"].as_u64().unwrap()).collect();
    assert_eq!(desk.calls(), shown);
    assert_eq!(BTreeSet::from_iter(shown), (1..=30).collect());
    desk.game("call").refuses("every ball has been called");
}

#[test]
fn a_typed_ball_can_be_corrected_and_the_slip_stays_on_record() {
    let desk = Desk::with("--cards 1");
    for ball in ["b-7", "17", "O75"] {
        desk.game(&format!("call {ball}")).text();
    }
    for (ball, words) in [
        ("7", "7 was call 1 already"),
        ("76", "between 1 and 75"),
        ("-1", "between"),
        ("B17", "17 is called as I17"),
        ("x", "not a ball"),
    ] {
        desk.game(&format!("call {ball}")).refuses(words);
    }
    desk.game("call").refuses("typed in");
    desk.game("correct 17 71").says("Corrected I17 to O71.");
    desk.game("correct 7 --remove").text();
    desk.game("correct 7 8").refuses("7 has not been called");
    assert_eq!(desk.calls(), [71, 75]);
    desk.game("log").says("Recorded I17.").says("Corrected I17 to O71.").says("Struck out B7.");
}

#[test]
fn a_drawn_ball_cannot_be_taken_back_or_followed_by_a_chosen_one() {
    let desk = Desk::with("--cards 1");
    let number = desk.json("call")["number"].as_u64().unwrap();
    desk.game(&format!("correct {number} --remove")).refuses("cannot be taken back");
    desk.game(&format!("call {}", number % 75 + 1)).refuses("none can be typed in");
    desk.game("phrase too late").refuses("before the first ball");
    assert_eq!(desk.calls(), [number]);
}

#[test]
fn a_claim_shows_the_card_and_its_winning_cells_or_what_it_needs() {
    let desk = Desk::with("--cards 3");
    for ball in [12, 19, 49, 3] {
        desk.game(&format!("call {ball}")).text();
    }
    let early = desk.game("claim 1");
    assert!(
        early.code == 1
            && early.out.contains("[12][19][**][49] 74")
            && early.out.contains("still needs 74"),
        "{early:#?}"
    );
    desk.game("call 74").text();
    let look = desk.json("look 1");
    assert_eq!([&look["good"], &look["won_at"]], [&json!(true), &json!(5)]);
    assert_eq!(look["cells"], json!([[2, 0], [2, 1], [2, 2], [2, 3], [2, 4]]));
    assert_eq!(desk.json("status")["held"], false);
    desk.game("claim 1").says("Card 1 has line on call 5 (ball O74), with row 3.");
    assert_eq!(desk.refusal("1"), "already-won");
    desk.game("claim 4").refuses("there is no card \"4\"");
    desk.game("correct 74 73").refuses("card 1 would lose prize 1; withdraw that award first");
}

#[test]
fn a_card_that_misses_its_ball_is_too_late_under_the_last_ball_rule() {
    let desk = Desk::with("--cards 1 --rule last-ball");
    desk.complete("1");
    desk.game(&format!("call {}", desk.spare_ball("1"))).text();
    assert_eq!(desk.refusal("1"), "too-late");
}

#[test]
fn the_host_is_told_of_a_card_that_has_the_next_prize_too() {
    let desk = Desk::with("--cards 1 --prize hard-way --prize line --prize x --rule last-ball");
    desk.complete("1");
    desk.game("claim 1").says("It has line too");
    desk.game("close").says("Now playing for line.");
    desk.game("claim 1").says("Prize 2. line: won by card 1");
}

#[test]
fn a_tie_that_was_missed_is_put_right_by_reopening_the_prize() {
    let desk = Desk::with("--cards 2 --variant uk90");
    desk.game("prize 1 --money 10.01").text();
    desk.complete("1");
    desk.complete("2");
    desk.game("claim 1").text();
    desk.game(&format!("call {}", desk.spare_ball("2"))).says("Now playing for two-lines.");
    assert!(desk.game("claim 2").out.contains("is too late: that prize is closed"));
    desk.game("reopen").says("Reopened prize 1 (line).");
    desk.game("claim 2").says("shared by 2 cards (1, 2), 5.00 each and 0.01 left over");
}

#[test]
fn a_prize_is_given_up_only_when_the_host_says_so_and_an_ended_game_is_final() {
    let desk = Desk::with("--cards 1 --games 2");
    desk.game("next --unwon").refuses("no ball has been called in game 1; add --unplayed");
    desk.game("call").text();
    for command in ["close", "end", "next"] {
        desk.game(command).refuses("nobody has won prize 1; add --unwon");
    }
    desk.game("end --unwon").says("line: not won").says("Closing hash");
    for command in ["call", "claim 1", "reopen", "end", "phrase x", "prize 1 --money 1"] {
        desk.game(command).refuses("game 1 has ended");
    }
    desk.game("next").says("Game 2");
    desk.game("next --unwon").refuses("game 2 is the last; end it instead");
    desk.game("prize 2 --money 1").refuses("there is no prize 2; the game has 1");
}

#[test]
fn a_prize_whose_award_was_withdrawn_is_not_given_up_unnoticed() {
    let desk = Desk::with("--cards 1");
    desk.complete("1");
    for command in ["claim 1", "close", "withdraw 1"] {
        desk.game(command).text();
    }
    desk.game("end").refuses("nobody has won prize 1");
    for command in ["reopen", "close --unwon", "end"] {
        desk.game(command).text();
    }
}

#[test]
fn on_a_night_with_a_cage_a_forgotten_number_draws_nothing() {
    let desk = Desk::with("--cards 1 --cage");
    desk.game("call").refuses("give the ball's number");
    desk.game("call 7").says("B7");
}

#[test]
fn an_earlier_game_can_be_seen_as_it_ended() {
    let desk = Desk::with("--cards 2 --games 3");
    let calls = desk.complete("1");
    for command in ["claim 1", "next", "void 1", "call"] {
        desk.game(command).text();
    }
    desk.game("look 1 --game 1").says("Card 1 has won line on call 4");
    assert_eq!(desk.json("status --game 1")["calls"], json!(calls));
    assert_eq!(desk.json("status --game 2"), desk.json("status"));
    desk.game("status --game 3").refuses("game 3 has not started");
}
