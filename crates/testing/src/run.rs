//! A program that has run to its end.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    /// Runs a command to its end, with this on its standard input.
    pub fn of(mut command: Command, input: impl AsRef<[u8]>) -> Self {
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = piped.spawn().unwrap();
        _ = child.stdin.take().unwrap().write_all(input.as_ref());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    #[track_caller]
    pub fn text(&self) -> &str {
        assert_eq!(self.code, 0, "{self:#?}");
        &self.out
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(self.text()).unwrap()
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.text().contains(words), "no {words:?} in\n{}", self.out);
        self
    }

    #[track_caller]
    pub fn notes(&self, words: &str) -> &Self {
        assert!(self.code == 0 && self.err.contains(words), "no {words:?} in {self:#?}");
        self
    }

    #[track_caller]
    pub fn refuses(&self, words: &str) -> &Self {
        assert!(self.code == 2 && self.out.is_empty(), "{self:#?}");
        assert!(self.err.contains(words), "no {words:?} in\n{}", self.err);
        self
    }
}
