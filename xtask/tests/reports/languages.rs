use std::fs;

use kata_console::files;

use crate::common::DOJO;
use crate::common::attempt::Attempt;
use crate::runner;

crate::tests! {
    a_language_of_ones_own_is_kept_in_the_attempt,
    each_mistake_in_a_language_is_named_with_its_line,
    a_tool_that_is_missing_or_too_old_is_named_before_anything_is_made,
    any_name_is_a_language_once_it_has_a_test_command,
    a_mistyped_language_in_the_settings_gets_a_suggestion,
    a_built_in_language_with_both_commands_needs_no_tools_and_brings_no_files,
}

/// An attempt that is not started, beside a language in the folder `mine`.
fn beside_language(more: &str) -> Attempt {
    let attempt = Attempt::planned(dice_duel_suite::kata(), "toy");
    let manifest = format!(
        "\u{feff}name = 'toy'\r\n[files]\r\ntests = 'KataName.t'\r\n\
         [run]\r\ntest = '{}'\r\nreport = 'out.xml'\r\ndriver = '\"{DOJO}\" drive dice-duel'\r\n{more}",
        runner("copy out.xml")
    );
    let write = |path: &str, text: &str| {
        files::write(&attempt.home.path().join("mine").join(path), text).unwrap()
    };
    write("language.toml", &manifest);
    write("starter/KataName.t", "use kata_name");
    write("starter/next.txt", "<testsuite><testcase name='a'/></testsuite>");
    attempt
}

fn a_language_of_ones_own_is_kept_in_the_attempt() {
    let attempt = beside_language("");
    assert_eq!(attempt.once(&["--language", "./mine"]).code, Some(0));
    assert_eq!(attempt.read("DiceDuel.t"), "use dice_duel");

    attempt.write(".language/starter/KataName.t", "edited");
    let told = attempt.once(&["--language", "./mine"]).stderr;
    let kept = told.split_whitespace().last().unwrap().trim_end_matches('.');
    assert_eq!(attempt.read(&format!("{kept}/starter/KataName.t")), "edited");

    fs::remove_dir_all(attempt.home.path().join("mine")).unwrap();
    assert_eq!(attempt.once(&[]).code, Some(0));
    attempt.write("DiceDuel.t", "changed");
    assert_eq!(attempt.once(&["--fresh"]).code, Some(0));
    assert_eq!(attempt.read("DiceDuel.t"), "use dice_duel");
}

fn each_mistake_in_a_language_is_named_with_its_line() {
    let attempt = beside_language("remove = ['../all']\nbuild_test = 'make'\ncheck = 'a && b'");
    let run = attempt.once(&["--language", "./mine"]);
    run.assert_refused("line 8: \"../all\" must be one word");
    run.assert_refused("line 9: there is no key \"build_test\"; did you mean \"build_tests\"?");
    run.assert_refused("line 10: no shell runs the command");
    attempt.once(&["--language", "./theirs"]).assert_refused("language.toml");
    assert!(!attempt.path("").exists());
}

fn a_tool_that_is_missing_or_too_old_is_named_before_anything_is_made() {
    for (tool, words) in [
        ("program = 'no-such-tool'".to_owned(), "install Toy 999 or later: cannot start"),
        (format!("program = '{DOJO}'"), "is version 0."),
    ] {
        let attempt =
            beside_language(&format!("[[tool]]\n{tool}\nat_least = 999\ninstall = 'Toy'"));
        attempt.once(&["--language", "mine"]).assert_refused(words);
        assert!(!attempt.path("").exists());
        assert_eq!(
            attempt.dojo(&["doctor", "--language", "mine"]).assert_shows(words).code,
            Some(1)
        );
    }
}

fn any_name_is_a_language_once_it_has_a_test_command() {
    let attempt = Attempt::planned(bingo_suite::kata(), "other");
    let run = attempt.once(&["--language=C/C++", "--test-command", &runner("print \"1 passed\"")]);
    assert_eq!(run.json()["tests"]["verdict"], "pass");
    assert_eq!(run.distinct("verdict"), ["not-yet"]);
}

fn a_mistyped_language_in_the_settings_gets_a_suggestion() {
    let attempt = Attempt::planned(bingo_suite::kata(), "other");
    attempt.once(&["--language=other"]);
    attempt.edit("dojo.toml", "\"other\"", "\"pyhton\"");
    attempt.once(&[]).assert_refused("did you mean \"python\"?");
}

fn a_built_in_language_with_both_commands_needs_no_tools_and_brings_no_files() {
    let attempt = Attempt::planned(bingo_suite::kata(), "go");
    let test = runner("print \"1 passed\"");
    let driver = format!("\"{DOJO}\" drive bingo");
    let flags = ["--language=go", "--test-command", &test, "--driver-command", &driver];
    let mut once = attempt.command(&[&["practice", "bingo", "--once"], &flags[..]].concat());
    assert_eq!(crate::common::run(once.env("PATH", ""), b"").code, Some(0));
    assert!(attempt.path("DRIVER.md").exists() && !attempt.path("go.mod").exists());
}
