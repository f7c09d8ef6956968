//! Shouts that were in time, and were taken after the next ball.

use crate::support::Desk;

/// Card 1 had a line on call 4, and one more ball has been called.
fn one_ball_late(options: &str) -> Desk {
    let desk = Desk::with(&format!("--cards 3 --games 2 {options}"));
    assert_eq!(desk.complete("1").len(), 4);
    desk.game(&format!("call {}", desk.spare_ball("1"))).text();
    desk
}

fn format_number(desk: &Desk) -> u8 {
    desk.read("night.db")[63]
}

#[test]
fn a_late_claim_is_backdated_on_record_and_the_transcript_shows_it() {
    let desk = one_ball_late("--rule last-ball");
    assert_eq!(desk.refusal("1"), "too-late");
    assert_eq!(desk.json("look 1")["in_time_on"], 4);
    desk.game("look 1").says("If it was shouted on call 4, before the next ball, backdate");
    desk.game("backdate 1").says("won by card 1");
    desk.game("next").text();
    let ruling = "On record: Awarded prize 1 (line) to card 1, by the host's ruling that it was \
                  shouted in time, on call 4.";
    desk.game("report").says(ruling);
    desk.bingo("verify night-game-1.json").says(ruling).says("every award was good");
}

#[test]
fn only_a_claim_that_was_good_on_that_call_is_backdated() {
    let desk = one_ball_late("--rule last-ball");
    desk.game("backdate 1 --call 3").refuses("card 1 cannot win on call 3: it still needs");
    desk.game("backdate 1 --call 6").refuses("not being played for then");
    desk.game("backdate 2").refuses("it still needs");
    one_ball_late("--rule any-time").game("backdate 1").refuses("claim it as usual");
    one_ball_late("--rule any-time").game("backdate 1 --call 4").refuses("only the last-ball rule");
}

#[test]
fn a_later_winners_award_is_withdrawn_first() {
    let desk = one_ball_late("--rule last-ball");
    desk.complete("2");
    desk.game("claim 2").text();
    desk.game("backdate 1").refuses("another card won the prize on call");
    desk.game("withdraw 2").text();
    desk.game("backdate 1").says("line: won by card 1");
}

#[test]
fn only_files_with_a_backdated_claim_have_version_2() {
    let desk = one_ball_late("--rule last-ball");
    assert_eq!(format_number(&desk), 1);
    for command in ["backdate 1", "next", "end --unplayed"] {
        desk.game(command).text();
    }
    assert_eq!(format_number(&desk), 2);
    let version =
        |game: usize| desk.game(&format!("transcript --game {game}")).json()["version"].clone();
    assert_eq!([version(1), version(2)], [2, 1]);
}

#[test]
fn a_claim_is_not_backdated_to_before_its_card_was_in_play() {
    let desk = one_ball_late("--rule last-ball");
    for command in ["return 1", "sell 1", "admit 1"] {
        desk.game(command).text();
    }
    assert!(desk.json("look 1")["in_time_on"].is_null());
    desk.game("backdate 1").refuses("on call 4: it was sold after this game's first ball");
}
