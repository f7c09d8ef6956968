//! A small phone always shows what happens next.

use kata_testing::browser::Browser;
use kata_testing::eventually;
use serde_json::json;

use crate::room::{ENTER, assert_usable, open};
use crate::served::Served;

pub const SMALL: [u32; 2] = [320, 568];

/// Waits for some text, which must be on the screen with no scrolling.
#[track_caller]
pub fn sees(phone: &Browser, selector: &str, text: &str) {
    phone.wait_for(selector, text);
    let script = format!(
        "(box => box.height > 0 && box.top >= 0 && box.bottom <= innerHeight)(document.querySelector({}).getBoundingClientRect())",
        json!(selector)
    );
    assert_eq!(phone.eval(&script), true, "{selector} is out of sight");
}

fn set_joining(hall: &Served, joining: &str) {
    hall.host.send("PUT /api/host/joining", &json!({ "joining": joining })).ok();
}

#[test]
fn the_door_gives_a_next_step_and_forgets_a_refusal_when_it_changes() {
    let hall = Served::open("--phones 1 --games 2");
    hall.player("Bob");
    set_joining(&hall, "closed");
    let phone = open(&hall, "players", SMALL);
    sees(&phone, "#door-next", "Ask the host to open it");
    phone.click("#why-code");
    phone.press("#code", &format!("WRONG{ENTER}"));
    sees(&phone, "#refused", "wrong, or has been used");
    sees(&phone, "#enter", "Get my card");
    phone.eval("document.querySelector('#code').value = ''");

    set_joining(&hall, "open");
    sees(&phone, "#door", "Every phone card is taken");
    assert_eq!(phone.text("#refused"), "");
    hall.desk.game("call 1").text();
    hall.desk.game("add --phones 1").text();
    sees(&phone, "#door-next", "You will play from game 2");
    phone.press("#name", &format!("Ann{ENTER}"));
    sees(&phone, "#news", "You play from game 2, because");
    hall.desk.game("end --unwon").text();
    sees(&phone, "#news", "You play from game 2, which is next");
    hall.desk.game("next").text();
    sees(&phone, "#news", "Wait for the first call");
    hall.desk.game("end --unplayed").text();
    sees(&phone, "#news", "The night is over");
    assert_usable(&phone);
}

#[test]
fn a_win_and_its_withdrawal_outlast_a_reload_and_tabs_share_their_marks() {
    let hall = Served::open("--phones 1 --rule last-ball --prize line --prize full-house");
    let phone = open(&hall, "players", SMALL);
    phone.press("#name", &format!("Ann{ENTER}"));
    sees(&phone, "#news", "before the next call");
    sees(&phone, "#bingo", "Bingo!");
    let count = |selector: &str| {
        phone.eval(&format!("document.querySelectorAll({}).length", json!(selector)))
    };
    let link = hall.links["players"].as_str().unwrap();
    let [first, second] = [(); 2].map(|()| phone.open_tab(link));
    phone.wait_for("#owner", "Ann");
    phone.turn_to(&first);
    phone.wait_for("#owner", "Ann");
    phone.turn_to(&second);
    phone.click("#card button");
    assert!(eventually(|| phone.eval("localStorage['bingo-marked']").is_string()));
    phone.turn_to(&first);
    assert!(eventually(|| count("[aria-pressed=true]") == 1));

    hall.desk.complete("1");
    phone.click("#bingo");
    sees(&phone, "#news", "You win the prize: Line!");
    phone.visit(link);
    sees(&phone, "#news", "You win");
    assert_eq!(count("#card .wins"), 5);
    hall.desk.game("withdraw 1").text();
    phone.visit(link);
    sees(&phone, "#news", "withdrawn your win");
    hall.desk.game("claim 1").text();
    hall.desk.game("close").text();
    sees(&phone, "#pattern", "Full house");
    assert!(!phone.text("#news").contains("You win"));
}
