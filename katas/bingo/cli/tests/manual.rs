//! Every `bingo` command in the manual, run in order in a folder for its page.

#[path = "hall/served.rs"]
mod served;
#[path = "night/support.rs"]
mod support;

use kata_testing::Run;
use kata_testing::manual::pages;

use crate::served::Served;
use crate::support::Desk;

#[test]
fn the_manuals_commands_work() {
    let mut count = 0;
    for page in pages() {
        let mut desk = Desk::empty();
        desk.write("programme.toml", page.blocks("toml").next().unwrap_or_default());
        for mut example in page.examples("bingo") {
            count += 1;
            if example.is("serve") {
                // A test listens on loopback only, so it leaves `--host` out.
                assert!(
                    ["serve night.db", "serve night.db --host"].contains(&&*example.args.join(" "))
                );
                let mut hall = Served::start(desk, "--port 0");
                hall.host.view();
                desk = std::mem::replace(&mut hall.desk, Desk::empty());
                continue;
            }
            if example.is("game claim") {
                // The balls and the card are a matter of chance.
                while desk.json("look 17")["good"] == false {
                    desk.game("call").text();
                }
                example.output = "No. 17, deck ".to_owned();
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
