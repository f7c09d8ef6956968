//! The hall's pages in Chromium.

use kata_testing::browser::Browser;
use kata_testing::eventually;
use serde_json::{Value, json};

use crate::served::Served;
use crate::support::numbers;

pub const ENTER: &str = "\u{e007}";
pub const ESCAPE: &str = "\u{e00c}";
const RIGHT: &str = "\u{e014}";
const MARKUP: &str = "<img src=x onerror=f()>";

pub fn open(hall: &Served, link: &str, [width, height]: [u32; 2]) -> Browser {
    let page = Browser::open(width, height);
    page.visit(hall.links[link].as_str().unwrap());
    page.wait_for("#label", "Game 1");
    page
}

pub fn joined(hall: &Served, name: &str) -> Browser {
    let phone = open(hall, "players", [390, 750]);
    phone.wait_for("#door", "Join the game");
    phone.press("#name", &format!("{name}{ENTER}"));
    phone.wait_for("#owner", name);
    phone
}

fn shown(page: &Browser, selector: &str) -> Vec<u64> {
    numbers(&page.eval(&format!(
        "[...document.querySelectorAll({})].map(cell => parseInt(cell.textContent))",
        json!(selector)
    )))
}

#[track_caller]
fn wait_for_marks(phone: &Browser, marks: &[u64]) {
    let marked = || shown(phone, "#card [aria-pressed=true]");
    assert!(eventually(|| marked() == marks), "{:?} is not {marks:?}", marked());
}

/// Every control has a name, and nothing runs off the side.
#[track_caller]
pub fn assert_usable(page: &Browser) {
    let nameless = "[...document.querySelectorAll('button, input, select, a, img')].filter(it => it.checkVisibility() \
        && !(it.ariaLabel || it.alt || it.labels?.[0]?.textContent || it.textContent).trim()).length";
    assert_eq!(page.eval(nameless), 0);
    assert_eq!(
        page.eval("document.documentElement.scrollWidth <= document.documentElement.clientWidth"),
        true
    );
}

#[test]
fn a_host_and_two_players_go_through_a_refresh_and_a_restart_to_a_shared_win() {
    let mut hall = Served::new("--phones 2 --games 2 --cage");
    hall.desk.game("prize 1 --money 10.01").text();
    let host = open(&hall, "host", [1366, 768]);
    let board = open(&hall, "board", [1280, 720]);
    assert_eq!(host.eval("location.hash"), "");
    host.click("#joining [value=open]");
    let ann = joined(&hall, "Ann");
    let bob = joined(&hall, MARKUP);
    board.wait_for("#away", "2");

    let top = |phone: &Browser| shown(phone, "#card tr:nth-child(2) button");
    let anns = top(&ann);
    let bobs = top(&bob);
    let call = |number: u64| {
        if !hall.desk.calls().contains(&number) {
            host.press("body", &format!("{ESCAPE}b"));
            host.press(":focus", &format!("{number}{ENTER}"));
            host.wait_for("#said", &format!("{number}."));
        }
        hall.desk.calls().len()
    };
    for &number in &anns[..4] {
        let count = call(number);
        bob.wait_for("#spoken", &format!("{number}, call {count}"));
    }
    board.wait_for("#among", "one away");
    ann.click("#card button");
    ann.press("#card button", RIGHT);
    ann.press(":focus", " ");
    ann.click("#bingo");
    ann.wait_for("#news", &format!("No win: it still needs {}.", anns[4]));
    ann.eval("location.reload()");
    wait_for_marks(&ann, &anns[..2]);
    for &number in bobs.iter().chain(&anns[4..]) {
        call(number);
    }

    // A mark that is made while the server is down reaches it later.
    hall.kill();
    for page in [&host, &board, &ann, &bob] {
        page.wait_for("#offline", "Reconnecting");
    }
    bob.click("#card button");
    let spare = hall.desk.spare_ball("1");
    let count = hall.desk.json(&format!("call {spare}"))["call"].clone();
    hall.restart("");
    for page in [&host, &board, &ann, &bob] {
        page.wait_for("#spoken", &format!("{spare}, call {count}"));
        assert_eq!(page.text("#offline"), "");
    }
    let mut bobs_phone = hall.stranger("");
    bobs_phone.secret = bob.eval("localStorage['bingo-player']").as_str().unwrap().to_owned();
    assert!(eventually(|| bobs_phone.ask("GET /api/marks").json["numbers"] == json!([bobs[0]])));
    wait_for_marks(&ann, &anns[..2]);

    ann.click("#bingo");
    board.wait_for("#holder", "Ann, card 1");
    bob.click("#bingo");
    board.wait_for("#holder", MARKUP);
    board.wait_for("#outcome", "Shared with Ann, card 1: 5.00 each");
    for phone in [&ann, &bob] {
        phone.wait_for("#news", "You share the prize: 5.00!");
    }
    host.wait_for("#prizes", MARKUP);
    for page in [&host, &board, &ann, &bob] {
        assert_eq!(page.eval("document.querySelector('img[src=x]')"), Value::Null);
        assert_usable(page);
    }

    host.eval("void (window.confirm = () => true)");
    host.press("body", &format!("{ESCAPE}n"));
    ann.wait_for("#label", "Game 2");
    board.wait_for("#closed", "Game 1's closing hash");
    assert_ne!(top(&ann), anns);
    wait_for_marks(&ann, &[]);
    hall.desk.bingo("verify night-game-1.json").says("shared by 2 cards (1, 2)");
}

#[test]
fn the_host_calls_speaks_and_holds_the_timer_by_keyboard() {
    let hall = Served::new("--cards 5 --variant uk90");
    let host = open(&hall, "host", [390, 750]);
    host.eval("void (speechSynthesis.speak = ({ text }) => window.heard = text)");
    host.press("body", "sc");
    host.wait_for("#count", "1 call;");
    assert_eq!(host.eval("heard"), hall.desk.calls()[0].to_string());
    host.press("body", "t");
    host.wait_for("#timer", "Calling every 8 seconds");
    host.press("#cards", &format!("1{ESCAPE}"));
    host.wait_for("#timer", "off");
    host.press("body", "k");
    host.press(":focus", &format!("3{ENTER}"));
    host.wait_for("#verdict", "Card 3 does not win line");
    host.wait_for(":focus", "Claim");
    host.press(":focus", "c");
    host.wait_for("#count", "2 calls;");
    assert_usable(&host);

    host.eval("localStorage.clear() ?? location.reload()");
    assert!(eventually(
        || host.eval("document.querySelector('#locked')?.checkVisibility()") == true
    ));
}
