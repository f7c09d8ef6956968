//! What callers and treasurers ask for.

use crate::support::Desk;

#[test]
fn columns_that_no_prize_uses_are_not_called() {
    let desk = Desk::with("--cards 3 --prize four-corners --skip-columns");
    desk.game("status").says("Not called in this game: 16 to 60");
    for _ in 0..30 {
        desk.game("call").text();
    }
    desk.game("call").refuses("every ball has been called");
    assert!(desk.calls().iter().all(|number| !(16..=60).contains(number)));
    desk.game("claim 1").text();
    desk.game("end").text();
    desk.bingo("verify night-game-1.json").says("follow from the committed seed");

    let skipped = |prizes: &str| {
        Desk::with(&format!("--cards 1 --skip-columns {prizes}")).json("status")["skipped"]
            .as_array()
            .unwrap()
            .len()
    };
    // The only cell of an X in column N is the free space.
    assert_eq!(["--prize x", "--prize x --prize line"].map(skipped), [15, 0]);
}

#[test]
fn a_ball_is_called_with_its_nickname() {
    let desk = Desk::empty();
    desk.write("calls.csv", "Ball;Call\r\n22;दो बत्तख\r\n");
    desk.game("new --cards 1 --nicknames calls.csv --language Hindi").refuses("a tag such as hi");
    desk.game("new --cards 1 --nicknames calls.csv --language hi").text();
    desk.game("call 22").says("I22  दो बत्तख");
    assert!(desk.json("call 23")["nickname"].is_null());
    desk.write("calls.csv", "22 ducks\n88 more")
        .game("new --force --cards 1 --nicknames calls.csv")
        .refuses("line 2");
}

#[test]
fn the_report_can_have_semicolons_and_decimal_commas() {
    let desk = Desk::empty();
    desk.write("p.toml", "price = 2.5\n[[game]]\nname = 'One; two'\nprizes = [{ pattern = 'line', money = 1250.75 }]");
    desk.game("new --cards 3 --programme p.toml").text();
    desk.game("sell all").text();
    desk.complete("1");
    desk.game("claim 1").text();
    desk.game("report --decimal-comma")
        .says("entry;game;")
        .says(";3;7,50;")
        .says(";\"Game 1: One; two\";")
        .says(";1250,75;");
    desk.game("report --format csv").says(",3,7.50,");
}
