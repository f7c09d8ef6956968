//! The lines in which a language's support programs speak to the runner.

const MARK: &str = "@dojo ";

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Messages {
    /// The test that started last, unless the run finished. It is empty before the first test.
    pub unfinished: Option<String>,
    pub does_not_compile: bool,
    /// Why there can be no verdict, such as a package that is missing.
    pub problem: Option<String>,
}

impl Messages {
    /// The messages in some output, and the output without them.
    pub fn split(output: &str) -> (Self, String) {
        let mut messages = Self::default();
        let mut rest = String::new();
        for line in output.split_inclusive('\n') {
            // A test may have printed something with no line end.
            let (before, message) = line.split_once(MARK).unwrap_or((line, ""));
            let (word, text) = message.trim().split_once(' ').unwrap_or((message.trim(), ""));
            match word {
                "started" => messages.unfinished = Some(text.to_owned()),
                "finished" => messages.unfinished = None,
                "does-not-compile" => messages.does_not_compile = true,
                "problem" => messages.problem = Some(text.to_owned()),
                _ => {
                    rest += line;
                    continue;
                }
            }
            if !before.is_empty() {
                rest.extend([before, "\n"]);
            }
        }
        (messages, rest)
    }
}
