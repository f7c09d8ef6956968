use crate::support::Desk;

#[test]
fn cards_are_sold_returned_and_voided_by_range() {
    let desk = Desk::with("--cards 300 --unsold");
    desk.game("call").refuses("no card is in play");
    desk.game("sell 1-180,201-215").says("Sold 195 cards: 1-180, 201-215.");
    desk.game("return 171 - 180").says("Took back 10 cards");
    desk.game("void 7 299").says("Voided 2 cards: 7, 299.");
    let report = desk.json("report");
    let lists = ["sold", "returned", "void", "unsold"].map(|stock| report[stock]["listed"].clone());
    assert_eq!(lists, ["1-6, 8-170, 201-215", "171-180", "7, 299", "181-200, 216-298, 300"]);
    assert_eq!(report["void"]["cards"], serde_json::json!(["7", "299"]));
    desk.game("report").says("1 void card that had been sold (7)");
}

#[test]
fn a_range_passes_over_the_cards_that_it_does_not_apply_to_and_says_so() {
    let desk = Desk::with("--cards 10 --phones 2 --unsold");
    desk.game("sell 1-3").text();
    desk.game("void 5").text();
    desk.game("sell 1-12")
        .says("Sold 6 cards: 4, 6-10.")
        .says("cards 1-3 are in play already; cards 11-12 are kept for phones; card 5 is void");
    desk.game("sell 2").refuses("card 2 is in play already");
    desk.game("return 1,13").refuses("there is no card \"13\"; the cards are 1-12");
    assert_eq!(desk.json("status")["in_play"], 9);
}

#[test]
fn a_card_sold_after_the_first_ball_plays_from_the_next_game_unless_it_is_admitted() {
    let desk = Desk::with("--cards 3 --games 2 --unsold");
    desk.game("sell 1").text();
    desk.complete("2");
    desk.game("sell 2-3").says("from the next game unless you admit them");
    assert_eq!(desk.refusal("2"), "next-game");
    desk.game("admit 2").text();
    desk.game("claim 2").text();
    assert_eq!(desk.json("status")["in_play"], 2);
    assert_eq!(desk.json("next")["status"]["in_play"], 3);
}

#[test]
fn a_winning_card_is_not_voided_or_returned_under_its_award() {
    let desk = Desk::with("--cards 3");
    desk.complete("2");
    desk.game("claim 2").text();
    desk.game("void 1-3").refuses("card 2 has won prize 1; withdraw that award");
    assert_eq!(desk.json("status")["in_play"], 3);
    desk.game("withdraw 2").text();
    desk.game("void 2").text();
    assert_eq!(desk.refusal("2"), "void");
}

#[test]
fn the_treasurers_sheet_holds_no_formula() {
    let desk = Desk::with("--cards 2 --title Noël --prize line --prize x");
    desk.game("prize 1 --item =HYPERLINK(\"é\",1)").text();
    desk.game("prize 2 --money 7.5").text();
    desk.complete("2");
    desk.game("claim 2").text();
    desk.game("end --unwon").text();
    desk.game("report -o report.csv").notes("Wrote the report");
    let sheet = String::from_utf8(desk.read("report.csv")).unwrap();
    assert!(sheet.starts_with("\u{feff}entry,game,name,prize,pattern,item,card,call,count,takings,payout,remainder,detail\n"));
    for row in [
        "\nsold,,,,,,,,2,,,,cards 1-2\n",
        "\nwinner,1,Game 1,1,line,\"'=HYPERLINK(\"\"é\"\",1)\",2,4,,,,,\n",
        "\nnot-won,1,Game 1,2,x,,,,,,,7.50,\n",
    ] {
        assert!(sheet.contains(row), "no {row:?} in {sheet}");
    }
}

#[test]
fn nobody_is_late_for_a_first_ball_that_is_struck_out() {
    let desk = Desk::with("--cards 2 --unsold");
    for command in ["sell 1", "call 7", "sell 2", "correct 7 --remove"] {
        desk.game(command).text();
    }
    assert_eq!(desk.json("status")["in_play"], 2);
}

/// With two games, and books at £5.
fn priced() -> Desk {
    let desk = Desk::empty();
    desk.write("p.toml", "currency = '£'\nprice = 5\n[[game]]\n[[game]]");
    desk.game("new --cards 5 --programme p.toml").text();
    desk
}

fn after(desk: &Desk, commands: &[&str]) -> serde_json::Value {
    for command in commands {
        desk.game(command).text();
    }
    desk.json("report")["takings"].clone()
}

#[test]
fn a_book_that_is_sold_in_the_last_game_is_takings_only_once_it_is_admitted() {
    let desk = priced();
    assert_eq!(after(&desk, &["sell 1", "call", "sell 2"]), 1000);
    assert_eq!(after(&desk, &["next --unwon", "call"]), 1000);
    let late = desk.game("sell 3-4");
    late.says(
        "they do not play unless you admit them. A card that never plays is not in the takings",
    );
    for said in [late.out, desk.game("claim 3").out, desk.game("sell 3").err] {
        assert!(!said.contains("next game"), "{said}");
    }
    assert_eq!(after(&desk, &[]), 1000);
    assert_eq!(after(&desk, &["admit 3", "end --unwon"]), 1500);
    desk.game("report").says("not counted: 1 card sold too late for any game (4)");
    desk.game("report --format csv").says("\ntoo-late,,,,,,,,1,,,,cards 4\n");
}

#[test]
fn a_book_that_is_sold_only_for_a_game_that_is_skipped_is_not_takings() {
    let desk = priced();
    assert_eq!(after(&desk, &["sell 1", "call", "sell 2", "next --unwon", "sell 3"]), 1500);
    assert_eq!(after(&desk, &["end --unplayed"]), 500);
    assert_eq!(desk.json("report")["too_late"]["listed"], "2-3");
}

#[test]
fn in_the_last_game_a_void_is_undone_without_loss_and_a_refunded_book_starts_afresh() {
    let desk = priced();
    assert_eq!(after(&desk, &["sell 1-2", "call", "next --unwon", "call"]), 1000);
    assert_eq!(after(&desk, &["void 1", "return 1", "sell 1"]), 1000);
    assert_eq!(after(&desk, &["return 2", "sell 2"]), 500);
}

#[test]
fn after_the_night_only_a_book_that_played_can_be_sold_again() {
    let desk = priced();
    let night = ["sell 1-3", "return 3", "next --unplayed", "call", "void 2", "end --unwon"];
    assert_eq!(after(&desk, &night), 500);
    desk.game("sell 3-4").refuses("cards 3-4 are not for sale, because the night is over");
    assert_eq!(after(&desk, &["return 1-2"]), 0);
    assert_eq!(after(&desk, &["sell 1-2"]), 1000);
}

#[test]
fn the_treasurers_sheet_holds_no_date() {
    let desk = Desk::with("--cards 1 --prize line --prize x");
    desk.game("prize 1 --item 1~May").text();
    desk.game("prize 2 --item MAR-1").text();
    desk.game("report --format csv").says(",'1 May,").says(",'MAR-1,");
}
