//! A command as someone typed it.

use std::process::Command;

use anyhow::{Result, bail};

/// A program and its arguments. No shell is involved.
#[derive(Clone, Debug)]
pub struct CommandLine {
    program: String,
    args: Vec<String>,
}

impl CommandLine {
    /// Splits `text` into words by the platform's rules.
    pub fn parse(text: &str) -> Result<Self> {
        #[cfg(windows)]
        let words = winsplit::split(text);
        #[cfg(not(windows))]
        let Some(words) = shlex::split(text) else {
            bail!("{text:?} has an unclosed quote, or ends in a backslash")
        };

        let mut words = words.into_iter();
        let Some(program) = words.next() else { bail!("the command is empty") };
        Ok(Self { program, args: words.collect() })
    }

    pub fn to_command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.args);
        command
    }
}
