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

/// Turning to a tab would give it a stream of its own, so this test looks at the tabs from outside.
#[test]
fn tabs_get_the_calls_from_the_one_with_the_stream_and_go_on_when_it_is_closed() {
    let hall = Served::new("--cards 1");
    let browser = open(&hall, "board", [1280, 720]);
    let wait_for_all = |words: &str| {
        let shows = format!(
            "tab => tab.document.querySelector('#spoken')?.textContent.includes('{words}')"
        );
        assert!(kata_testing::eventually(|| browser.eval(&format!("tabs.every({shows})")) == true));
    };
    browser.eval("void (window.tabs = [window])");
    for _ in 0..7 {
        browser.eval("tabs.push(open('/board'))");
        wait_for_all("Game 1");
    }
    hall.desk.game("call").text();
    wait_for_all("call 1");
    browser.eval("tabs.pop().close()");
    hall.desk.game("call").text();
    wait_for_all("call 2");
}

#[test]
fn the_hosts_tabs_agree_on_whether_speech_is_on() {
    let hall = Served::new("--cards 1");
    let browser = open(&hall, "board", [1280, 720]);
    let tabs = open_tabs(&browser, &hall, "host", 2);
    browser.click("#speech");
    browser.turn_to(&tabs[0]);
    assert!(kata_testing::eventually(
        || browser.eval("document.querySelector('#speech').checked") == true
    ));
}
