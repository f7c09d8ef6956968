//! Whole nights in Chromium, from the set-up page to the report.

use kata_testing::browser::Browser;
use kata_testing::eventually;

use crate::phone::{SMALL, sees};
use crate::room::{ENTER, assert_usable, open};
use crate::served::Served;
use crate::support::Desk;

fn set_up_page(hall: &Served, [width, height]: [u32; 2]) -> Browser {
    let page = Browser::open(width, height);
    page.visit(hall.links["host"].as_str().unwrap());
    page.wait_for("#games", "Add a prize");
    page
}

/// Clicks with no scrolling, which could put the control under the page's footer.
fn click(page: &Browser, selector: &str) {
    page.eval(&format!("document.querySelector('{selector}').click()"));
}

fn fill(page: &Browser, selector: &str, text: &str) {
    page.eval(&format!("document.querySelector('{selector}').value = ''"));
    page.press(selector, text);
}

/// Makes the night, and has a phone join it. Downloads are then kept in the page.
fn make_and_join(hall: &Served, host: &Browser) -> Browser {
    host.click("#make");
    host.wait_for("#label", "Game 1");
    host.eval("void (window.confirm = () => true, URL.createObjectURL = blob => (blob.text().then(text => window.file = text), ''), HTMLAnchorElement.prototype.click = () => {})");
    host.eval("(it => { it.value = 'open'; it.dispatchEvent(new Event('change')) })(document.querySelector('#joining'))");
    let phone = open(hall, "players", SMALL);
    phone.wait_for("#door", "Join the game");
    phone.press("#name", &format!("Ann{ENTER}"));
    sees(&phone, "#news", "Wait for the first call");
    sees(&phone, "#bingo", "Bingo!");
    phone
}

#[track_caller]
fn assert_downloaded(host: &Browser, text: &str) {
    let file = || host.eval("window.file ?? ''").as_str().unwrap().to_owned();
    assert!(eventually(|| file().contains(text)), "{:.500} {}", file(), host.text("#said"));
}

#[test]
fn a_tambola_night() {
    let hall = Served::start(Desk::empty(), "--port 0");
    let host = set_up_page(&hall, [1366, 768]);
    host.click("#kind [value=tambola]");
    fill(&host, "#cards", "6");
    fill(&host, "#phones", "1");
    fill(&host, "#currency", "₹");
    fill(&host, "#price", "50");
    fill(&host, ".worth", "100");
    click(&host, "summary");
    fill(
        &host,
        "#nicknames",
        &(1..=90).map(|number| number.to_string() + " pato\n").collect::<String>(),
    );
    fill(&host, "#language", "es");
    let phone = make_and_join(&hall, &host);
    click(&host, "#pdf");
    assert_downloaded(&host, "%PDF");
    host.press("#more", &format!("6{ENTER}"));
    host.wait_for("#said", "Downloaded books-cards-8-13.pdf");
    host.press("#cards", &format!("all{ENTER}"));
    host.wait_for("#sales", "1-13");

    host.eval(
        "void (speechSynthesis.speak = ({ text, lang }) => window.heard = `${lang} ${text}`)",
    );
    click(&host, "#speech");
    let rows = hall.desk.rows("7");
    hall.desk.call_all(&rows[0]);
    sees(&phone, "#nickname", "pato");
    assert!(eventually(|| host.eval("window.heard") == format!("es pato. {}", rows[0][4])));
    phone.click("#bingo");
    sees(&phone, "#news", "Early five, ₹100.00! You win the prize: Top line!");
    hall.desk.call_all(&rows.concat());
    phone.click("#bingo");
    host.wait_for("#verdict", "has won full-house");
    hall.desk.call_all(&hall.desk.rows("9").concat());
    host.press("#id", &format!("9{ENTER}"));
    host.wait_for("#prizes > :last-child", "Card 9");
    click(&host, "#end");
    sees(&phone, "#news", "The night is over");
    click(&host, "#report");
    assert_downloaded(&host, "13,650.00");
    assert!(eventually(|| hall.desk.path("night-game-1.json").exists()));
    hall.desk.bingo("verify night-game-1.json").says("7. full-house: won by card 9");
    assert_usable(&host);
    assert_usable(&phone);
}

#[test]
fn a_night_of_words_that_is_set_up_on_a_small_screen() {
    let hall = Served::start(Desk::empty(), "--port 0");
    let host = set_up_page(&hall, SMALL);
    host.click("#kind [value=words-3]");
    fill(&host, "#word-list", "café\nSorry, go on\n<b>bold</b>\nant\nbee");
    fill(&host, "#cards", "0");
    fill(&host, "#phones", "2");
    host.click("#make");
    sees(&host, "#refused", "add 5 more");
    host.press("#word-list", "\ncat\ndog\neel\nfox\ngnu");
    // The page shows a line as the top row. Taking one cell from it draws a new shape.
    click(&host, ".drawing button");
    assert_usable(&host);
    let phone = make_and_join(&hall, &host);
    assert_eq!(hall.desk.json("status")["prizes"][0]["pattern"], ".XX/.../...");

    let top = hall.desk.json("look 1")["grid"][0].clone();
    assert_eq!(phone.text("#card button"), top[0].as_str().unwrap());
    phone.click("#card button");
    while hall.desk.json("look 1")["good"] == false {
        let word = hall.host.act(&serde_json::json!({ "action": "call" })).ok()["said"][0].clone();
        sees(
            &phone,
            "#last",
            word.as_str().unwrap().trim_start_matches("Drew ").trim_end_matches('.'),
        );
    }
    phone.click("#bingo");
    sees(&phone, "#news", "You win the prize!");
    assert_eq!(
        phone.eval("document.querySelector('#play b:not(.ball b)')"),
        serde_json::Value::Null
    );

    click(&host, "#another-game summary");
    host.wait_for("#new-game", "Add a prize");
    click(&host, "#add-game");
    host.wait_for("#said", "Downloaded books-game-2.pdf");
    click(&host, "#next");
    phone.wait_for("#label", "Game 2");
    click(&host, "#report");
    assert_downloaded(&host, "winner,1,");
    assert_usable(&host);
    assert_usable(&phone);
}
