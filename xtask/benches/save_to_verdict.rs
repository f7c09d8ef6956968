//! The time from saving a file to reading both verdicts, beside `cargo test` on the same edit.

#[path = "../tests/common/mod.rs"]
mod common;

use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use common::attempt::Attempt;

const SAVES: usize = 21;
const TARGET: Duration = Duration::from_millis(500);

fn main() {
    // `cargo test --benches` runs this too, without the flag.
    let saves = if std::env::args().any(|arg| arg == "--bench") { SAVES } else { 1 };
    println!("{:34}{:>16}{:>16}", "median of each save", "save to verdict", "cargo test");
    let small = measure("bingo, one step done", &Attempt::bingo_after(1), saves);
    measure("bingo, core finished", &Attempt::bingo_after(8), saves);
    measure("bingo, all finished", &Attempt::bingo_after(12), saves);
    let jelly = Attempt::started(jelly_vs_tower_suite::kata(), "rust");
    (0..9).for_each(|step| jelly.do_step(step));
    measure("jelly-vs-tower, core finished", &jelly, saves);
    println!(
        "The target for the first is {TARGET:?}: {}",
        if small <= TARGET { "met" } else { "MISSED" }
    );
}

fn measure(name: &str, attempt: &Attempt, saves: usize) -> Duration {
    let library = attempt.read("src/lib.rs");
    // A new body for a function, so that the library, the tests and the driver are all rebuilt.
    let save = |edit: usize| {
        attempt.write("src/lib.rs", &format!("{library}\npub fn edit() -> usize {{ {edit} }}\n"))
    };

    let mut live = attempt.live(&[]);
    live.verdict();
    let ours = median(saves, |edit| {
        save(edit);
        assert!(live.verdict().contains("Your tests  GREEN"));
    });
    live.quit();

    let baseline = median(saves, |edit| {
        save(saves + edit);
        let mut cargo = Command::new("cargo");
        assert!(
            cargo
                .args(["test", "--target-dir=target"])
                .current_dir(attempt.path(""))
                .output()
                .unwrap()
                .status
                .success()
        );
    });
    println!("{name:34}{:>13} ms{:>13} ms", ours.as_millis(), baseline.as_millis());
    ours
}

fn median(count: usize, mut job: impl FnMut(usize)) -> Duration {
    let mut time = |index: usize| {
        thread::sleep(Duration::from_millis(100));
        let started = Instant::now();
        job(index);
        started.elapsed()
    };
    let mut times: Vec<Duration> = (0..count).map(&mut time).collect();
    times.sort();
    times[count / 2]
}
