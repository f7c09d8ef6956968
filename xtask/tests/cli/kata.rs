use crate::common::{DOJO, command, dojo, run};

#[test]
fn a_kata_prints_its_steps_and_scenarios_and_a_summary() {
    let run = dojo(&["kata", "bingo"]);
    assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""));
    run.assert_shows("Step 3 of 12: Win with a row (rows)\n  pass     a new card has not won\n");
    let count = run.stdout.matches("\n  pass ").count();
    assert!(run.stdout.ends_with(&format!("\nPASSED  {count} scenarios: {count} pass\n")));
}

#[test]
fn with_no_name_every_kata_runs() {
    let run = dojo(&["kata", "--core", "--format", "json"]);
    assert_eq!(run.code, Some(0));
    assert_eq!(run.distinct("kata"), ["bingo", "jelly-vs-tower", "dice-duel"]);
    assert_eq!(run.distinct("verdict"), ["pass"]);
}

#[test]
fn steps_are_chosen_by_name_or_number() {
    let run = dojo(&["kata", "Bingo", "--step", "caller", "--step", "2", "--format", "json"]);
    assert_eq!(run.distinct("step"), ["range", "caller"]);
    let run = dojo(&["kata", "bingo", "--step", "2-3,first-line", "--format", "json"]);
    assert_eq!(run.distinct("step"), ["range", "rows", "first-line"]);
}

#[test]
fn scenarios_are_chosen_by_name() {
    let run = dojo(&["kata", "--filter", "ROW 4", "--format", "json"]);
    assert_eq!(
        run.each("name"),
        ["row 4 wins when it is full", "row 4 does not win with any one number missing"]
    );
}

#[test]
fn a_filter_that_matches_nothing_is_an_error() {
    dojo(&["kata", "bingo", "--filter", "jelly"]).assert_refused(r#"has "jelly" in its name"#);
    dojo(&["kata", "bingo", "--step", "rows", "--filter", "diagonal"])
        .assert_refused("no scenario");
    dojo(&["kata", "bingo", "--step", "0"]).assert_refused("The steps are: marks, range,");
}

#[test]
fn a_misspelt_name_gets_a_suggestion() {
    dojo(&["kata", "bnigo"]).assert_refused(r#"did you mean "bingo"?"#);
    dojo(&["drive", "tower"]).assert_refused(r#"did you mean "jelly-vs-tower"?"#);
    dojo(&["kata", "bingo", "--step", "colums"]).assert_refused(r#"did you mean "columns"?"#);
    dojo(&["kata", "chess"])
        .assert_refused("there is no kata \"chess\"\nThe katas are: bingo, jelly-vs-tower");
}

#[test]
fn a_driver_that_cannot_start_is_bad_usage() {
    dojo(&["kata", "bingo", "--driver", "no-such-program x"])
        .assert_refused(r#"cannot start "no-such-program""#);
    dojo(&["kata", "bingo", "--driver", " "]).assert_refused("the command is empty");
    dojo(&["kata", "bingo", "--driver", "make && ./x"]).assert_refused("no shell runs the command");
    dojo(&["kata", "--driver", "x"]).assert_refused("<NAME>");
    for timeout in ["0", "NaN", "1e99", "soon"] {
        dojo(&["kata", "bingo", "--driver", "x", "--timeout", timeout])
            .assert_refused("from 0.01 to 86400");
    }
}

#[test]
fn the_reference_passes_as_a_driver() {
    for kata in ["bingo", "jelly-vs-tower", "dice-duel"] {
        let run = dojo(&[
            "kata",
            kata,
            "--driver",
            &format!("\"{DOJO}\" drive {kata}"),
            "--timeout",
            "60",
            "--format",
            "json",
        ]);
        assert_eq!((run.code, run.distinct("verdict")), (Some(0), vec!["pass".to_owned()]));
    }
}

#[test]
fn a_driver_without_the_operations_is_not_yet() {
    let run = dojo(&[
        "kata",
        "bingo",
        "--driver",
        &format!("\"{DOJO}\" drive jelly-vs-tower"),
        "--format",
        "json",
    ]);
    assert_eq!((run.code, run.distinct("verdict")), (Some(1), vec!["not-yet".to_owned()]));
}

#[test]
fn colour_appears_only_where_it_is_wanted() {
    let coloured = |variables: &[(&str, &str)]| {
        run(command(&["kata", "bingo", "--step", "1"]).envs(variables.iter().copied()), b"")
            .stdout
            .contains('\x1b')
    };
    assert!(!coloured(&[]));
    assert!(coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for args in [&["kata"][..], &["kata", "--format", "json"], &["list"], &["brief", "bingo"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(run(command(args).stdout(writer), b"").stderr, "");
    }
}

#[test]
fn a_closed_pipe_does_not_hide_a_negative_verdict() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let driver = format!("\"{DOJO}\" drive jelly-vs-tower");
    assert_eq!(
        run(command(&["kata", "bingo", "--driver", &driver]).stdout(writer), b"").code,
        Some(1)
    );
}
