use std::process::Command;

use crate::common::attempt::Attempt;
use crate::common::{run, stored};

#[test]
fn every_kata_can_be_played_in_python_on_the_hints() {
    Attempt::planned(bingo_suite::kata(), "python").walk();
    Attempt::planned(jelly_vs_tower_suite::kata(), "python").walk();
    Attempt::planned(dice_duel_suite::kata(), "python").walk();
}

#[test]
fn every_kata_can_be_played_in_typescript_on_the_hints() {
    Attempt::planned(bingo_suite::kata(), "typescript").walk();
    Attempt::planned(jelly_vs_tower_suite::kata(), "typescript").walk();
    Attempt::planned(dice_duel_suite::kata(), "typescript").walk();
}

#[test]
fn every_python_solution_passes_its_own_tests_and_every_step() {
    Attempt::solved(bingo_suite::kata(), "python").assert_finished();
    Attempt::solved(jelly_vs_tower_suite::kata(), "python").assert_finished();
    Attempt::solved(dice_duel_suite::kata(), "python").assert_finished();
}

#[test]
fn every_typescript_solution_passes_its_own_tests_and_every_step() {
    Attempt::solved(bingo_suite::kata(), "typescript").assert_finished();
    Attempt::solved(jelly_vs_tower_suite::kata(), "typescript").assert_finished();
    Attempt::solved(dice_duel_suite::kata(), "typescript").assert_finished();
}

#[test]
fn a_driver_that_cannot_load_does_not_hide_the_tests() {
    for language in ["python", "typescript"] {
        let attempt = Attempt::started(bingo_suite::kata(), language);
        attempt.do_step(0);
        attempt.append(&attempt.files()[2], "1 +)");
        let screen = attempt.live(&[]).verdict();
        assert!(
            screen.contains("GREEN  1 test passed\nSteps       DRIVER DOES NOT COMPILE"),
            "{screen}"
        );
    }
}

#[test]
fn the_usual_test_command_works_in_an_attempt() {
    let (python, npm) = if cfg!(windows) { ("python", "npm.cmd") } else { ("python3", "npm") };
    for (language, program, args, words) in [
        ("python", python, &["-m", "unittest"][..], "Ran 1 test"),
        ("typescript", npm, &["test"], "pass 1"),
    ] {
        let attempt = Attempt::started(bingo_suite::kata(), language);
        attempt.do_step(0);
        let output =
            Command::new(program).args(args).current_dir(attempt.path("")).output().unwrap();
        let text = [output.stdout, output.stderr].concat();
        assert!(output.status.success() && String::from_utf8_lossy(&text).contains(words));
    }
}

#[test]
fn after_the_doctor_everything_works_offline() {
    let cache = tempfile::tempdir().unwrap();
    let doctor = run(
        crate::common::command(&["doctor", "--language=rust,python,typescript,java,go"])
            .env("DOJO_CACHE", cache.path()),
        b"",
    );
    assert_eq!(
        (doctor.code, doctor.stdout.matches("ready    ").count()),
        (Some(0), 6),
        "{doctor:?}"
    );

    for language in ["rust", "python", "typescript"] {
        let mut attempt = Attempt::planned(jelly_vs_tower_suite::kata(), language);
        attempt.cache = cache.path().to_owned();
        let offline = |args: &[&str]| {
            let mut command = attempt.command(args);
            run(
                command
                    .env("npm_config_offline", "true")
                    .env("npm_config_cache", cache.path().join("empty")),
                b"",
            )
        };
        offline(&["practice", "jelly-vs-tower", "--once", "--language", language])
            .assert_shows("NO TESTS");
        (0..jelly_vs_tower_suite::kata().steps().len()).for_each(|step| attempt.do_step(step));
        assert_eq!(offline(&["practice", "jelly-vs-tower", "--once"]).code, Some(0));
    }
}

#[test]
fn the_doctor_names_a_missing_tool() {
    let mut doctor = crate::common::command(&["doctor", "--language=python"]);
    let run = run(doctor.env("PATH", ""), b"");
    assert_eq!(run.assert_shows("problem  python      install Python").code, Some(1));
}

#[test]
fn a_library_that_cannot_load_does_not_compile_even_while_nothing_uses_it() {
    for language in ["python", "typescript"] {
        let attempt = Attempt::started(bingo_suite::kata(), language);
        attempt.append(&attempt.files()[0], "1 +)");
        assert_eq!(attempt.own_tests().0, "does-not-compile");
    }
}

#[test]
fn stored_python_and_typescript_attempts_resume() {
    stored::assert_resumes("python");
    stored::assert_resumes("typescript");
}
