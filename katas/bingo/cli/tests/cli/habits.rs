//! What every program promises.

use std::fs;
use std::io::Read;

use crate::{bingo, command, run_with};

#[test]
fn a_run_without_a_seed_reports_one_that_repeats_it() {
    for line in ["cards", "play", "simulate --games 50", "odds --variant uk90 --cards 6 --games 50"]
    {
        let first = bingo(line);
        let seed = first.err.split("--seed ").nth(1).unwrap().trim();
        assert_eq!(bingo(&format!("{line} --seed {seed}")).text(), first.text());
        assert_ne!(bingo(line).out, first.out);
    }
}

#[test]
fn a_file_is_replaced_only_with_force() {
    let folder = tempfile::tempdir().unwrap();
    for (args, name, start) in
        [(["cards", "--output"], "a.csv", "id,"), (["odds", "--svg"], "a.svg", "<svg")]
    {
        let path = folder.path().join(name);
        fs::write(&path, "mine").unwrap();
        run_with(&[args[0], args[1], path.to_str().unwrap()], "").refuses("--force");
        assert_eq!(fs::read_to_string(&path).unwrap(), "mine");
        run_with(&[args[0], args[1], path.to_str().unwrap(), "--force"], "").text();
        assert!(fs::read_to_string(&path).unwrap().starts_with(start));
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for format in ["text", "json", "csv"] {
        let mut child = command(&["cards", "--count", "50000", "--seed", "a", "--format", format])
            .spawn()
            .unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn a_pipe_gets_no_colour_and_no_progress() {
    for line in [
        "check us75-plain.txt --calls-file calls-plain.txt",
        "play --seed a",
        "simulate --seed a --games 99",
    ] {
        let run = bingo(line);
        assert!(!run.text().contains('\x1b') && run.err.is_empty(), "{run:?}");
    }
}

#[test]
fn each_shell_can_complete_commands() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        bingo(&format!("completions {shell}")).says("simulate");
    }
    bingo("completions bash").says("us75 uk90 80 30").says("four-corners");
}

#[test]
fn a_name_that_promises_another_kind_of_file_is_refused() {
    bingo("odds --svg chart.png").refuses("end its name in .svg");
    bingo("game print night-v1.db -o books.txt").refuses("end its name in .pdf");
    bingo("game new cards.csv --from cards.csv --force").refuses("end its name in .db");
    bingo("verify night-v1.db").refuses("is a night");
}
