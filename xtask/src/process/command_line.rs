//! A command that can be run again and again.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};

/// A program and its arguments. No shell is involved.
#[derive(Clone, Debug)]
pub struct CommandLine {
    program: PathBuf,
    args: Vec<OsString>,
    /// Set in this order. One without a value is removed.
    variables: Vec<(OsString, Option<OsString>)>,
    folder: Option<PathBuf>,
}

impl CommandLine {
    pub fn new(program: impl Into<PathBuf>) -> Self {
        Self { program: program.into(), args: Vec::new(), variables: Vec::new(), folder: None }
    }

    /// Splits `text` into words by the platform's rules.
    pub fn parse(text: &str) -> Result<Self> {
        #[cfg(windows)]
        let words = winsplit::split(text);
        #[cfg(not(windows))]
        let Some(words) = shlex::split(text) else {
            bail!("{text:?} has an unclosed quote, or ends in a backslash")
        };

        if let Some(operator) = words.iter().find(|word| ["&&", "||", "|"].contains(&word.as_str()))
        {
            bail!(
                "no shell runs the command, so `{operator}` means nothing in it; use a script, or `sh -c '…'`"
            );
        }
        let mut words = words.into_iter();
        let Some(program) = words.next() else { bail!("the command is empty") };
        Ok(Self::new(program).args(words))
    }

    /// Runs `new` instead, if the program is `old`.
    pub fn renaming(mut self, old: &str, new: &str) -> Self {
        if self.program == Path::new(old) {
            self.program = new.into();
        }
        self
    }

    pub fn args(mut self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.args.extend(args.into_iter().map(Into::into));
        self
    }

    pub fn env(mut self, name: impl Into<OsString>, value: impl Into<OsString>) -> Self {
        self.variables.push((name.into(), Some(value.into())));
        self
    }

    pub fn env_remove(mut self, name: impl Into<OsString>) -> Self {
        self.variables.push((name.into(), None));
        self
    }

    /// Runs it in an attempt's folder, which must be absolute, with its output fit to be read back.
    pub fn in_folder(mut self, folder: &Path) -> Self {
        // Platforms differ on which folder a path such as `./driver` starts from.
        if self.program.components().count() > 1 {
            self.program = folder.join(self.program);
        }
        Self { folder: Some(folder.to_owned()), ..self }
    }

    pub fn to_command(&self) -> Command {
        let program = self.program.clone();
        // Windows finds only `.exe` files by itself, and `npm` and `mvn` are `.cmd` files.
        #[cfg(windows)]
        let program = which::which(&program).unwrap_or(program);
        let mut command = Command::new(program);
        command.args(&self.args);
        for (name, value) in &self.variables {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        if let Some(folder) = &self.folder {
            command.current_dir(folder).env("NO_COLOR", "1").env("RUST_BACKTRACE", "0");
            command
                .env_remove("FORCE_COLOR")
                .env_remove("CLICOLOR_FORCE")
                .env_remove("CARGO_TERM_COLOR");
        }
        command
    }
}
