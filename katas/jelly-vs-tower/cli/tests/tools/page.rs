//! `jelly serve`'s page.

use kata_testing::browser::Browser;
use kata_testing::eventually;
use serde_json::json;

use crate::jelly;
use crate::server::Server;

fn round(page: &Browser) -> u64 {
    page.eval("Number(document.querySelector('#game').dataset.round)").as_u64().unwrap()
}

/// Everything is on the screen, and each button beside the board is large enough for a finger.
#[track_caller]
fn assert_fits(page: &Browser) {
    let misfits = "[...document.querySelectorAll('#board, header button, #side button, #side select')]
        .filter(one => {
            const { left, top, right, bottom, width, height } = one.getBoundingClientRect();
            const isOff = left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
            return width > 0 && (isOff || Math.min(width, height) < 44 || one.scrollWidth > width + 1 && one.id != 'board');
        }).map(one => one.id)";
    assert_eq!(page.eval(misfits), json!([]));
    assert_eq!(page.eval("document.documentElement.scrollWidth <= innerWidth"), json!(true));
}

/// Picks a slot with a tap that misses its ring, and taps a button when there is gold for it.
fn buy(page: &Browser, slot: usize, button: &str, news: &str) {
    page.tap(&format!("#slots :nth-child({slot})"), 11.0);
    page.wait_for("#slot", &format!("Slot {slot}"));
    let is_ready = format!("document.querySelector('{button}').ariaDisabled == 'false'");
    if page.eval(&is_ready) == false {
        // The page pauses itself, so that a slow test machine cannot lose the game.
        page.eval(&format!(
            "new MutationObserver((_, self) => {is_ready} && (self.disconnect(), play.click()))
                .observe(document.querySelector('{button}'), {{ attributes: true }})"
        ));
        page.tap("#play", 0.0);
        assert!(eventually(|| page.eval(&is_ready) == true));
    }
    page.tap(button, 0.0);
    page.wait_for("#slot", news);
}

#[test]
fn a_whole_level_is_won_by_touch_on_a_small_phone_and_its_plan_ends_the_same() {
    let server = Server::start("--seed a");
    let page = Browser::on_a_phone(320, 568);
    page.visit(server.page());
    page.wait_for("#levels", "Meadow");
    page.tap("#levels a", 0.0);
    page.wait_for("#gold", "120");
    assert_fits(&page);

    buy(&page, 1, "#build-blue-red", "level 1");
    assert_fits(&page);
    page.tap("#slot", 0.0);
    page.tap("#sell", 0.0);
    page.wait_for("#gold", "95");
    page.tap("#speed", 0.0);
    buy(&page, 4, "#build-blue", "level 1");
    buy(&page, 6, "#build-red", "level 1");
    page.wait_for("#next-wave", "Wave");

    // A reload carries on, paused.
    let before = (round(&page), page.text("#gold"));
    page.visit(&format!("{}?level=meadow", server.page()));
    page.wait_for("#wave", "/6");
    assert_eq!((round(&page), page.text("#gold")), before);
    assert!(before.0 > 0 && page.text("#play") == "Play");

    (0..2).for_each(|_| page.tap("#speed", 0.0));
    for level in ["level 2", "level 3", "level 4"] {
        buy(&page, 4, "#upgrade", level);
        buy(&page, 6, "#upgrade", level);
    }
    buy(&page, 5, "#build-red", "level 1");
    buy(&page, 5, "#upgrade", "level 2");
    page.tap("#speed", 0.0);
    page.tap("#play", 0.0);
    page.wait_for("#news", "You won");
    assert!(eventually(|| page.eval("document.getAnimations().length") == 0));
    assert_fits(&page);

    page.eval("(URL.createObjectURL = file => (file.text().then(text => window.saved = text), '#'), HTMLAnchorElement.prototype.click = () => {}, 0)");
    page.tap("#save", 0.0);
    assert!(eventually(|| page.eval("window.saved").is_string()));
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("meadow-plan.toml"), page.eval("saved").as_str().unwrap())
        .unwrap();
    let command = page.text("#replay-command").replace("jelly ", "");
    jelly(folder.path(), &command)
        .says(page.text("#news").trim_start_matches("You ").trim_end_matches('.'))
        .says(&format!("{} gold was left", page.text("#gold")));

    page.tap("#again", 0.0);
    page.wait_for("#gold", "120");
}

#[test]
fn the_keyboard_and_the_mouse_do_everything_sideways_and_on_a_desktop() {
    let server = Server::start("level-strikes.toml");
    for (width, height) in [(568, 320), (1280, 800)] {
        let page = Browser::open(width, height);
        page.visit(server.page());
        page.wait_for("#gold", "200");
        page.wait_for(
            "#replay-command",
            "jelly run level-strikes.toml --plan level-strikes-plan.toml",
        );
        assert_fits(&page);
        page.press("body", "2rup");
        page.wait_for("#news", "You aim slot 2 at the closest.");
        page.wait_for("#slot", "level 2");
        assert_fits(&page);
        page.click("#priority :nth-child(3)");
        page.wait_for("#news", "at the weakest");
        page.click("#slots :nth-child(1)");
        page.click("#build-blue");
        page.press("body", "nnnnnnnn");
        page.wait_for("#news", "The tower on slot 1 is destroyed!");
        assert_eq!((round(&page), page.text("#slot")), (8, "Slot 1Build for 50 gold".to_owned()));
        page.click("#send");
        page.wait_for("#wave", "2/2");
        page.press("body", " ");
        page.wait_for("#play", "Play");
    }
}

#[test]
fn a_double_tap_builds_and_does_not_sell_and_tab_goes_from_the_chosen_slot_to_its_buttons() {
    const TAB: &str = "\u{e004}";
    const ENTER: &str = "\u{e007}";
    let server = Server::start("summit");
    let page = Browser::open(320, 568);
    page.visit(server.page());
    page.wait_for("#gold", "150");
    // Both clicks are made first, so that they have the same time however slow the machine is.
    page.eval(
        "window.taps = [1, 2].map(detail => new MouseEvent('click', { detail, bubbles: true }))",
    );
    page.eval("document.querySelector('#build-red').dispatchEvent(taps[0])");
    page.wait_for("#gold", "100");
    page.eval("sell.dispatchEvent(taps[1])");

    page.press("#slots :nth-child(2)", &[TAB, TAB, TAB, ENTER].concat());
    page.wait_for("#news", "You build a blue tower on slot 2.");
    assert_eq!(
        (page.text("#gold"), page.eval("document.activeElement.id")),
        ("50".into(), json!("upgrade"))
    );
}

#[test]
fn a_levels_text_stays_text_and_a_server_that_has_gone_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("level.toml");
    let name = "<img src=x id=injected>";
    std::fs::write(&path, include_str!("../samples/level-v1.toml").replace("Lane", name)).unwrap();
    let server = Server::start(&path.to_string_lossy());
    let page = Browser::open(390, 844);
    page.visit(server.page());
    page.wait_for("#name", name);
    assert_eq!(page.eval("document.querySelectorAll('#injected').length"), 0);
    drop(server);
    page.click("#play");
    page.wait_for("#trouble", "The server does not answer");
    assert_eq!(page.text("#play"), "Play");
}
