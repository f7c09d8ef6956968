//! The full screen, in a real terminal.

use std::process::Command;

use crate::common::attempt::Attempt;
use crate::common::{DOJO, eventually};

/// A tmux server of the test's own, whose shell runs a session and then reports on the terminal.
struct Terminal(Attempt);

impl Terminal {
    fn open() -> Self {
        let terminal = Self(Attempt::started(bingo_suite::kata(), "python"));
        let script = format!(
            "before=$(stty -g); sh -c 'echo $$ > pid; exec \"$0\" practice bingo' '{DOJO}'; status=$?; \
             [ \"$(stty -g)\" = \"$before\" ] && echo restored after $status; read line"
        );
        terminal.tmux(&["new-session", "-d", "-x", "80", "-y", "24", "sh", "-c", &script]);
        terminal.wait_for("Your tests  NO TESTS");
        terminal
    }

    fn tmux(&self, args: &[&str]) -> String {
        let mut tmux = Command::new("tmux");
        let output = tmux
            .args(["-u", "-f", "/dev/null", "-S", "socket"])
            .args(args)
            .current_dir(self.0.home.path())
            .output();
        String::from_utf8(output.expect("tmux is installed").stdout).unwrap()
    }

    #[track_caller]
    fn wait_for(&self, text: &str) {
        let screen = || self.tmux(&["capture-pane", "-p"]);
        assert!(eventually(|| screen().contains(text)), "no {text:?} in:\n{}", screen());
    }

    fn assert_restored(&self, status: u8) {
        self.wait_for(&format!("restored after {status}"));
        assert_eq!(
            self.tmux(&["display", "-p", "#{alternate_on} #{cursor_flag} #{wrap_flag}"]),
            "0 1 1\n"
        );
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

#[test]
fn the_keys_work_at_any_size_and_quitting_restores_the_terminal() {
    let terminal = Terminal::open();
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
    let terminal = Terminal::open();
    Command::new("sh")
        .args(["-c", "kill $(cat pid)"])
        .current_dir(terminal.0.home.path())
        .status()
        .unwrap();
    terminal.assert_restored(130);
}
