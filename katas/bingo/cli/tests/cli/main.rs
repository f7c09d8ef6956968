//! The real program, run as its users run it.

mod calls;
mod cards;
mod check;
mod faults;
mod forms;
mod habits;
mod odds;
mod showing;
mod variant_files;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

#[derive(Debug)]
struct Run {
    code: i32,
    out: String,
    err: String,
}

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bingo"));
    command.args(args).current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run_with(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = command(args).spawn().unwrap();
    _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// Runs a command line of plain words, in the samples' folder.
fn bingo(line: &str) -> Run {
    piped(line, "")
}

fn piped(line: &str, input: impl AsRef<[u8]>) -> Run {
    run_with(&line.split(' ').collect::<Vec<_>>(), input)
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// One field of every card.
fn each(document: &Value, field: &str) -> Value {
    document["cards"].as_array().unwrap().iter().map(|card| card[field].clone()).collect()
}

impl Run {
    #[track_caller]
    fn text(&self) -> &str {
        assert_eq!(self.code, 0, "{self:#?}");
        &self.out
    }

    #[track_caller]
    fn json(&self) -> Value {
        serde_json::from_str(self.text()).unwrap()
    }

    #[track_caller]
    fn says(&self, words: &str) -> &Self {
        assert!(self.text().contains(words), "no {words:?} in\n{}", self.out);
        self
    }

    #[track_caller]
    fn notes(&self, words: &str) -> &Self {
        assert!(self.code == 0 && self.err.contains(words), "no {words:?} in {self:#?}");
        self
    }

    #[track_caller]
    fn refuses(&self, words: &str) -> &Self {
        assert!(self.code == 2 && self.out.is_empty(), "{self:#?}");
        assert!(self.err.contains(words), "no {words:?} in\n{}", self.err);
        self
    }
}
