//! The runner is killed, or the disk fails, at each step of starting an attempt.

use std::fs;
use std::process::Command;

use crate::common::attempt::{Attempt, sources_in};
use crate::common::{DOJO, stored};

/// With no commands to run, the check that follows the start ends at once.
const START: [&str; 4] = ["practice", "jelly-vs-tower", "--once", "--language=other"];
const FRESH: [&str; 5] = ["practice", "jelly-vs-tower", "--once", "--language=other", "--fresh"];

/// The system calls that change a folder. Not every processor has them all.
const CALLS: [&str; 8] =
    ["rename", "renameat", "renameat2", "mkdir", "mkdirat", "rmdir", "unlink", "unlinkat"];
const KILL: &str = "signal=KILL";

/// Runs the program with a fault in its `nth` use of a system call. Says whether it got that far.
fn interrupt(attempt: &Attempt, args: &[&str], call: &str, fault: &str, nth: usize) -> bool {
    let output = Command::new("strace")
        .args([
            "-E",
            &format!("PATH={}", attempt.programs.clone().unwrap_or_default().display()),
            "-e",
            &format!("trace=?{call}"),
        ])
        .args(["-e", &format!("inject=?{call}:{fault}:when={nth}"), DOJO])
        .args(args)
        .current_dir(attempt.home.path())
        .env("DOJO_CACHE", &attempt.cache)
        .output()
        .unwrap();
    let trace = String::from_utf8_lossy(&output.stderr);
    assert!(trace.contains("+++ "), "strace did not run the program: {trace}");
    trace.contains("(INJECTED)") || trace.contains("+++ killed by SIGKILL")
}

fn planned() -> Attempt {
    Attempt::planned(jelly_vs_tower_suite::kata(), "other")
}

fn started() -> Attempt {
    let attempt = planned();
    attempt.dojo(&START);
    attempt
}

/// Checks that the attempt is whole and is either `old` or `new`. Says whether it is the new one.
#[track_caller]
fn is_new(attempt: &Attempt, old: &Attempt, new: &Attempt) -> bool {
    let runs = attempt.runs();
    let archive = attempt.path(".dojo/archive/2");
    if archive.exists() {
        assert_eq!(attempt.sources(), new.sources());
        assert_eq!(sources_in(&archive), old.sources());
        let archived = attempt.dojo(&["history", "--format=json", archive.to_str().unwrap()]);
        assert_eq!(archived.json()["runs"].as_array(), Some(&old.runs()));
        assert!(runs.len() <= 1);
    } else {
        assert_eq!((attempt.sources(), runs), (old.sources(), old.runs()));
        attempt.dojo(&["restore", "1"]).assert_shows("Restored run 1");
    }
    assert!(attempt.path(".dojo/archive/1/dojo.toml").exists());
    archive.exists()
}

#[test]
fn starting_afresh_leaves_the_old_attempt_or_the_new_one_wherever_it_stops() {
    let old = stored::unpack("python");
    let new = started();
    for fault in [KILL, "error=EIO"] {
        let mut outcomes = Vec::new();
        for call in CALLS {
            for nth in 1.. {
                let attempt = stored::unpack("python");
                if !interrupt(&attempt, &FRESH, call, fault, nth) {
                    break;
                }
                println!("{fault} at {call} {nth}");
                // The command that tidies up may be stopped too.
                interrupt(&attempt, &["history"], call, fault, 2);
                outcomes.push(is_new(&attempt, &old, &new));
            }
        }
        assert!(outcomes.contains(&true) && outcomes.contains(&false), "{outcomes:?}");
    }
}

#[test]
fn a_first_start_can_be_repeated_wherever_it_stops() {
    let new = started();
    let mut stops = 0;
    for call in CALLS {
        for nth in 1.. {
            let attempt = planned();
            if !interrupt(&attempt, &START, call, KILL, nth) {
                break;
            }
            let again = attempt.dojo(&START);
            assert_eq!(attempt.sources(), new.sources(), "{call} {nth}: {again:?}");
            assert_eq!(attempt.read("../.gitignore"), "*\n");
            stops += 1;
        }
    }
    assert!(stops > 10, "{stops}");
}

#[test]
fn a_start_that_cannot_write_its_files_leaves_the_old_attempt() {
    let old = stored::unpack("python");
    let new = started();
    // The limit kills the program, unless the signal is ignored. Then the write fails.
    for (trap, words) in [("", ""), ("trap '' XFSZ;", "nothing was changed")] {
        let attempt = stored::unpack("python");
        let output = Command::new("sh")
            .args(["-c", &format!(r#"{trap} ulimit -f 1; exec "$0" "$@""#), DOJO])
            .args(FRESH)
            .current_dir(attempt.home.path())
            .output()
            .unwrap();
        assert!(!is_new(&attempt, &old, &new));
        assert!(String::from_utf8_lossy(&output.stderr).contains(words), "{output:?}");
    }
}

#[test]
fn a_copy_of_the_cached_build_that_is_cut_short_leaves_nothing_behind() {
    let mut attempt = planned();
    let programs = attempt.programs.insert(attempt.home.path().join("programs")).clone();
    fs::create_dir(&programs).unwrap();
    fs::write(programs.join("cargo"), "#!/bin/sh\necho cargo 1.95.0\n").unwrap();
    Command::new("chmod").arg("+x").arg(programs.join("cargo")).status().unwrap();
    let cached = attempt.cache.join("rust/target");
    fs::create_dir_all(cached.join("debug/.fingerprint")).unwrap();
    fs::write(cached.join("built.txt"), "cached").unwrap();
    let copies = || {
        let mut find = Command::new("find");
        let found = find.args([".", "-name", "built.txt"]).current_dir(attempt.path("")).output();
        String::from_utf8(found.unwrap().stdout).unwrap()
    };

    let start = &START[..3];
    assert!(interrupt(&attempt, start, "utimensat", KILL, 1));
    assert!(copies().starts_with("./.dojo/"), "{}", copies());
    crate::common::run(attempt.command(start).env("PATH", programs), b"");
    assert_eq!(copies(), "./target/built.txt\n");
}
