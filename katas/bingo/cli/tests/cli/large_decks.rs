//! A large deck of the program's own is read in another way than any other file, with the same result.

use std::fs;
use std::path::Path;
use std::process::Command;

use kata_testing::Run;

fn bingo(folder: &Path, args: &[&str], input: &[u8]) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bingo"));
    command.args(args).current_dir(folder);
    Run::of(command, input)
}

/// Standard input always goes to the general reader.
fn assert_read_alike(folder: &Path, file: &str) -> Run {
    let calls: Vec<String> =
        (1..=30).step_by(2).chain([2, 12, 22]).map(|number| number.to_string()).collect();
    let calls = calls.join(" ");
    let bytes = fs::read(folder.join(file)).unwrap();
    assert!(bytes.len() > 1 << 16);
    let [_, text] = ["json", "text"].map(|format| {
        let check = |name, input| {
            bingo(folder, &["check", name, "--calls", &calls, "--format", format], input)
        };
        let [own, general] = [check(file, &[]), check("-", &bytes)];
        assert_eq!((own.code, &own.out), (general.code, &general.out), "{file}");
        assert_eq!(own.err.replace(file, "standard input"), general.err);
        own
    });
    text
}

#[test]
fn every_variant_and_form_reads_alike() {
    let home = tempfile::tempdir().unwrap();
    for variant in bingo::Variant::NAMES {
        for ending in ["csv", "json", "txt"] {
            let file = format!("{variant}.{ending}");
            bingo(
                home.path(),
                &["cards", "--variant", variant, "--count=2400", "--seed=a", "-o", &file],
                &[],
            );
            assert_read_alike(home.path(), &file).says("among 2,400 cards");
        }
    }
}

#[test]
fn a_change_late_in_the_file_gets_the_usual_message() {
    let home = tempfile::tempdir().unwrap();
    let deck = bingo(home.path(), &["cards", "--count=1200", "--seed=a", "--format=csv"], &[]).out;
    let (_, first) = deck.lines().nth(1).unwrap().split_once(',').unwrap();
    let (_, rest) = first.split_once(',').unwrap();
    for (last, words) in [
        (format!("1201,{first}\n"), "has the same numbers as"),
        (format!("1201,99,{rest}\n"), "1 faulty card"),
        (format!("1201,{}", &first[..20]), "line 1202"),
    ] {
        fs::write(home.path().join("deck.csv"), format!("{deck}{last}")).unwrap();
        let run = assert_read_alike(home.path(), "deck.csv");
        assert!(run.err.contains(words), "{}", run.err);
    }
}

#[test]
fn a_card_in_the_first_line_of_json_is_not_passed_over() {
    let home = tempfile::tempdir().unwrap();
    let deal = |options: &[&str]| {
        bingo(home.path(), &[&["cards", "--format=json"], options].concat(), &[])
    };
    let spare = deal(&["--seed=b"]).json()["cards"][0]["grid"].clone();
    let header = format!("\"spare\": [{{\"id\": \"x\", \"grid\": {spare}}}], \"cards\": [");
    let deck = deal(&["--count=1200", "--seed=a"]).out.replacen("\"cards\": [", &header, 1);
    fs::write(home.path().join("deck.json"), deck).unwrap();
    assert_read_alike(home.path(), "deck.json");
}
