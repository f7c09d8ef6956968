use serde_json::json;

use crate::{Run, bingo, piped, run_with};

fn from_file(calls: &str) -> Run {
    piped("check us75-plain.txt --calls-file - --format json", calls)
}

#[test]
fn both_samples_hold_the_same_calls() {
    let calls = |file| {
        bingo(&format!("check us75-plain.txt --calls-file {file} --format json")).json()["calls"]
            .clone()
    };
    assert_eq!(calls("calls-typed.txt"), calls("calls-plain.txt"));
    assert_eq!(calls("calls-plain.txt").as_array().unwrap().len(), 50);
}

#[test]
fn calls_may_be_written_in_many_ways() {
    for text in [
        "7 22 41",
        "7-22-41",
        "07;22.0;\"41\";;",
        "B 7, i-22, N - 41.",
        "Calls: 7 22 41",
        "Friday night\n\nnumber\n7\n22\n41\n",
        "1. B7\n2. I22\n3) N41",
        "1,7\n2,22\n3,41",
        "call,letter,number,time\n1,B,7,19:01\n2,I,22,19:02\n3,N,41,19:02",
        "call,ball\n1,7\n2,22\n3,41",
        "[7, \"I22\", 41]",
        "{\"game\": 1, \"calls\": [{\"number\": 7}, {\"number\": 22}, {\"number\": 41}]}",
    ] {
        assert_eq!(from_file(text).json()["calls"], json!([7, 22, 41]), "{text}");
    }
    assert_eq!(from_file("").notes("has no calls").json()["calls"], json!([]));
    from_file("Game 3\n7").notes("line 1 holds no calls, and was skipped");
}

#[test]
fn every_bad_call_is_refused_with_its_place() {
    from_file("7 B22\n76, 7 -3 seven")
        .refuses("line 1, call 2: 22 is not in column B")
        .refuses("line 2, call 3: there is no ball 76; they run from 1 to 75")
        .refuses("line 2, call 4: 7 was call 1 already")
        .refuses("call 5: there is no ball -3")
        .refuses("call 6: \"seven\" is not a number");
    run_with(&["check", "us75-plain.txt", "--calls", "oops 7"], "")
        .refuses("\"oops\" is not a number");
    from_file("7x\n8\n").refuses("\"7x\" is not a number");
    from_file("letter,number\nB,7\nB,22").refuses("22 is not in column B");
    bingo("check uk90-flat.json --calls B7").refuses("no letters");
}

#[test]
fn a_table_that_shows_no_one_order_is_refused() {
    from_file("B,I,N,G,O\n7,22,41,50,70\n8,23,42,51,71").refuses("which column");
    from_file("first,second\n7,22\n41,50").refuses("which column");
}
