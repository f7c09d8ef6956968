//! From a driver's answer to a verdict.

use std::collections::HashSet;

use kata_harness::{
    Check, Driver, DriverFailure, Exchange, InProcess, Outcome, Scenario, Verdict, require, seeds,
};
use kata_testing::damaged;
use proptest::prelude::ProptestConfig;
use proptest::test_runner::RngSeed;
use serde_json::json;

struct Canned(Exchange);

impl Driver for Canned {
    fn ask(&mut self, _: &[String]) -> Exchange {
        self.0.clone()
    }

    fn missed(&mut self, _: Verdict) -> String {
        "one\ntwo\n".to_owned()
    }
}

fn says(answer: &str) -> Canned {
    let mut exchange = Exchange::default();
    exchange.answers.push(answer.to_owned());
    Canned(exchange)
}

fn wants_five() -> Scenario {
    let check = Check::new("a hand", "5", &json!({"op": "count"}), |answer| {
        let counts: Vec<i32> = answer.field("counts")?;
        require(counts == [5], || format!("{counts:?}"))
    });
    Scenario::new("a hand has five fingers", [check])
}

fn judge(answer: &str) -> Outcome {
    wants_five().run(&mut says(answer))
}

#[test]
fn a_right_answer_passes_however_it_is_spelt() {
    for answer in [
        r#"{"ok":{"counts":[5]}}"#,
        r#" { "ok" : { "counts" : [ 5.0 ] } } "#,
        r#"{"ok":{"counts":[5],"later":"junk"},"took":3}"#,
        r#"{"ok":{"counts":[5]},"error":null,"todo":false}"#,
    ] {
        let outcome = judge(answer);
        assert_eq!((outcome.verdict, outcome.evidence), (Verdict::Pass, None), "{answer}");
    }
}

#[test]
fn todo_and_a_missing_field_are_not_yet() {
    assert_eq!(judge(r#"{"todo":true}"#).verdict, Verdict::NotYet);
    let outcome = judge(r#"{"ok":{}}"#);
    assert_eq!(outcome.verdict, Verdict::NotYet);
    assert_eq!(outcome.evidence.unwrap().actual, r#"the answer has no "counts" yet"#);
}

#[test]
fn anything_else_fails_and_says_why() {
    for (answer, why) in [
        (r#"{"ok":{"counts":[4]}}"#, "[4]"),
        (r#"{"ok":{"counts":[5.5]}}"#, "wrong shape"),
        (r#"{"ok":{"counts":["5"]}}"#, "wrong shape"),
        (r#"{"ok":{"counts":null}}"#, "wrong shape"),
        (r#"{"error":"thumbs"}"#, r#"the error "thumbs""#),
        (r#"{"ok":{"counts":[5]},"error":"x"}"#, "an answer is one of"),
        (r#"{"ok":5}"#, "an answer is one of"),
        (r#"[{"counts":[5]},null,null]"#, "an answer is one of"),
        (r#"{"todo":false}"#, "an answer is one of"),
        ("", "an answer is one of"),
        ("{'ok': {}}", "not JSON"),
        (r#"{"ok":{"counts":[5]}} and more"#, "not JSON"),
    ] {
        let outcome = judge(answer);
        assert_eq!(outcome.verdict, Verdict::Fail, "{answer}");
        assert!(outcome.evidence.unwrap().actual.contains(why), "{answer}");
    }
}

#[test]
fn a_long_or_deep_answer_fails_with_a_short_excerpt() {
    for counts in
        [format!("\"{}\"", "é".repeat(100_000)), "[".repeat(100_000) + &"]".repeat(100_000)]
    {
        let outcome = judge(&format!(r#"{{"ok":{{"counts":{counts}}}}}"#));
        assert_eq!(outcome.verdict, Verdict::Fail);
        assert!(outcome.evidence.unwrap().actual.chars().count() < 500);
    }
}

#[test]
fn a_refusal_needs_its_own_code() {
    let scenario = Scenario::new("no", [Check::refusal("six fingers", &json!({}), &"too-many")]);
    let answers =
        [r#"{"error":"too-many"}"#, r#"{"error":"other"}"#, r#"{"ok":{}}"#, r#"{"todo":true}"#];
    let verdicts = answers.map(|answer| scenario.run(&mut says(answer)).verdict);
    assert_eq!(verdicts, [Verdict::Pass, Verdict::Fail, Verdict::Fail, Verdict::NotYet]);
}

#[test]
fn a_breakdown_shows_the_request_that_got_no_answer() {
    let scenario =
        Scenario::new("three", [Check::of_many("given", "expected", [1, 2, 3], |_| Ok(()))]);
    let mut driver = says("{}");
    driver.0.failure = Some(DriverFailure::Timeout("too slow".to_owned()));
    let outcome = scenario.run(&mut driver);
    assert_eq!(outcome.verdict, Verdict::Timeout);
    assert_eq!(
        outcome.evidence.unwrap().to_string(),
        "given     given\nexpected  expected\nactual    too slow\nprinted   one\n          two\nrequest   2\n"
    );
}

#[test]
fn a_panic_or_a_missing_answer_is_a_crash() {
    assert_eq!(wants_five().run(&mut InProcess::new(|_| panic!("oops"))).verdict, Verdict::Crash);
    assert_eq!(wants_five().run(&mut Canned(Exchange::default())).verdict, Verdict::Crash);
}

#[test]
fn seeds_differ_and_fit_a_signed_word() {
    let seeds: HashSet<u32> = seeds().take(100_000).collect();
    assert_eq!(seeds.len(), 100_000);
    assert!(seeds.iter().all(|&seed| i32::try_from(seed).is_ok()));
}

proptest::proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_answer_passes_only_if_it_is_still_right(answer in damaged(r#"{"ok": {"counts": [5], "other": 1}}"#)) {
        let read = serde_json::from_str::<serde_json::Value>(&answer).unwrap_or_default();
        assert_eq!(wants_five().run(&mut says(&answer)).verdict == Verdict::Pass, read["ok"]["counts"] == json!([5]), "{answer}");
    }
}
