//! A practice session in plain mode, driven through its pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

pub struct Live {
    child: Child,
    lines: Receiver<String>,
}

impl Live {
    pub fn start(mut command: Command) -> Self {
        let mut child = command.spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        thread::spawn(move || {
            stdout.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    /// All that is printed, up to the end of the paragraph that holds `text`.
    #[track_caller]
    pub fn until(&mut self, text: &str) -> String {
        let mut seen = String::new();
        while !(seen.contains(text) && seen.ends_with("\n\n")) {
            match self.lines.recv_timeout(Duration::from_mins(5)) {
                Ok(line) => seen.extend([&line, "\n"]),
                Err(error) => panic!("no {text:?} ({error}) in:\n{seen}"),
            }
        }
        seen
    }

    #[track_caller]
    pub fn verdict(&mut self) -> String {
        self.until("\nSteps       ")
    }

    pub fn send(&mut self, command: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{command}").unwrap();
    }

    pub fn close_input(&mut self) {
        self.child.stdin = None;
    }

    pub fn quit(mut self) {
        self.send("q");
        assert_eq!(self.child.wait().unwrap().code(), Some(0));
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
