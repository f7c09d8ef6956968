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
        "3. 41\n2. 22\n1. 7",
        "3\t41\n2\t22\n1\t7",
        "number,order\n41,3\n7,1\n22,2",
        "call,number\n2,22\n1,7\n3,41",
        "19:05 B7\n19:06:10 I22\n[19:07] 41",
        r#"[{"ball": 22, "order": 2}, {"ball": 7, "order": 1}, {"ball": 41, "order": 3}]"#,
        "[7, \"I22\", 41]",
        "{\"game\": 1, \"calls\": [{\"number\": 7}, {\"number\": 22}, {\"number\": 41}]}",
    ] {
        assert_eq!(from_file(text).json()["calls"], json!([7, 22, 41]), "{text}");
    }
    assert_eq!(from_file("").notes("has no calls").json()["calls"], json!([]));
    from_file("Game 3\n7").notes("line 1 has text that was not taken for calls: Game 3");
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

#[test]
fn broken_numbering_never_becomes_balls() {
    for text in [
        "1. 7\n2. 22\n4. 41",
        "1) 7\n2) 22\n4) 41",
        "1\t7\n2\t22\n4\t41",
        "call,ball\n1,7\n2,22\n4,41",
    ] {
        from_file(text).refuses("is call 4 where call 3 should be");
    }
    from_file("1. 7\n22").refuses("line 2 is not");
}

#[test]
fn only_the_calls_of_one_game_are_taken() {
    from_file("game,ball\n1,7\n1,22\n2,41").refuses("line 4 starts another game");
    from_file(r#"[{"number": 7, "called": false}, {"number": 8, "called": true}]"#)
        .refuses("was not called");
}

#[test]
fn numbers_that_are_passed_over_are_reported() {
    from_file("Game 1 B7 I22: 41 3 9").refuses("line 1 has the call B7 in a title");
    from_file("First came N41\n3 9").refuses("line 1 has the call N41 in a title");
    from_file("First call 7\n3 9").refuses("line 1 has the call 7 in a title");
    from_file("Game 1: 41 3 9").notes("not taken for calls: Game 1");
    from_file("# 7 22\n41").notes("not taken for calls: 7 22");
    from_file("Two little ducks 22\nLegs 11").refuses("line 1 is not a list of calls");
}

#[test]
fn pairs_that_may_be_numbered_calls_are_refused_only_if_the_winner_depends_on_it() {
    let folder = tempfile::tempdir().unwrap();
    let cards = folder.path().join("cards.txt");
    std::fs::write(&cards, "Ann,1,11,21,2,12,22,3,13,23\nBo,7,14,24,8,15,25,9,16,26").unwrap();
    let check = |options: &[&str], calls: &str| {
        let start = ["check", cards.to_str().unwrap(), "--pattern", "line", "--format", "json"];
        run_with(&[&start, &["--calls-file", "-"][..], options].concat(), calls)
    };
    for calls in ["1 7\n2 14\n3 30\n4 24", "7 1\n14 2\n30 3\n24 4"] {
        check(&[], calls).refuses("--numbered-calls yes").refuses("--numbered-calls no");
        assert_eq!(check(&["--numbered-calls", "yes"], calls).json()["winners"], json!(["Bo"]));
        assert_eq!(check(&["--numbered-calls", "no"], calls).json()["winners"], json!(["Ann"]));
    }
    // In the first Bo wins either way. In the second, 2 cannot be called twice.
    for calls in ["7 1\n14 2\n24 3", "1 7\n2 14\n3 2\n4 24"] {
        let run = check(&[], calls);
        assert_eq!((&run.json()["winners"], &*run.err), (&json!(["Bo"]), ""));
    }
    check(&[], "5 20\n6 30\n7 14").refuses("--numbered-calls no");
    check(&["--numbered-calls", "yes"], "1 7\n2 14 24").refuses("line 2");
}

#[test]
fn a_column_that_counts_the_calls_sets_their_order_whatever_its_name() {
    for text in [
        "#,ball\n3,41\n2,22\n1,7",
        "number,call\n3,N41\n2,I22\n1,B7",
        r#"[{"id": 2, "ball": 22}, {"id": 3, "ball": 41}, {"id": 1, "ball": 7}]"#,
    ] {
        assert_eq!(from_file(text).json()["calls"], json!([7, 22, 41]), "{text}");
    }
    assert_eq!(from_file("ball,order\n1,2\n2,3\n3,1").json()["calls"], json!([3, 1, 2]));
}

#[test]
fn a_log_whose_times_go_back_is_refused() {
    for text in [
        "time,ball\n19:07,41\n19:06,22\n19:05,7",
        "Friday\n19:07:30 N41\n19:07:05 I22",
        "ball,created_at\n41,2025-03-01T19:07:00\n22,2025-03-01T19:06:00",
    ] {
        from_file(text).refuses("line 3 has an earlier time");
    }
    for text in ["23:59 7\n00:00 22\n00:00 41", "time,ball\n12:59,7\n1:00,22\n1:01,41"] {
        assert_eq!(from_file(text).json()["calls"], json!([7, 22, 41]), "{text}");
    }
}

#[test]
fn bad_calls_past_a_hundred_are_counted() {
    let run = from_file(&"99\n".repeat(1_300));
    assert_eq!(run.refuses("and 1,200 more").err.lines().count(), 102);
}

#[test]
fn a_log_is_refused_if_it_runs_backwards_or_lists_a_ball_with_no_place() {
    from_file("number,order\n11,\n12,2\n19,1").refuses("line 2 has no place in the order");
    from_file("time,ball\n1798000090,7\n1798000060,22\n1798000030,41").refuses("\"time\" falls");
    from_file("id,ball\n90,7\n85,22\n71,41").refuses("\"id\" falls");
    from_file("when,ball\n20:03,7\n20:02,22\n20:01,41").refuses("\"when\" falls");
    from_file("ball,Zug\n7,3\n22,2\n41,1").refuses("\"Zug\" may give the calls another order");
    assert_eq!(from_file("ball,left\n7,2\n22,1\n41,0").json()["calls"], json!([7, 22, 41]));
    from_file("Newest first\n7 22 41").refuses("line 1 says that the newest call comes first");
}
