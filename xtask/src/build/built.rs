//! A command that runs tests which have been built.

use std::path::PathBuf;
use std::time::Duration;

use crate::process::CommandLine;

/// A cold build on a slow machine fits well inside this.
pub const BUILD_TIMEOUT: Duration = Duration::from_mins(20);

#[derive(Debug)]
pub struct TestCommand {
    pub command: CommandLine,
    /// The attempt's folder.
    pub folder: PathBuf,
    pub results: ResultSource,
    /// Whether the attempt's settings name it, and not its language.
    pub is_custom: bool,
    /// What is added to the tests' time limit, for work that comes before the tests themselves.
    pub extra_time: Duration,
}

/// Where a test command says how its tests ended.
#[derive(Debug)]
pub enum ResultSource {
    /// In the output of Rust's test runner, which writes no report.
    Libtest { module: String },
    /// In this file, folder or glob.
    Report(String),
    /// In a report in one of the usual places, or else in its output.
    Discover { tests_ran: Option<String> },
}
