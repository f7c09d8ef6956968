//! The full screen, in a real terminal.

use kata_testing::Terminal;

use crate::common::DOJO;
use crate::common::attempt::Attempt;

fn open() -> (Terminal, Attempt) {
    let attempt = Attempt::started(bingo_suite::kata(), "python");
    let terminal = Terminal::open(attempt.home.path(), DOJO, "practice bingo");
    terminal.wait_for("Your tests  NO TESTS");
    (terminal, attempt)
}

#[test]
fn the_keys_work_at_any_size_and_quitting_restores_the_terminal() {
    let (terminal, _attempt) = &open();
    terminal.tmux(&["send-keys", "h"]);
    terminal.wait_for("Hint 1 of 3");
    terminal.tmux(&["send-keys", "j", "7", "Enter"]);
    terminal.wait_for("Step 7 of 12: Call the numbers");
    for (columns, rows) in [("1", "1"), ("30", "8"), ("100", "30")] {
        terminal.tmux(&["resize-window", "-x", columns, "-y", rows]);
        terminal.tmux(&["send-keys", "h", "PageDown"]);
    }
    terminal.wait_for("Hint 3 of 4");
    terminal.tmux(&["send-keys", "q"]);
    terminal.assert_restored(0);
}

#[test]
fn being_killed_restores_the_terminal_too() {
    let (terminal, _attempt) = &open();
    terminal.kill();
    terminal.assert_restored(130);
}
