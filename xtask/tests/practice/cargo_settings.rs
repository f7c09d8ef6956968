//! Only an attempt's own cargo settings decide its verdict.

use std::fs;
use std::path::Path;

use crate::common::attempt::Attempt;
use crate::common::run;

const MANIFEST: &str = "[package]\nname = 'attempt'\nedition = '2024'\n[workspace]\n";
const BUILD_SCRIPT: &str = r#"fn main() {
    println!("cargo::rustc-env=LEVEL={}", std::env::var("OPT_LEVEL").unwrap());
}"#;

/// Passes only when it is built as cargo builds by default.
const TESTS: &str = r#"
#[test] #[should_panic] fn overflows() { let _ = std::hint::black_box(255u8) + 1; }
#[test] #[should_panic] fn asserts() { debug_assert!(false) }
#[test] fn is_not_optimized() { assert_eq!(env!("LEVEL"), "0") }
#[test] fn warns() { let unused = 1; }
#[test] fn unwinds() {
    let program = std::process::Command::new(env!("CARGO_BIN_EXE_attempt")).output();
    assert_eq!(program.unwrap().status.code(), Some(101));
}"#;

const COMMANDS: [&str; 2] = ["", "test = 'cargo test'\ndriver = 'cargo --version'"];

fn write(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// It has no dependencies, so it builds quickly and with any `CARGO_HOME`.
fn small_attempt(commands: &str) -> Attempt {
    let attempt = Attempt::planned(bingo_suite::kata(), "none");
    let settings = format!("kata = 'bingo'\nlanguage = 'rust'\ntest_timeout = 600\n{commands}");
    for (file, text) in [
        ("dojo.toml", settings.as_str()),
        ("Cargo.toml", MANIFEST),
        ("build.rs", BUILD_SCRIPT),
        ("src/main.rs", "fn main() { panic!() }"),
        ("tests/rules.rs", TESTS),
    ] {
        write(&attempt.path(file), text);
    }
    attempt
}

/// The verdict on the attempt's tests, for a user with this `config.toml` and these variables.
#[track_caller]
fn assert_verdict(attempt: &Attempt, config: &str, variables: &[(&str, &str)], verdict: &str) {
    let cargo_home = attempt.home.path().join("cargo");
    write(&cargo_home.join("config.toml"), config);
    let mut once = attempt.command(&["practice", "bingo", "--once", "--format=json"]);
    let report =
        run(once.env("CARGO_HOME", cargo_home).envs(variables.iter().copied()), b"").json();
    assert_eq!(report["tests"]["verdict"], verdict, "{config}{variables:?}: {}", report["tests"]);
}

#[test]
fn the_users_variables_change_no_verdict() {
    for attempt in COMMANDS.map(small_attempt) {
        for variable in [
            ("RUSTFLAGS", "-Dwarnings"),
            ("CARGO_ENCODED_RUSTFLAGS", "-Dwarnings"),
            ("CARGO_BUILD_RUSTFLAGS", "-Dwarnings"),
            ("CARGO_BUILD_WARNINGS", "deny"),
            ("CARGO_BUILD_TARGET", "wasm32-unknown-unknown"),
            ("CARGO_PROFILE_DEV_OVERFLOW_CHECKS", "false"),
            ("CARGO_PROFILE_DEV_DEBUG_ASSERTIONS", "false"),
            ("CARGO_PROFILE_DEV_PANIC", "abort"),
            ("CARGO_PROFILE_DEV_OPT_LEVEL", "1"),
            ("CARGO_PROFILE_TEST_OVERFLOW_CHECKS", "false"),
        ] {
            assert_verdict(&attempt, "", &[variable], "pass");
        }
    }
}

#[test]
fn the_users_config_changes_no_verdict() {
    for attempt in COMMANDS.map(small_attempt) {
        write(&attempt.home.path().join("cargo/more.toml"), "profile.dev.overflow-checks = false");
        for config in [
            "build.rustflags = ['-Dwarnings']",
            "target.'cfg(all())'.rustflags = ['-Dwarnings']",
            "build.warnings = 'deny'",
            "build.target = 'wasm32-unknown-unknown'",
            "profile.dev = { debug-assertions = false, panic = 'abort', opt-level = 1 }",
            "profile.test.overflow-checks = false",
            "include = ['more.toml']",
        ] {
            assert_verdict(&attempt, config, &[], "pass");
        }
        let above = attempt.home.path().join(".cargo/config.toml");
        write(&above, "profile.dev.overflow-checks = false");
        assert_verdict(&attempt, "", &[], "pass");
    }
}

#[test]
fn settings_that_no_variable_can_replace_change_no_verdict() {
    let attempt = small_attempt("");
    for config in [
        "build.target = ['wasm32-unknown-unknown', 'wasm32-wasip1']",
        "profile.dev.package.attempt.overflow-checks = false",
    ] {
        assert_verdict(&attempt, config, &[], "pass");
    }
}

#[test]
fn the_attempts_own_settings_count() {
    let attempt = small_attempt("");
    let users = "profile.dev.overflow-checks = true\nbuild.rustflags = ['--cap-lints=allow']";
    for (config, verdict) in [
        ("build.rustflags = '-D warnings'", "does-not-compile"),
        ("target.'cfg(any(unix, windows))'.rustflags = ['-D', 'warnings']", "does-not-compile"),
        ("target.wasm32-unknown-unknown.rustflags = ['-Dwarnings']", "pass"),
        ("profile.dev.overflow-checks = false", "fail"),
    ] {
        write(&attempt.path(".cargo/config.toml"), config);
        assert_verdict(&attempt, users, &[], verdict);
    }
    attempt.write(".cargo/config.toml", "");
    attempt.append("Cargo.toml", "[profile.dev]\noverflow-checks = false");
    assert_verdict(&attempt, users, &[], "fail");
}

#[test]
fn attempts_never_share_a_build() {
    for commands in COMMANDS {
        let shared = tempfile::tempdir().unwrap();
        let path = shared.path().to_str().unwrap();
        let config = format!("[build]\nbuild-dir = '{path}'\ntarget-dir = '{path}'");
        let variables = [("CARGO_BUILD_BUILD_DIR", path), ("CARGO_TARGET_DIR", path)];
        let green = small_attempt(commands);
        let red = small_attempt(commands);
        red.append("tests/rules.rs", "#[test] fn red() { panic!() }");
        for (config, variables) in [(config.as_str(), &[][..]), ("", &variables)] {
            assert_verdict(&green, config, variables, "pass");
            assert_verdict(&red, config, variables, "fail");
            assert_verdict(&green, config, variables, "pass");
        }
        assert_eq!(fs::read_dir(shared.path()).unwrap().count(), 0);
    }
}

#[test]
fn a_cargo_project_with_its_own_commands_is_covered_whatever_its_language_is_called() {
    let attempt = small_attempt(COMMANDS[1]);
    attempt.edit("dojo.toml", "'rust'", "'other'");
    assert_verdict(&attempt, "", &[("RUSTFLAGS", "-Dwarnings")], "pass");
}
