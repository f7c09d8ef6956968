//! Every `bingo` command in the manual, run in order in a folder for its page.

#[path = "hall/served.rs"]
mod served;
#[path = "night/support.rs"]
mod support;

use kata_testing::Run;
use kata_testing::manual::pages;

use crate::served::Served;
use crate::support::Desk;

/// The manual's night has random cards and balls. This puts one with known cards and balls in its
/// place, so that all the output that the manual shows for a claim can be compared.
fn deal_again_and_complete_card_17(desk: &Desk) {
    let has_programme = !desk.read("programme.toml").is_empty();
    let programme = if has_programme { " --programme programme.toml" } else { "" };
    desk.game(&format!("new --force --cards 300 --seed fete{programme}")).text();
    if has_programme {
        desk.game("sell 1-180").text();
    }
    desk.complete("17");
}

#[test]
fn the_manuals_commands_work() {
    let mut count = 0;
    for page in pages() {
        let mut desk = Desk::empty();
        desk.write("programme.toml", page.blocks("toml").next().unwrap_or_default());
        desk.write("words.txt", page.blocks("words").next().unwrap_or_default());
        for mut example in page.examples("bingo") {
            count += 1;
            if example.is("serve") {
                // A test listens on loopback only, so it leaves `--host` out.
                assert!(
                    ["serve night.db", "serve night.db --host"].contains(&&*example.args.join(" "))
                );
                let mut hall = Served::start(desk, "--port 0");
                assert_eq!(hall.host.ask("GET /host").status, 200);
                desk = std::mem::replace(&mut hall.desk, Desk::empty());
                continue;
            }
            if example.is("game claim") {
                deal_again_and_complete_card_17(&desk);
            }
            if example.is("cards") {
                // Two examples on a page may use one name.
                example.args.push("--force".to_owned());
            }
            let mut command = desk.program();
            command.args(&example.args);
            example.check(&Run::of(command, ""));
        }
    }
    assert!(count > 25, "{count}");
}
