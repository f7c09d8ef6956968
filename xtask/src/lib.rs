//! The inside of the `dojo` program. None of it is public API.
#![doc(hidden)]

mod attempt;
mod build;
mod cache;
mod check;
mod commands;
mod disk;
mod driver;
mod folder;
mod full_build;
#[cfg_attr(not(feature = "full"), allow(dead_code, unused_imports))]
mod grade;
mod history;
mod katas;
mod language;
mod practice;
mod process;
mod report;
mod results;
mod retro;
#[cfg_attr(not(feature = "full"), allow(dead_code))]
mod room;
mod selection;
mod settings;
mod test_state;

/// What the fuzzer, the benchmarks and the tests call.
pub mod parsers {
    pub use crate::driver::Scanner;
    pub use crate::katas::exercism::parse as exercism;
    pub use crate::katas::kata_file::parse as kata_file;
    pub use crate::katas::{find as find_kata, with_reference as katas};
    pub use crate::process::Tail;
    pub use crate::results::{TestResults, go_json, printed, read_report};
}

use std::process::ExitCode;

use clap::Parser;

/// Runs the program on this process's arguments.
pub fn main() -> ExitCode {
    // Without a handler, children are still ended on every other way out.
    _ = ctrlc::set_handler(|| {
        practice::restore_terminal();
        process::kill_all_and_exit()
    });
    let result = commands::Cli::parse().run().or_else(|error| {
        if error.is::<full_build::NeedsFullBuild>() {
            full_build::run_instead()
        } else {
            Err(error)
        }
    });
    kata_console::output::finish(result)
}

/// How the user starts this program, for advice on what to type next.
fn program() -> &'static str {
    let through_cargo =
        std::env::var("CARGO_PKG_NAME").is_ok_and(|name| name.starts_with(env!("CARGO_PKG_NAME")));
    if through_cargo { "cargo xtask" } else { "dojo" }
}
