use std::process::Command;

use kata_testing::Run;
use kata_testing::manual::pages;

#[test]
fn the_manuals_commands_work() {
    // `table` takes a minute, and the test of the heroes' balance runs it.
    let examples = pages().into_iter().flat_map(|page| page.examples("duel"));
    let examples: Vec<_> = examples.filter(|example| example.args != ["table"]).collect();
    assert!(examples.len() >= 8);
    for example in examples {
        let mut command = Command::new(env!("CARGO_BIN_EXE_duel"));
        command.args(&example.args);
        example.check(&Run::of(command, "quit\n"));
    }
}
