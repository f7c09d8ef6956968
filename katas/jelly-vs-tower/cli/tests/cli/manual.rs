use std::process::Command;

use kata_testing::Run;
use kata_testing::manual::pages;

#[test]
fn the_manuals_commands_work() {
    let mut count = 0;
    for page in pages() {
        let folder = tempfile::tempdir().unwrap();
        for example in page.examples("jelly") {
            // The tests of the server start it on a free port, and on loopback only.
            if example.is("serve") {
                continue;
            }
            let mut command = Command::new(env!("CARGO_BIN_EXE_jelly"));
            command.args(&example.args).current_dir(&folder);
            if example.is("solve") {
                command.args(["--games", "2000", "--seed", "a"]);
            }
            let run = Run::of(command, "");
            // The tool tests give it one.
            if example.is("play") {
                _ = run.refuses("terminal")
            } else {
                example.check(&run)
            }
            count += 1;
        }
    }
    assert!(count >= 10, "{count}");
}
