//! The time to grade the worked Python solution of bingo. It needs Python.
//! The baseline is one run of the same tests for each change, one after another.

#[path = "../tests/common/mod.rs"]
mod common;

use std::process::Command;
use std::time::{Duration, Instant};

use common::attempt::Attempt;

const TARGET: Duration = Duration::from_secs(30);
const BASELINE_RUNS: u32 = 20;

fn main() {
    // `cargo test --benches` and a machine with only Rust have nothing to time.
    let python = if cfg!(windows) { "python" } else { "python3" };
    if !std::env::args().any(|arg| arg == "--bench")
        || Command::new(python).arg("-V").output().is_err()
    {
        return println!("Grading is timed by `cargo bench`, where Python is installed.");
    }
    let attempt = Attempt::solved(bingo_suite::kata(), "python");
    let started = Instant::now();
    let grade = attempt.dojo(&["grade", "--format=json"]).json();
    let ours = started.elapsed();
    let survivors = grade["survivors"].as_array().unwrap().len() as u64;
    let changes = u32::try_from(grade["caught"].as_u64().unwrap() + survivors).unwrap();

    let started = Instant::now();
    for _ in 0..BASELINE_RUNS {
        let mut tests = Command::new(python);
        tests.args(["-B", "-m", "unittest"]).current_dir(attempt.path(""));
        assert!(tests.output().unwrap().status.success());
    }
    let baseline = started.elapsed() / BASELINE_RUNS * changes;

    println!(
        "{changes} changes, {survivors} survivors: {ours:.1?}; a run for each: {baseline:.1?}"
    );
    println!("The target is {TARGET:?}: {}", if ours <= TARGET { "met" } else { "MISSED" });
}
