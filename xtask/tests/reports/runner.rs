//! A test runner that does as its arguments say.

use std::process::{Command, ExitCode};
use std::time::Duration;
use std::{env, fs, thread};

/// Each step is a word and its argument: `print TEXT`, `copy PATH`, `helper _` or `exit STATUS`.
/// `copy` writes the text of the attempt's `next.txt` to that path.
pub fn run(steps: &[String]) -> ExitCode {
    for [step, argument] in steps.as_chunks().0 {
        match step.as_str() {
            "print" => println!("{}", argument.replace("ESC", "\x1b")),
            "copy" => kata_console::files::write(argument.as_ref(), fs::read("next.txt").unwrap())
                .unwrap(),
            "helper" => start_helper(),
            "sleep" => thread::sleep(Duration::from_secs(argument.parse().unwrap())),
            _ => return ExitCode::from(argument.parse::<u8>().unwrap()),
        }
    }
    ExitCode::SUCCESS
}

/// It keeps this program's output open, as a build tool's daemon does.
fn start_helper() {
    let mut helper = Command::new(env::current_exe().unwrap());
    drop(helper.args(["--runner", "sleep", "600"]).spawn().unwrap());
}
