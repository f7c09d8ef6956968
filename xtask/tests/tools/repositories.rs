//! What git does to attempts.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::common::attempt::{Attempt, sources_in};
use crate::common::{run, stored};

#[track_caller]
fn git(folder: &Path, args: &str) -> String {
    let mut git = Command::new("git");
    git.args(["-c", "user.name=Ada", "-c", "user.email=ada@example.com"]).args(args.split(' '));
    // The tests may be run by a git hook, whose variables name the real repository.
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("GIT_")) {
        git.env_remove(name);
    }
    git.env("GIT_CONFIG_GLOBAL", folder.join("no such file"));
    let output = git.current_dir(folder).output().unwrap();
    assert!(output.status.success(), "git {args}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// Makes the folder around the attempts a repository that ignores these paths.
fn check_out(attempt: &Attempt, ignored: &str) {
    let home = attempt.home.path();
    git(home, "init");
    fs::write(home.join(".gitignore"), ignored).unwrap();
    git(home, "add .gitignore");
    git(home, "commit --message=Start");
}

fn planned_in_a_checkout() -> Attempt {
    let attempt = Attempt::planned(bingo_suite::kata(), "other");
    check_out(&attempt, "attempts/\n/scratch/\n");
    attempt
}

#[test]
fn cleaning_the_checkout_spares_attempts_and_their_archives() {
    let attempt = planned_in_a_checkout();
    for folder in ["attempts/bingo", "deep[1]/attempts/mine"] {
        let path = attempt.home.path().join(folder);
        attempt.once(&["--language=other", "--dir", folder]);
        fs::write(path.join("first.txt"), "archived").unwrap();
        attempt.once(&["--fresh", "--dir", folder]);
        fs::write(path.join("second.txt"), "never run").unwrap();
        let sources = sources_in(&path);

        git(attempt.home.path(), "clean -xfd");
        assert_eq!(sources_in(&path), sources);
        assert!(path.join(".dojo/archive/1/first.txt").exists());
        attempt.dojo(&["restore", folder, "1"]).assert_shows("Restored run 1");
    }
    assert_eq!(git(attempt.home.path(), "status --porcelain"), "");
}

#[test]
fn an_attempt_started_without_git_is_spared_too() {
    let attempt = planned_in_a_checkout();
    let mut start = attempt.command(&["practice", "bingo", "--once", "--language=other"]);
    run(start.env("PATH", ""), b"");
    let sources = attempt.sources();
    git(attempt.home.path(), "clean -xfd");
    assert_eq!((attempt.sources(), attempt.runs().len()), (sources, 1));
    git(&attempt.path(""), "init");
    git(&attempt.path(""), "add .");
    git(&attempt.path(""), "commit --message=Mine");
}

#[test]
fn stored_attempts_are_spared_once_any_of_them_is_practised() {
    let attempt = stored::unpack("python");
    check_out(&attempt, "/attempts/\n");
    let sources = attempt.sources();
    let runs = attempt.runs();
    attempt.dojo(&["practice", "bingo", "--once", "--language=other"]);
    git(attempt.home.path(), "clean -xfd");
    assert_eq!((attempt.sources(), attempt.runs()), (sources, runs));
}

#[test]
fn an_attempt_can_be_committed_and_cleaning_inside_it_spares_the_history() {
    let attempt = stored::unpack("python");
    git(&attempt.path(""), "init");
    attempt.once(&[]);
    let folder = attempt.path("");
    let sources = attempt.sources();
    git(&folder, "add .");
    assert!(!git(&folder, "ls-files").contains(".dojo"));
    git(&folder, "rm -r --cached .");

    git(&folder, "clean -xfd");
    attempt.dojo(&["restore", &attempt.runs().len().to_string()]);
    assert_eq!(attempt.sources(), sources);
    assert!(attempt.path(".dojo/archive/1/dojo.toml").exists());
}

#[test]
fn an_attempt_in_the_learners_own_repository_stays_part_of_it() {
    for (folder, is_committed) in [("mine", false), ("attempts/mine", true)] {
        let attempt = stored::unpack("python");
        let home = attempt.home.path();
        fs::rename(attempt.path(""), home.join(folder)).unwrap();
        check_out(&attempt, "");
        if is_committed {
            git(home, "add .");
        }
        attempt.once(&["--dir", folder]);
        git(home, "add .");
        let tracked = git(home, "ls-files");
        assert!(tracked.contains("mine/driver.py") && !tracked.contains(".dojo"), "{tracked}");
        assert!(!home.join(folder).join(".git").exists());

        git(home, "clean -xfd");
        attempt.dojo(&["restore", folder, "1"]).assert_shows("Restored run 1");
    }
}

#[test]
fn a_git_hooks_variables_do_not_lead_to_another_repository() {
    let attempt = planned_in_a_checkout();
    let elsewhere = attempt.home.path().join("elsewhere.git");
    let mut start = attempt.command(&["practice", "bingo", "--once", "--language=other"]);
    run(start.env("GIT_DIR", &elsewhere).env("GIT_WORK_TREE", attempt.home.path()), b"");
    assert!(!elsewhere.exists());
    git(attempt.home.path(), "clean -xfd");
    assert!(attempt.path("dojo.toml").exists());
}

#[test]
fn a_plain_clean_inside_an_attempt_deletes_nothing() {
    let attempt = planned_in_a_checkout();
    attempt.once(&["--language=other"]);
    let sources = attempt.sources();
    git(&attempt.path(""), "clean -fd");
    assert_eq!(attempt.sources(), sources);
}

#[test]
fn an_ignored_attempt_elsewhere_keeps_its_history_and_says_how_to_get_its_files_back() {
    let attempt = planned_in_a_checkout();
    attempt.once(&["--language=other", "--dir=scratch"]);
    git(attempt.home.path(), "clean -xfd");
    let refusal = attempt.once(&["--dir=scratch"]).stderr;
    assert!(refusal.contains("restore scratch RUN"), "{refusal}");
    attempt.dojo(&["restore", "scratch", "1"]).assert_shows("Restored run 1");
}

#[test]
fn the_learner_can_add_everything_after_a_stash_or_a_clean() {
    let attempt = Attempt::planned(bingo_suite::kata(), "other");
    let home = attempt.home.path();
    check_out(&attempt, "");
    attempt.once(&["--language=other"]);
    attempt.once(&["--language=other", "--dir=mine"]);
    for command in ["stash -u", "add -A", "clean -xfd", "add -A"] {
        git(home, command);
    }
    assert_eq!(git(home, "ls-files"), ".gitignore\n");
    assert!(attempt.path("dojo.toml").exists());
}
