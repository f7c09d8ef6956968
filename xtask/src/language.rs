//! The languages that an attempt can be in.

use kata_harness::{Kata, Starter};

use crate::program;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    Rust,
    Python,
    TypeScript,
    /// Run by the commands in the attempt's settings.
    Other(String),
}

impl Language {
    pub const BUILT_IN: [Self; 3] = [Self::Rust, Self::Python, Self::TypeScript];

    pub fn name(&self) -> &str {
        match self {
            Self::Rust => "rust",
            Self::Python => "python",
            Self::TypeScript => "typescript",
            Self::Other(name) => name,
        }
    }

    pub fn starter<'a>(&self, kata: &'a Kata) -> Option<&'a Starter> {
        kata.starters().iter().find(|starter| starter.language == self.name())
    }

    /// Two lines that tell a learner who has finished how to get the worked solution.
    pub fn solution_pointer(&self, kata: &Kata) -> String {
        let name = kata.name();
        let option = match self.starter(kata) {
            Some(starter) => format!(" --language {}", starter.language),
            None => String::new(),
        };
        let command = format!("{} solution {name}{option} --dir {name}-solution", program());
        format!("To compare your code with a worked solution:\n{command}")
    }

    /// Where the learner writes tests, and where the driver is, in words.
    pub fn places(&self, kata: &Kata) -> (String, &'static str) {
        let library = library_name(kata);
        match self {
            Self::Rust => ("tests/rules.rs".to_owned(), "driver/main.rs"),
            Self::Python => (format!("test_{library}.py"), "driver.py"),
            Self::TypeScript => (format!("{library}.test.ts"), "driver.ts"),
            Self::Other(_) => ("your tests".to_owned(), "your driver (see DRIVER.md)"),
        }
    }
}

impl From<String> for Language {
    fn from(name: String) -> Self {
        let built_in = Self::BUILT_IN
            .into_iter()
            .find(|language| language.name().eq_ignore_ascii_case(name.trim()));
        built_in.unwrap_or(Self::Other(name))
    }
}

/// What the learner's library is called, in any language.
pub fn library_name(kata: &Kata) -> String {
    kata.name().replace('-', "_")
}
