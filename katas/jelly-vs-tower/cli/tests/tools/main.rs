//! The game in a real terminal and in a real browser.

mod page;
#[path = "../server/mod.rs"]
mod server;

use std::path::Path;
use std::process::Command;

use kata_testing::browser::Browser;
use kata_testing::{Run, Terminal, eventually};
use serde_json::{Value, json};

const JELLY: &str = env!("CARGO_BIN_EXE_jelly");

fn jelly(folder: &Path, line: &str) -> Run {
    let mut command = Command::new(JELLY);
    command.args(line.split(' ')).current_dir(folder);
    Run::of(command, "")
}

#[test]
fn a_game_by_keys_survives_any_window_and_its_saved_plan_plays_the_same() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("lane.toml"), include_str!("../samples/level-v1.toml"))
        .unwrap();
    let terminal =
        Terminal::open(folder.path(), JELLY, "play lane.toml --seed a --save-plan mine.toml");
    terminal.wait_for("Lives 1  Gold 60");
    terminal.tmux(&["send-keys", "b", "u", "p", "Right", "r"]);
    terminal.wait_for("Cannot build a red tower on slot 2: that costs 30 gold, and there is 10.");
    terminal.tmux(&["send-keys", "1", "n", "n", "n"]);
    for text in ["[●2]", "aims at the closest", "25/25", "Round 3"] {
        terminal.wait_for(text);
    }
    for (columns, rows, text) in [
        ("1", "1", ""),
        ("30", "8", "Make the window"),
        ("40", "14", "Slot 1"),
        ("200", "60", "On the road"),
    ] {
        terminal.tmux(&["resize-window", "-x", columns, "-y", rows]);
        terminal.wait_for(text);
    }
    terminal.tmux(&["send-keys", "+", "+", "+", "Space"]);
    terminal.wait_for("Enter plays again");
    terminal.tmux(&["send-keys", "q"]);
    terminal.assert_restored(0);
    terminal.wait_for(&jelly(folder.path(), "run lane.toml --plan mine.toml --seed a").out);
}

#[test]
fn keys_sell_a_tower_and_send_a_wave_and_the_plan_keeps_both() {
    let folder = tempfile::tempdir().unwrap();
    let terminal = Terminal::open(folder.path(), JELLY, "play meadow --save-plan mine.toml");
    terminal.wait_for("Meadow");
    terminal.tmux(&["send-keys", "r", "s"]);
    terminal.wait_for("Gold 95");
    terminal.tmux(&["send-keys", "-N", "40", "n"]);
    terminal.tmux(&["send-keys", "w", "n"]);
    terminal.wait_for("Wave 2/6  Round 41");
    terminal.tmux(&["send-keys", "q"]);
    terminal.assert_restored(0);
    let plan = std::fs::read_to_string(folder.path().join("mine.toml")).unwrap();
    assert!(plan.contains("sell = 1") && plan.contains("early_waves = [41]"), "{plan}");
}

#[test]
fn starting_again_does_not_lose_the_plan() {
    let folder = tempfile::tempdir().unwrap();
    let terminal = Terminal::open(folder.path(), JELLY, "play meadow --save-plan mine.toml");
    terminal.wait_for("Meadow");
    terminal.tmux(&["send-keys", "8", "r"]);
    terminal.tmux(&["send-keys", "-N", "700", "n"]);
    terminal.wait_for("Enter plays again");
    terminal.tmux(&["send-keys", "Enter", "q"]);
    terminal.assert_restored(0);
    assert!(
        std::fs::read_to_string(folder.path().join("mine.toml")).unwrap().contains("build = 8")
    );
}

#[test]
fn closing_the_window_ends_the_game_and_saves_the_plan() {
    let folder = tempfile::tempdir().unwrap();
    let terminal = Terminal::open(folder.path(), JELLY, "play meadow --save-plan mine.toml");
    terminal.wait_for("Meadow");
    terminal.tmux(&["send-keys", "r"]);
    terminal.wait_for("You build");
    drop(terminal);
    assert!(eventually(|| folder.path().join("mine.toml").exists()));
}

#[test]
fn being_killed_restores_the_terminal() {
    let terminal = Terminal::open(Path::new("."), JELLY, "play meadow");
    terminal.wait_for("Meadow");
    terminal.kill();
    terminal.assert_restored(0);
}

#[test]
fn the_replay_plays_pauses_and_scrubs_on_a_desktop_and_a_phone() {
    const END: &str = "\u{e010}";
    const LEFT: &str = "\u{e012}";
    let folder = tempfile::tempdir().unwrap();
    let game = jelly(folder.path(), "run meadow --seed 1 --replay game.html --format json").json();
    let picture = jelly(folder.path(), "render meadow --seed 1 --round 300").out;
    for (width, height) in [(1280, 800), (390, 844)] {
        let page = Browser::open(width, height);
        page.visit(&format!("file://{}", folder.path().join("game.html").display()));
        let round = || page.text("#round").parse::<u64>().unwrap();
        assert_eq!((round(), page.text("#gold")), (0, "120".to_owned()));

        page.click("#play");
        assert!(eventually(|| round() > 2));
        page.click("#play");
        let paused = round();
        page.eval("new Promise(done => setTimeout(done, 400))");
        assert_eq!((round(), page.text("#play")), (paused, "Play".to_owned()));

        page.press("#scrub", END);
        assert_eq!(json!(round()), game["rounds"]);
        assert_eq!(
            [page.text("#lives"), page.text("#gold")],
            ["lives", "gold"].map(|key| game[key].to_string())
        );
        assert_eq!(page.text("#towers td:last-child"), game["towers"][0]["kills"].to_string());
        page.press("#scrub", LEFT);
        assert_eq!(json!(round() + 1), game["rounds"]);

        page.eval("scrub.value = 300, scrub.dispatchEvent(new Event('input'))");
        let places = page
            .eval("[...document.querySelectorAll('.jelly')].map(g => g.getAttribute('transform'))");
        let places: Vec<&str> =
            places.as_array().unwrap().iter().filter_map(Value::as_str).collect();
        assert_eq!(places.len(), picture.matches("#jelly-").count());
        assert!(!places.is_empty() && places.iter().all(|place| picture.contains(place)));

        let loads = "performance.getEntriesByType('resource').length";
        assert_eq!(
            page.eval(&format!("[document.documentElement.scrollWidth, {loads}]")),
            json!([width, 0])
        );
    }
}
