//! Verdicts from reports and from printed words, and a language of the user's own.
//!
//! This program is also the test command, so that the tests need no other language.

#[path = "../common/mod.rs"]
mod common;
mod languages;
mod runner;
mod verdicts;

use std::env;
use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};

/// The command that runs this program as a test runner. See `runner::run` for the steps.
fn runner(steps: &str) -> String {
    format!("\"{}\" --runner {steps}", env::current_exe().unwrap().display())
}

fn main() -> ExitCode {
    let args: Vec<String> = env::args().skip(1).collect();
    if let [flag, steps @ ..] = &args[..]
        && flag == "--runner"
    {
        return runner::run(steps);
    }
    let trials = verdicts::TESTS.iter().chain(languages::TESTS).map(|&(name, test)| {
        Trial::test(name, move || {
            test();
            Ok(())
        })
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

/// Lists functions as tests, each under its own name.
macro_rules! tests {
    ($($test:ident,)*) => {
        pub const TESTS: &[(&str, fn())] = &[$((stringify!($test), $test)),*];
    };
}
use tests;
