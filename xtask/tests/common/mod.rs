//! Runs the real program.
#![allow(dead_code, reason = "each test target uses its own part")]

pub mod attempt;
pub mod home;
pub mod live;
pub mod room;
pub mod stored;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

pub const DOJO: &str = env!("CARGO_BIN_EXE_dojo");

#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(DOJO);
    command.args(args).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.to_vec();
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

pub fn dojo(args: &[&str]) -> Run {
    run(&mut command(args), b"")
}

impl Run {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    /// One field of every scenario in a JSON report.
    pub fn each(&self, field: &str) -> Vec<String> {
        let report = self.json();
        report["scenarios"]
            .as_array()
            .unwrap()
            .iter()
            .map(|scenario| scenario[field].as_str().unwrap().to_owned())
            .collect()
    }

    /// Like `each`, without repeats.
    pub fn distinct(&self, field: &str) -> Vec<String> {
        let mut values = Vec::new();
        for value in self.each(field) {
            if !values.contains(&value) {
                values.push(value);
            }
        }
        values
    }

    #[track_caller]
    pub fn assert_shows(&self, text: &str) -> &Self {
        assert!(self.stdout.contains(text), "no {text:?} in:\n{}\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn assert_refused(&self, text: &str) {
        assert_eq!((self.code, self.stdout.as_str()), (Some(2), ""), "{self:?}");
        assert!(self.stderr.contains(text), "no {text:?} in:\n{}", self.stderr);
    }
}
