//! Telling money from things.

use serde_json::json;

use crate::support::Desk;

fn with_prize(prize: &str) -> (Desk, kata_testing::Run) {
    let desk = Desk::empty();
    desk.write(
        "p.toml",
        format!("currency = '£'\n[[game]]\nprizes = [{{ pattern = 'line', {prize} }}]"),
    );
    let made = desk.game("new --cards 2 --programme p.toml --format json");
    (desk, made)
}

#[test]
fn an_amount_in_words_is_money_in_a_programme_and_on_the_command_line() {
    let (desk, _) = with_prize("money = 1");
    for (typed, amount) in [("25 pounds", 2500), ("GBP 25", 2500), ("50p", 50)] {
        for key in ["money", "item"] {
            let (_, made) = with_prize(&format!("{key} = '{typed}'"));
            assert_eq!(made.json()["prizes"][0]["reward"], json!({ "money": amount }));
            let set = desk.json(&format!("prize 1 --{key} {}", typed.replace(' ', "~")));
            assert_eq!(set["status"]["prizes"][0]["reward"], json!({ "money": amount }));
        }
    }
}

#[test]
fn what_might_be_money_is_refused_unless_it_is_said_to_be_an_item() {
    let (_, made) = with_prize("item = '£2O'");
    made.refuses("line 3: \"£2O\" might be money").refuses("as_item = true");
    let (desk, made) = with_prize("item = '£2O', as_item = true");
    assert_eq!(made.json()["prizes"][0]["reward"], json!({ "item": "£2O" }));

    desk.game("prize 1 --item £3O").refuses("such as £25.00; if it is not, add --as-item");
    desk.game("prize 1 --item 2~pounds --as-item").says("to 2 pounds.");
    desk.game("prize 1 --item 2~bottles~of~wine").says("to 2 bottles of wine.");
}
