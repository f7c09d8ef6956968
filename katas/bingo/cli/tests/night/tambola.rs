//! Prizes that are open together, and a second prize for one pattern.

use serde_json::json;

use crate::support::Desk;

fn tambola() -> Desk {
    let desk = Desk::with("--cards 6 --programme tambola");
    desk.game("sell all").text();
    desk
}

#[test]
fn a_claim_takes_each_open_prize_that_the_ticket_has_won() {
    let desk = tambola();
    assert_eq!(desk.json("status")["open_prizes"], json!([1, 2, 3, 4, 5, 6]));
    let rows = desk.rows("1");
    desk.call_all(&rows[0][..3]);
    assert_eq!(desk.json("look 1")["why"], "it still needs any 2 more");
    desk.call_all(&rows[0]);
    desk.game("claim 1").says("1. early-five: won by card 1").says("3. top-line: won by card 1");
    assert_eq!(desk.refusal("1"), "already-won");

    desk.call_all(&[rows[2][0], rows[2][4]]);
    assert_eq!(desk.json("status")["open_prizes"], json!([2, 4, 5, 6]));
    assert_eq!(desk.json("claim 2 --prize 1")["reason"], "not-open");
    assert_eq!(desk.json("claim 1 --prize 4")["reason"], "not-complete");
    desk.game("claim 1 --prize 8").refuses("no prize 8");
    assert_eq!(desk.json("claim 1 --prize 2")["cells"].as_array().unwrap().len(), 4);
    desk.game("close --prize 4").refuses("--unwon");
    desk.game("close").says("Closed prize 2");
    desk.game("reopen").says("Reopened prize 2");
    desk.game("end --unwon").text();
    desk.bingo("verify night-game-1.json").says("corners: won by card 1");
}

#[test]
fn a_second_full_house_goes_to_the_next_ticket_whether_or_not_prizes_are_together() {
    for together in ["", " --together"] {
        let desk = Desk::with(&format!(
            "--cards 2 --variant uk90 --prize full-house --prize full-house{together}"
        ));
        desk.complete("1");
        assert_eq!(desk.json("claim 1")["good_for"], json!([1]));
        desk.game("close").text();
        assert_eq!(desk.refusal("1"), "won-the-pattern");
        desk.complete("2");
        assert_eq!(desk.json("claim 2")["good_for"], json!([2]));
        desk.game("end").text();
        desk.bingo("verify night-game-1.json").says("2. full-house: won by card 2");
    }
}

#[test]
fn a_late_shout_is_backdated_while_other_prizes_are_open() {
    let desk = Desk::with(
        "--cards 2 --variant uk90 --prize corners --prize middle-line --together --rule last-ball",
    );
    desk.call_all(&desk.rows("1")[1]);
    desk.call_all(&[desk.spare_ball("1")]);
    assert_eq!(desk.refusal("1"), "too-late");
    desk.game("backdate 1").says("prize 2 (middle-line)");
    desk.game("end --unwon").text();
    desk.bingo("verify night-game-1.json").says("on call 5");
}

#[test]
fn check_odds_and_play_know_the_patterns() {
    let desk = tambola();
    let rows = desk.rows("1");
    desk.bingo("cards --variant uk90 --seed fete -o tickets.csv").text();
    let calls = [rows[0][0], rows[0][4], rows[2][0], rows[2][4], rows[1][2]]
        .map(|number| number.to_string())
        .join(",");
    for (pattern, call) in [("corners", 4_usize), ("early-five", 5)] {
        let checked = desk
            .bingo(&format!("check tickets.csv --calls {calls} --pattern {pattern} --format json"))
            .json();
        assert_eq!(
            (&checked["winners"], &checked["cards"][0]["won_at"]),
            (&json!(["1"]), &json!(call))
        );
        assert_eq!(checked["cards"][0]["cells"].as_array().unwrap().len(), call);
    }
    let odds = |options: &str| {
        desk.bingo(&format!("odds --variant uk90 --pattern early-five --format json {options}"))
            .json()
    };
    assert_eq!(odds("--cards 1")["mean_calls_fraction"], "455/16");
    // A strip holds every ball, so one of its six tickets has five by call 25.
    assert_eq!(odds("--cards 6 --games 500 --seed a")["within"][25], 1.0);

    let game = desk
        .bingo("play --variant uk90 --seed a --prize full-house --prize full-house --format json")
        .json();
    assert!(game["prizes"][0]["call"].as_u64() < game["prizes"][1]["call"].as_u64());
    assert_ne!(game["prizes"][0]["winners"], game["prizes"][1]["winners"]);
}

#[test]
fn a_correction_with_no_prize_named_is_for_the_latest_one() {
    let desk = Desk::with(
        "--cards 1 --variant uk90 --prize top-line --prize bottom-line --prize early-five --together --rule last-ball",
    );
    let rows = desk.rows("1");
    desk.call_all(&rows[2]);
    desk.game("claim 1").text();
    desk.game("withdraw 1").refuses("say which prize");
    desk.game("withdraw 1 --prize 3").text();
    desk.call_all(&rows[0]);
    desk.call_all(&[desk.spare_ball("1")]);
    desk.game("backdate 1 --call 10").says("prize 1 (top-line)");
    desk.game("withdraw 1").says("Withdrew prize 1");
    desk.game("close --prize 3 --unwon").text();
    desk.game("reopen").says("Reopened prize 3");
}

#[test]
fn of_two_late_shouts_the_later_is_backdated() {
    let desk = Desk::with(
        "--cards 1 --variant uk90 --prize early-five --prize top-line --together --rule last-ball",
    );
    let rows = desk.rows("1");
    desk.call_all(&[&rows[2][..], &rows[0], &[desk.spare_ball("1")]].concat());
    desk.game("backdate 1").says("prize 2 (top-line)").says("on call 10");
}

#[test]
fn an_added_game_is_played_like_the_one_before() {
    let desk = tambola();
    desk.game("add --prize corners top-line").text();
    desk.game("add --prize corners top-line --in-order").text();
    let together = [(); 2].map(|()| desk.json("next --unplayed")["status"]["together"].clone());
    assert_eq!(together, [true, false]);
}
