//! The result of a build.

use std::time::Duration;

use crate::process::CommandLine;

/// A cold build on a slow machine fits well inside this.
pub const BUILD_TIMEOUT: Duration = Duration::from_mins(20);

/// What can be run after a build. An `Err` holds the compiler's words.
#[derive(Debug)]
pub struct Built {
    pub tests: Result<Vec<CommandLine>, String>,
    pub driver: Result<CommandLine, String>,
}
