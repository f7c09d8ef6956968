//! Judging an answer against an example.

use kata_harness::{Data, Driver, Example, Exchange, Scenario, Tolerance, Verdict};

struct Saying<'a>(&'a str);

impl Driver for Saying<'_> {
    fn ask(&mut self, _: &[String]) -> Exchange {
        let mut exchange = Exchange::default();
        exchange.answers = vec![self.0.to_owned()];
        exchange
    }
}

fn judge(expected: Option<&str>, tolerance: Tolerance, answer: &str) -> (Verdict, String) {
    let example = Example {
        name: String::new(),
        op: "op".to_owned(),
        input: Data::Null,
        expected: expected.map(|json| Data::parse(json).unwrap()),
        tolerance,
    };
    let outcome = Scenario::new("", [example.into_check()]).run(&mut Saying(answer));
    (outcome.verdict, outcome.evidence.map(|evidence| evidence.actual).unwrap_or_default())
}

fn passes(expected: &str, tolerance: Tolerance, actual: &str) -> bool {
    judge(Some(expected), tolerance, &format!(r#"{{"ok":{actual}}}"#)).0 == Verdict::Pass
}

const EXACT: Tolerance = Tolerance::Within(0.0);

#[test]
fn the_same_value_may_be_written_in_any_way() {
    for (expected, actual) in [
        ("2", "2.0"),
        ("200", "2e2"),
        ("0", "-0.0"),
        ("null", "null"),
        ("0.3", "0.30000000000000004"),
        ("16.0", "15.999999999999998"),
        (r#"{"a":1,"b":"é"}"#, r#"{ "b": "\u00e9", "a": 1 }"#),
        ("18446744073709551615", "1.8446744073709551615e19"),
    ] {
        assert!(passes(expected, EXACT, actual), "{expected} {actual}");
    }
}

#[test]
fn another_value_fails() {
    for (expected, actual) in [
        ("2", "\"2\""),
        ("1", "true"),
        ("0", "false"),
        ("null", "0"),
        ("[]", "null"),
        ("{}", "[]"),
        ("[1,2]", "[2,1]"),
        ("2", "-2"),
        ("20", "2"),
        ("0.5", "0.5001"),
        ("2", "1e999"),
        ("0.5", "1e999"),
        ("18446744073709551615", "18446744073709551614"),
        ("186709961001538790100634132976990", "186709961001538790100634132976991"),
    ] {
        assert!(!passes(expected, EXACT, actual), "{expected} {actual}");
    }
}

#[test]
fn a_fraction_may_be_off_by_the_tolerance() {
    assert!(passes("31.69", Tolerance::Rounding, "31.68808781402895"));
    assert!(!passes("31.69", Tolerance::Rounding, "31.68"));
    assert!(!passes("0.5", Tolerance::Rounding, "0.52"));
    assert!(passes("0.5", Tolerance::Within(0.1), "0.59"));
    assert!(!passes("0.5", Tolerance::Within(0.1), "0.61"));
    assert!(passes("100", Tolerance::Within(5.0), "101"));
}

#[test]
fn any_error_passes_where_one_is_expected_and_nowhere_else() {
    assert_eq!(judge(None, EXACT, r#"{"error":"anything"}"#).0, Verdict::Pass);
    assert_eq!(judge(None, EXACT, r#"{"ok":{"error":"anything"}}"#).0, Verdict::Fail);
    assert_eq!(judge(None, EXACT, r#"{"exception":"TypeError"}"#).0, Verdict::Fail);
    assert_eq!(judge(None, EXACT, r#"{"todo":true}"#).0, Verdict::NotYet);
    assert_eq!(judge(Some("null"), EXACT, r#"{"error":"no"}"#).0, Verdict::Fail);
    assert_eq!(judge(Some("null"), EXACT, "{}").0, Verdict::Fail);
}

#[test]
fn a_failure_says_where_the_values_differ() {
    for (expected, actual, words) in [
        (r#"[1,{"a":2}]"#, r#"[1,{"a":3}]"#, r#"at [1]["a"], expected 2 but got 3"#),
        (r#""Fizz""#, r#""Fiz z""#, r#"from character 4, expected "z" but got " z""#),
        ("[1,2]", "[2,1]", "in another order"),
        ("[1,2]", "[1]", "expected a list of 2 but got one of 1"),
        (r#"{"a":1}"#, r#"{"a":1,"b":2}"#, r#"the key "b" is not expected"#),
        (r#"{"a":1}"#, "{}", r#"the key "a" is missing"#),
    ] {
        let (_, said) = judge(Some(expected), EXACT, &format!(r#"{{"ok":{actual}}}"#));
        assert!(said.contains(words), "{said}");
    }
}
