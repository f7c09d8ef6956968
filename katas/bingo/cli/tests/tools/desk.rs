//! The host's page under hurried hands and on a slow network.

use kata_testing::browser::Browser;
use kata_testing::eventually;
use serde_json::{Value, json};

use crate::room::{ENTER, ESCAPE, assert_usable, open};
use crate::served::Served;
use crate::support::Desk;

/// The host's page. It keeps each question in `asked`, and answers yes.
fn desk(hall: &Served) -> Browser {
    let page = open(hall, "host", [1366, 768]);
    page.eval("void (window.asked = [], window.confirm = text => asked.push(text) > 0)");
    page
}

/// Holds back the answer to each action until `release` is called.
fn hold_answers(page: &Browser) {
    page.eval(
        "void ((send, released) => window.fetch = async (path, options) => { \
             const response = await send(path, options); \
             if (path.includes('/act')) await released; \
             return response; \
         })(fetch.bind(window), new Promise(resolve => window.release = resolve))",
    );
}

/// Waits for every action so far, by sending a sale after them that the hall refuses.
fn settle(page: &Browser) {
    page.press("#cards", &format!("nothing{ENTER}"));
    page.wait_for("#said", "nothing");
}

fn value(page: &Browser, id: &str) -> Value {
    page.eval(&format!("document.getElementById('{id}').value"))
}

/// Gives the events that follow this time, in milliseconds, however slow the machine is.
fn set_clock(page: &Browser, time: u32) {
    page.eval(&format!(
        "void Object.defineProperty(Event.prototype, 'timeStamp', {{ get: () => {time}, configurable: true }})"
    ));
}

/// Two clicks 150 ms apart, of which the first is answered with these words before the second.
fn double_click(page: &Browser, button: &str, answer: &str) {
    set_clock(page, 0);
    page.click(button);
    page.wait_for("#said", answer);
    set_clock(page, 150);
    page.click(button);
    // A system may be set to take slower clicks for a double click too.
    set_clock(page, 900);
    let second = "new MouseEvent('click', { detail: 2, bubbles: true, cancelable: true })";
    page.eval(&format!("document.querySelector('{button}').dispatchEvent({second})"));
    settle(page);
}

/// Sends the key's press and its repeats, and says whether any repeat was left to be typed.
fn hold_key(page: &Browser, key: char) -> Value {
    page.eval(&format!(
        "[false, true, true].map(repeat => document.activeElement.dispatchEvent(new KeyboardEvent(\
         'keydown', {{ key: '{key}', repeat, bubbles: true, cancelable: true }}))).includes(true)"
    ))
}

#[test]
fn a_double_click_calls_one_ball() {
    let hall = Served::new("--cards 2");
    let page = desk(&hall);
    double_click(&page, "#call", "Drew");
    assert_eq!(hall.desk.calls().len(), 1);
    page.click("#call");
    page.wait_for("#count", "2 calls");
}

#[test]
fn a_key_that_bounces_or_is_held_does_one_thing() {
    let hall = Served::new("--cards 2");
    let page = desk(&hall);
    for time in [0, 300, 600, 900] {
        set_clock(&page, time);
        hold_key(&page, 'c');
        page.wait_for("#said", "Drew");
    }
    settle(&page);
    assert_eq!(hall.desk.calls().len(), 1);
    assert_eq!(hold_key(&page, 'k'), false);
}

#[test]
fn a_double_click_closes_one_prize_and_starts_one_game() {
    let hall = Served::new("--cards 2 --games 3 --prize line --prize x");
    let page = desk(&hall);
    double_click(&page, "#close", "Closed prize 1");
    assert_eq!(hall.desk.json("status")["open_prize"], 2);
    hall.desk.game("end --unplayed").text();
    page.wait_for("#closed", "Closing hash");
    double_click(&page, "#next", "Started game 2");
    assert_eq!(hall.desk.json("status")["game"], 2);
}

#[test]
fn a_claim_after_a_look_is_for_the_card_that_is_typed_or_else_the_one_looked_at() {
    let hall = Served::new("--cards 12");
    let page = desk(&hall);
    let look_at = |card: &str| {
        page.press("#id", card);
        page.click("#checking [value=look]");
        page.wait_for("#verdict", &format!("Card {card} "));
    };
    look_at("1");
    page.press(":focus", &format!("k2{ENTER}"));
    page.wait_for("#said", "Refused card");
    assert!(page.text("#said").starts_with("Refused card 2:"));

    look_at("3");
    page.click("#checking [value=claim]");
    page.wait_for("#said", "Refused card 3:");
    page.press(":focus", &format!("4{ENTER}"));
    page.wait_for("#said", "Refused card 4:");
    page.press(":focus", &format!("k1{ESCAPE}k5{ENTER}"));
    page.wait_for("#said", "Refused card 5:");
    page.press(":focus", &format!("k1{ESCAPE}"));
    page.click("#id");
    page.press(":focus", &format!("2{ENTER}"));
    page.wait_for("#said", "Refused card 2:");
}

#[test]
fn a_refused_ball_leaves_its_box_and_is_quoted() {
    let hall = Served::new("--cards 2 --cage");
    hall.desk.game("call 5").text();
    let page = desk(&hall);
    page.press("#ball", &format!("5{ENTER}"));
    page.wait_for("#said", "was call 1 already");
    let refusal = page.text("#said");
    page.press(":focus", &format!("9{ENTER}"));
    page.wait_for("#said", "Recorded");
    assert_eq!(hall.desk.calls(), [5, 9]);
    assert!(refusal.ends_with("You typed “5”."), "{refusal}");
}

#[test]
fn on_a_slow_network_no_action_is_dropped_and_no_typing_is_overwritten() {
    let hall = Served::new("--cards 2 --cage --prize line --prize full-house");
    let calls = hall.desk.complete("1").len();
    let page = desk(&hall);
    hold_answers(&page);
    page.press("#ball", &format!("99{ENTER}"));
    page.press("#id", &format!("1{ENTER}"));
    // This ball closes the prize, which is no reason to refuse the one after it.
    page.press("#ball", &format!("75{ENTER}73{ENTER}6"));
    page.eval("release()");
    assert!(eventually(|| hall.desk.calls()[calls..] == [75, 73]), "{:?}", hall.desk.calls());
    page.wait_for("#said", "Recorded O73.");
    assert_eq!(hall.desk.json("status")["prizes"][0]["outcome"], "won by card 1");
    assert!(page.text("#said .refused").contains("You typed “99”."));
    page.press(":focus", "4");
    assert_eq!(value(&page, "ball"), "64");
}

#[test]
fn a_second_call_while_the_first_is_unanswered_draws_nothing_and_says_so() {
    let hall = Served::new("--cards 2");
    let page = desk(&hall);
    hold_answers(&page);
    page.click("#call");
    assert!(eventually(|| page.eval("document.querySelector('#waiting')?.hidden") == false));
    page.press("body", "c");
    page.wait_for("#said", "no other was called");
    page.eval("release()");
    settle(&page);
    assert_eq!(hall.desk.calls().len(), 1);
}

#[test]
fn a_prize_in_words_is_money_or_an_item_or_asked_about() {
    let night = Desk::empty();
    night
        .write("p.toml", "currency = '£'\n[[game]]")
        .game("new --cards 2 --programme p.toml")
        .text();
    let hall = Served::start(night, "--port 0");
    let page = desk(&hall);
    for (typed, reward, questions) in [
        ("25 pounds", json!({ "money": 2500 }), 0),
        ("50p", json!({ "money": 50 }), 0),
        ("7", json!({ "money": 700 }), 0),
        ("2 bottles of wine", json!({ "item": "2 bottles of wine" }), 0),
        ("£2O", json!({ "item": "£2O" }), 1),
    ] {
        page.eval(&format!("void (window.prompt = () => {})", json!(typed)));
        page.eval("document.querySelector('[data-action=prize]').click()");
        page.wait_for("#said", "Set prize 1");
        assert_eq!(hall.desk.json("status")["prizes"][0]["reward"], reward);
        assert_eq!(page.eval("asked.length"), questions, "{typed}");
        settle(&page);
    }
}

#[test]
fn the_host_backdates_a_shout_that_was_in_time() {
    let hall = Served::new("--cards 2 --rule last-ball");
    hall.desk.complete("1");
    hall.desk.game(&format!("call {}", hall.desk.spare_ball("1"))).text();
    let page = open(&hall, "host", [320, 568]);
    page.eval("void (window.confirm = () => true)");
    page.press("#id", &format!("1{ENTER}"));
    page.wait_for("#backdate", "to call 4");
    assert_usable(&page);
    page.press("#backdate", ENTER);
    page.wait_for("#log", "by the host's ruling that it was shouted in time, on call 4");
    page.wait_for("#verdict", "Card 1 has won line on call 4");
}

#[test]
fn after_a_refresh_the_page_says_that_speech_needs_a_click() {
    let hall = Served::new("--cards 2");
    let page = desk(&hall);
    let says_so = || page.eval("document.querySelector('#silent')?.checkVisibility()") == true;
    page.click("#speech");
    assert!(!says_so());
    page.eval("location.reload()");
    assert!(eventually(says_so));
    page.click("#title");
    assert!(!says_so());
}

#[test]
fn balls_that_are_typed_while_the_hall_is_down_are_all_recorded_when_it_is_back() {
    let mut hall = Served::new("--cards 2 --cage");
    let page = desk(&hall);
    page.eval(
        "void (window.tries = 0, (send => window.fetch = (path, options) => \
         (tries += path.includes('/act'), send(path, options)))(fetch.bind(window)))",
    );
    hall.kill();
    page.press("#ball", &format!("30{ENTER}31{ENTER}"));
    assert!(eventually(|| page.eval("tries > 5") == true));
    let may_leave = "dispatchEvent(new Event('beforeunload', { cancelable: true }))";
    assert_eq!(page.eval(may_leave), false);
    hall.restart("");
    page.wait_for("#said", "Recorded N31.");
    assert_eq!(hall.desk.calls(), [30, 31]);
    assert_eq!(page.eval(may_leave), true);
}

#[test]
fn a_second_id_with_letters_is_typed_into_its_box_and_calls_no_ball() {
    let night = Desk::empty();
    let cards = night.bingo("cards --count 2 --seed a --format csv").out;
    night.write("cards.csv", cards.replace("\n1,", "\na1,").replace("\n2,", "\nc2,"));
    night.game("new --from cards.csv").text();
    let hall = Served::start(night, "--port 0");
    let page = desk(&hall);
    page.press("body", "k");
    page.press(":focus", &format!("a1{ENTER}c2{ENTER}"));
    page.wait_for("#said", "Refused card c2:");
    assert!(hall.desk.calls().is_empty());
}
