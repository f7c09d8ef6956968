//! A program in a real terminal.

use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::eventually;

/// A tmux server of the test's own, whose shell runs a program and then reports on the terminal.
pub struct Terminal(TempDir);

impl Terminal {
    /// Runs a `program` in a `folder`, in a window of 80 by 24. The shell splits the `arguments`.
    pub fn open(folder: &Path, program: &str, arguments: &str) -> Self {
        let terminal = Self(tempfile::tempdir().unwrap());
        let folder = folder.to_str().unwrap();
        let pid = terminal.0.path().join("pid");
        let script = format!(
            "before=$(stty -g); sh -c 'echo $$ > \"$1\"; exec \"$0\" {arguments}' '{program}' '{}'; \
             status=$?; [ \"$(stty -g)\" = \"$before\" ] && echo restored after $status; read line",
            pid.display()
        );
        terminal.tmux(&[
            "new-session",
            "-d",
            "-c",
            folder,
            "-x",
            "80",
            "-y",
            "24",
            "sh",
            "-c",
            &script,
        ]);
        terminal
    }

    pub fn tmux(&self, args: &[&str]) -> String {
        let mut tmux = Command::new("tmux");
        tmux.args(["-u", "-f", "/dev/null", "-S", "socket"]).args(args).current_dir(self.0.path());
        String::from_utf8(tmux.output().expect("tmux is installed").stdout).unwrap()
    }

    #[track_caller]
    pub fn wait_for(&self, text: &str) {
        let screen = || self.tmux(&["capture-pane", "-p"]);
        assert!(eventually(|| screen().contains(text)), "no {text:?} in:\n{}", screen());
    }

    /// Asks the program to end, as `kill` does.
    pub fn kill(&self) {
        Command::new("sh")
            .args(["-c", "kill $(cat pid)"])
            .current_dir(self.0.path())
            .status()
            .unwrap();
    }

    #[track_caller]
    pub fn assert_restored(&self, status: u8) {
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
