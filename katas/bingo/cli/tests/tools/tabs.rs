//! Many tabs of the hall in one browser, which opens only six connections to it.

use kata_testing::browser::{Browser, Tab};

use crate::room::{joined, open};
use crate::served::Served;

fn open_tabs(browser: &Browser, hall: &Served, link: &str, count: usize) -> Vec<Tab> {
    let open_tab = |_| {
        let tab = browser.open_tab(hall.links[link].as_str().unwrap());
        browser.wait_for("#label", "Game 1");
        tab
    };
    (0..count).map(open_tab).collect()
}

#[test]
fn any_number_of_tabs_follow_the_calls() {
    let hall = Served::open("--cards 1 --phones 1");
    let browser = joined(&hall, "Ann");
    let tabs = ["players", "board", "host"].map(|link| open_tabs(&browser, &hall, link, 6));
    browser.click("#call");
    browser.wait_for("#said", "Drew");
    for tab in tabs.iter().flatten() {
        browser.turn_to(tab);
        browser.wait_for("#spoken", "call 1");
        assert_eq!(browser.text("#offline"), "");
    }
}

#[test]
fn the_other_tabs_go_on_when_the_one_with_the_stream_is_closed() {
    let hall = Served::new("--cards 1");
    let browser = open(&hall, "board", [1280, 720]);
    let tabs = open_tabs(&browser, &hall, "board", 2);
    browser.close_tab();
    hall.desk.game("call").text();
    browser.turn_to(&tabs[0]);
    browser.wait_for("#spoken", "call 1");
}
