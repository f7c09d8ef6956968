//! Reading a kata's folder.

use crate::common::home::Home;

pub const DOUBLE: &str = r#"name = "double"

[[step]]
name = "small"
rule = "Double the number."

[[step.example]]
name = "two gives four"
op = "double"
input = { number = 2 }
expected = 4

[[step]]
name = "negative"

[[step.example]]
op = "double"
input = { number = -1 }
error = true
"#;

fn with_kata(text: &str) -> Home {
    Home::with(&[("k/kata.toml", text)])
}

#[test]
fn a_new_kata_has_no_mistake_and_is_never_written_over() {
    let home = Home::with(&[]);
    home.dojo("new-kata hello").assert_shows("check-kata ./hello");
    home.dojo("check-kata hello").assert_shows("hello has 2 steps and 4 examples, and no mistake");
    home.dojo("new-kata hello").assert_refused("hello is not empty");
}

#[test]
fn a_path_does_wherever_a_name_does() {
    let home = with_kata(DOUBLE);
    for path in ["k", "./k/", "k/kata.toml"] {
        home.dojo(&format!("brief {path}")).assert_shows("Double the number.");
        let steps = &home.dojo(&format!("list {path} --format=json")).json()["katas"][0]["steps"];
        assert_eq!(steps[1]["name"], "negative");
    }
    home.dojo("kata k").assert_refused("--driver");
    home.dojo("drive k").assert_refused("reference");
    home.dojo("list ./missing").assert_refused("is not a folder with kata.toml");
}

#[test]
fn every_mistake_is_listed_with_its_line() {
    for (from, to, line, words) in [
        ("rule =", "rul =", 5, "rule"),
        ("\"small\"", "\"negative\"", 14, "an earlier step has this name"),
        ("expected = 4", "", 7, "either `expected` or `error = true`"),
        ("expected = 4", "expected = 4\nerror = true", 7, "either"),
        ("expected = 4", "expected = 2026-01-01", 11, "in quotes"),
        ("expected = 4", "expected = nan", 11, "finite"),
        ("expected = 4", "expected_json = 'nul'", 11, "not JSON"),
        ("expected = 4", "expected = null", 11, "expected_json"),
        ("number = -1", "number = 2", 16, "same input"),
        ("op = \"double\"\ninput = { number = 2", "input = { number = 2", 7, "op is missing"),
        ("op = \"double\"", "op = \"a\\\"b\"", 9, "one word"),
        ("name = \"double\"", "name = \"../up\"", 1, "letters"),
        ("rule =", "bonus = true\nrule =", 3, "bonus"),
    ] {
        let run = with_kata(&DOUBLE.replacen(from, to, 1)).dojo("check-kata k");
        run.assert_refused(&format!("line {line}"));
        run.assert_refused(words);
    }
    let two = DOUBLE.replace("rule =", "rul =").replace("error = true", "");
    let run = with_kata(&two).dojo("check-kata k");
    run.assert_refused("line 5");
    run.assert_refused("line 16");
    with_kata("name = 'a'").dojo("check-kata k").assert_refused("[[step]]");
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let clean = DOUBLE
        .replace("\"Double the number.\"", "\"\"\"\nDouble\nit.\"\"\"")
        .replace("number = 2 }", "text = '''a\nb''' }");
    let brief = |bytes: &[u8]| {
        let home = Home::with(&[]);
        home.write("k/kata.toml", bytes);
        home.dojo("brief k").assert_shows(r#"{"text":"a\nb"}"#).stdout.clone()
    };
    let saved = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let wide: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!([brief(saved.as_bytes()), brief(&wide)], [0; 2].map(|_| brief(clean.as_bytes())));
}

#[test]
fn its_text_cannot_command_the_terminal() {
    let home = with_kata(&DOUBLE.replace("Double the", r"\u001b]0;x\u0007\u009b"));
    home.write("k/brief.md", "\x1b[2J");
    let run = home.dojo("brief k");
    assert!(!run.assert_shows("number.").stdout.contains(['\x1b', '\x07', '\u{9b}']));
}

#[test]
fn a_kata_past_a_limit_is_refused() {
    let many = format!("{DOUBLE}{}", "[[step.example]]\n".repeat(100_000));
    with_kata(&many).dojo("list k").assert_refused("100,000 examples");
    let home = with_kata(DOUBLE);
    home.write("k/start/python/big.py", vec![b'#'; 16 << 20]);
    home.dojo("list k").assert_refused("16 MiB");
    let deep = format!("expected_json = '{}{}'", "[".repeat(500), "]".repeat(500));
    with_kata(&DOUBLE.replace("expected = 4", &deep)).dojo("list k").assert_refused("line 11");
}

#[cfg(unix)]
#[test]
fn a_link_brings_in_no_file_from_outside() {
    for link in ["k/brief.md", "k/start"] {
        let home = Home::with(&[("k/kata.toml", DOUBLE), ("secret/python/a.py", "")]);
        std::os::unix::fs::symlink(home.path("secret"), home.path(link)).unwrap();
        home.dojo("brief k").assert_refused("is a link");
    }
}

#[test]
fn likely_slips_get_a_warning() {
    let run = with_kata(&DOUBLE.replace("number = -1", "nubmer = -1")).dojo("check-kata k");
    assert!(run.stderr.contains(r#"has the keys ["nubmer"]"#), "{run:?}");
    let run = Home::with(&[("bowling/kata.toml", DOUBLE)]).dojo("brief bowling");
    assert!(run.stderr.contains("write ./bowling"), "{run:?}");
    Home::with(&[("k/kata.toml.txt", DOUBLE)]).dojo("check-kata k").assert_refused("rename");
}
