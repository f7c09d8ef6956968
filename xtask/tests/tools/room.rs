use kata_testing::browser::Browser;
use serde_json::json;

use crate::common::room::{Room, message, post};

#[test]
fn the_page_follows_the_room_and_shows_two_learners_code_side_by_side() {
    let home = tempfile::tempdir().unwrap();
    let room = Room::start(home.path(), "0");
    let browser = Browser::open(320, 568);
    browser.visit(&room.page);
    browser.wait_for(".join", &room.join);
    assert_eq!(browser.eval("location.hash"), "");

    for name in ["<img src=x>", "Second", "Third"] {
        let mut sent = message(name, 1, "fail");
        sent["shared"] = json!({ "a.py": format!("print('{name}') {}", "#".repeat(200)) });
        post(&room.join, name, &sent);
    }
    browser.wait_for("#learners", "Third");
    for (seat, name) in [(1, "Second"), (2, "Third"), (0, "<img src=x>")] {
        browser.click(&format!("#show-{seat}"));
        browser.wait_for("#panes", &format!("print('{name}')"));
    }
    assert!(browser.text("#panes").contains("Third") && !browser.text("#panes").contains("Second"));
    assert_eq!(
        browser.eval("[document.images.length, document.documentElement.scrollWidth]"),
        json!([0, 320])
    );

    drop(room);
    assert!(kata_testing::eventually(
        || browser.eval("document.querySelector('#problem').hidden") == false
    ));
}
