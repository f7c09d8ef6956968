//! A folder with a night in it.

#![allow(dead_code, reason = "each test program uses a part")]

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use kata_testing::Run;
use serde_json::Value;
use tempfile::TempDir;

pub struct Desk(TempDir);

impl Desk {
    pub fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With `night.db`, made with these options and a fixed deck.
    pub fn with(options: &str) -> Self {
        let desk = Self::empty();
        desk.game(&format!("new {options} --seed fete")).text();
        desk
    }

    /// With a sample as `night.db`.
    pub fn with_night(sample: &str) -> Self {
        let desk = Self::empty();
        desk.sample(sample).write("night.db", desk.read(sample));
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub fn sample(&self, name: &str) -> &Self {
        self.write(
            name,
            fs::read(format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap(),
        )
    }

    pub fn program(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bingo"));
        command.current_dir(self.0.path());
        command
    }

    /// The line is split at spaces, and then `~` stands for one.
    pub fn command(&self, line: &str) -> Command {
        let mut command = self.program();
        command.args(line.split(' ').map(|word| word.replace('~', " ")));
        command
    }

    /// Like `command`, under the shell's `ulimit` with these options.
    #[cfg(unix)]
    pub fn limited(&self, limit: &str, line: &str) -> Command {
        let mut command = Command::new("sh");
        command.arg("-c").arg(format!("ulimit {limit} && exec \"$0\" \"$@\""));
        command.arg(env!("CARGO_BIN_EXE_bingo")).args(line.split(' ')).current_dir(self.0.path());
        command
    }

    pub fn bingo(&self, line: &str) -> Run {
        Run::of(self.command(line), "")
    }

    /// A `bingo game` command, with `night.db` after its first word.
    pub fn game(&self, line: &str) -> Run {
        let mut words: Vec<&str> = line.split(' ').collect();
        words.insert(1, "night.db");
        self.bingo(&format!("game {}", words.join(" ")))
    }

    /// The same as JSON, whatever the verdict.
    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        let run = self.game(&format!("{line} --format json"));
        assert!(run.code < 2, "{run:#?}");
        serde_json::from_str(&run.out).unwrap()
    }

    pub fn calls(&self) -> Vec<u64> {
        numbers(&self.json("status")["calls"])
    }

    /// Types in the balls that a card needs for the open prize, and returns them.
    pub fn complete(&self, id: &str) -> Vec<u64> {
        let needs = numbers(&self.json(&format!("look {id}"))["needs"]);
        for number in &needs {
            self.game(&format!("call {number}")).text();
        }
        needs
    }

    /// Each row of a card's numbers.
    pub fn rows(&self, id: &str) -> Vec<Vec<u64>> {
        self.json(&format!("look {id}"))["grid"].as_array().unwrap().iter().map(numbers).collect()
    }

    /// Types in those of these balls that have not been called.
    pub fn call_all(&self, balls: &[u64]) {
        let called = self.calls();
        for number in balls.iter().filter(|number| !called.contains(number)) {
            self.game(&format!("call {number}")).text();
        }
    }

    /// A ball that has not been called, and is not on this card.
    pub fn spare_ball(&self, id: &str) -> u64 {
        let grid = self.json(&format!("look {id}"))["grid"].clone();
        let own: Vec<u64> =
            grid.as_array().unwrap().iter().flat_map(numbers).chain(self.calls()).collect();
        (1..=250).find(|number| !own.contains(number)).unwrap()
    }

    /// Why a claim is refused.
    #[track_caller]
    pub fn refusal(&self, id: &str) -> String {
        let run = self.game(&format!("claim {id} --format json"));
        assert_eq!(run.code, 1, "{run:#?}");
        serde_json::from_str::<Value>(&run.out).unwrap()["reason"].as_str().unwrap().to_owned()
    }
}

pub fn numbers(list: &Value) -> Vec<u64> {
    list.as_array().unwrap().iter().filter_map(Value::as_u64).collect()
}
