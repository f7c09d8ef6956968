//! The time from saving a file to reading each verdict, beside `cargo test` on the same edit.

#[path = "../tests/common/mod.rs"]
mod common;

use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use common::attempt::Attempt;

const SAVES: usize = 21;

fn main() {
    // `cargo test --benches` runs this too, without the flag.
    let saves = if std::env::args().any(|arg| arg == "--bench") { SAVES } else { 1 };
    println!(
        "Milliseconds from a save to: your tests, the current step, all steps, --once, cargo test"
    );
    let small = measure("bingo, one step done", &Attempt::bingo_after(1), saves);
    let core = measure("bingo, core finished", &Attempt::bingo_after(8), saves);
    let all = measure("bingo, all finished", &Attempt::bingo_after(12), saves);
    for (what, time, baseline, target) in [
        ("Your tests, beside cargo test", small.tests, small.cargo_test, 1.1),
        ("--once, beside cargo test", small.once, small.cargo_test, 1.5),
        ("The current step with the core done, beside one step", core.step, small.step, 1.2),
        ("The same with all done", all.step, small.step, 1.2),
    ] {
        let ratio = time.div_duration_f64(baseline);
        println!(
            "{what}: {ratio:.2}×; target {target}×: {}",
            if ratio <= target { "met" } else { "MISSED" }
        );
    }
}

struct Times {
    tests: Duration,
    step: Duration,
    once: Duration,
    cargo_test: Duration,
}

fn measure(name: &str, attempt: &Attempt, saves: usize) -> Times {
    let library = attempt.read("src/lib.rs");
    let mut edits = 0..;
    // A new body for a function, so that the library, the tests and the driver are all rebuilt.
    let mut save = || {
        let edit = edits.next().unwrap();
        thread::sleep(Duration::from_millis(100));
        attempt.write("src/lib.rs", &format!("{library}\npub fn edit() -> usize {{ {edit} }}\n"));
        Instant::now()
    };

    let mut live = attempt.live(&[]);
    live.verdict();
    let stages = ["so far, your tests: GREEN", "so far, step", "\nSteps       "];
    let mut live_run = || {
        let started = save();
        stages.map(|words| {
            live.until(words);
            started.elapsed()
        })
    };
    let runs: Vec<[Duration; 3]> = (0..saves).map(|_| live_run()).collect();
    let [tests, step, steps] = [0, 1, 2].map(|stage| median(runs.iter().map(|run| run[stage])));
    live.quit();

    let mut cargo = Command::new("cargo");
    cargo.args(["test", "--target-dir=target"]).current_dir(attempt.path(""));
    let [once, cargo_test] =
        [attempt.command(&["practice", "bingo", "--once"]), cargo].map(|mut command| {
            median((0..saves).map(|_| {
                let started = save();
                let printed = String::from_utf8(command.output().unwrap().stdout).unwrap();
                assert!(
                    printed.contains("Your tests  GREEN") || printed.contains("test result: ok")
                );
                started.elapsed()
            }))
        });
    println!("{name:24}{:6?}", [tests, step, steps, once, cargo_test].map(|time| time.as_millis()));
    Times { tests, step, once, cargo_test }
}

fn median(times: impl Iterator<Item = Duration>) -> Duration {
    let mut times: Vec<Duration> = times.collect();
    times.sort();
    times[times.len() / 2]
}
