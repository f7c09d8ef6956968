//! The result of a build.

use std::path::PathBuf;
use std::time::Duration;

use crate::process::CommandLine;

/// A cold build on a slow machine fits well inside this.
pub const BUILD_TIMEOUT: Duration = Duration::from_mins(20);

/// What can be run after a build. An `Err` holds the compiler's words.
#[derive(Debug)]
pub struct Built {
    pub tests: Result<Vec<TestCommand>, String>,
    pub driver: Result<CommandLine, String>,
}

#[derive(Debug)]
pub struct TestCommand {
    pub command: CommandLine,
    /// The attempt's folder.
    pub folder: PathBuf,
    pub results: ResultSource,
    /// Whether the attempt's settings name it, and not its language.
    pub is_users: bool,
    /// What is added to the tests' time limit, for a command that must compile them first.
    pub time_to_compile: Duration,
}

/// Where a test command says how its tests ended.
#[derive(Debug)]
pub enum ResultSource {
    /// In the output of Rust's test runner, which writes no report.
    Libtest { module: String },
    /// In this file, folder or glob.
    Report(String),
    /// In a report in one of the usual places, or else in its output.
    Unknown { tests_ran: Option<String> },
}
