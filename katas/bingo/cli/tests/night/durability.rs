use std::collections::BTreeSet;
use std::process::Stdio;
use std::thread;
use std::time::Instant;

use serde_json::Value;

use crate::support::Desk;

/// A night with the most balls that a variant can have.
fn long_night() -> Desk {
    let desk = Desk::empty();
    desk.write("long.toml", "rows = 3\ncolumns = 3\nballs = [1, 250]");
    desk.game("new --cards 2 --variant long.toml").text();
    desk
}

#[test]
fn no_ball_that_was_shown_is_lost_when_the_process_is_killed() {
    let desk = long_night();
    let start = Instant::now();
    desk.game("call").text();
    // The moments are spread over twice a call's time, however slow this machine is.
    let span = start.elapsed() * 2;
    let mut kept = desk.calls();
    let mut killed = 0;
    for round in 0..120 {
        let mut child = desk
            .command("game call night.db --format json")
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        thread::sleep(span * (round * 37 % 120) / 120);
        child.kill().unwrap();
        let output = child.wait_with_output().unwrap();
        killed += usize::from(!output.status.success());

        let calls = desk.calls();
        assert!(
            calls.starts_with(&kept) && calls.len() <= kept.len() + 1,
            "{kept:?} became {calls:?}"
        );
        if let Ok(shown) = serde_json::from_slice::<Value>(&output.stdout) {
            assert_eq!(calls.get(kept.len()).copied(), shown["number"].as_u64());
        }
        kept = calls;
    }
    assert!(killed > 0);
    assert_eq!(BTreeSet::from_iter(&kept).len(), kept.len());
    desk.game("end --unwon").text();
    desk.bingo("verify night-game-1.json").text();
}

#[test]
fn several_processes_wait_their_turn_and_backups_among_them_are_whole() {
    let desk = &long_night();
    let caller = || (0..15).map(|_| desk.json("call")).collect::<Vec<_>>();
    let shown: Vec<Value> = thread::scope(|scope| {
        let callers = [(); 6].map(|()| scope.spawn(caller));
        for copy in 0..5 {
            desk.game(&format!("backup {copy}.db")).text();
        }
        callers.into_iter().flat_map(|caller| caller.join().unwrap()).collect()
    });
    let calls = desk.calls();
    let turn = |shown: &Value| (shown["call"].as_u64().unwrap(), shown["number"].as_u64().unwrap());
    assert_eq!(shown.iter().map(turn).collect::<BTreeSet<_>>(), (1..).zip(calls.clone()).collect());
    assert_eq!(calls.len(), 90);
    for copy in 0..5 {
        let status = desk.bingo(&format!("game status {copy}.db --format json")).json();
        assert!(calls.starts_with(&crate::support::numbers(&status["calls"])));
    }
}

#[test]
fn a_backup_resumes_elsewhere_with_the_same_balls_to_come() {
    let desk = Desk::with("--cards 5");
    let other = Desk::empty();
    desk.game("call").text();
    desk.game("backup copy.db").notes("at game 1 after 1 call");
    desk.game("backup copy.db").refuses("--force");
    other.write("night.db", desk.read("copy.db"));
    for _ in 0..5 {
        assert_eq!(other.json("call")["status"], desk.json("call")["status"]);
    }
}

#[test]
fn a_file_that_is_not_a_sound_night_is_refused_and_left_as_it_was() {
    let desk = Desk::with("--cards 50");
    desk.game("call 7").text();
    let sound = desk.read("night.db");
    let with = |offset: usize, bytes: &[u8]| {
        [&sound[..offset], bytes, &sound[offset + bytes.len()..]].concat()
    };
    let place =
        |bytes: &[u8]| sound.windows(bytes.len()).position(|window| window == bytes).unwrap();
    for (bytes, words) in [
        (Vec::new(), "is not a bingo night"),
        (b"id,B1,I1\n".to_vec(), "is not a bingo night"),
        (with(68, &[0; 4]), "another program's database"),
        (with(60, &[0, 0, 0, 4]), "has format 4, and this bingo reads up to format 3"),
        (sound[..50].to_vec(), "is damaged"),
        (sound[..sound.len() - 4096].to_vec(), "is damaged"),
        (with(4096, &[0x55; 4096]), "is damaged"),
        (with(place(b"\"number\":7") + 9, b"8"), "do not match their hash"),
        (with(place(&[5, 24, 31, 46, 63]), &[6]), "do not match their hash"),
    ] {
        desk.write("night.db", &bytes);
        for command in ["status", "call 9", "backup copy.db"] {
            desk.game(command).refuses(words);
        }
        assert!(desk.read("night.db") == bytes, "{words}");
        assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 1);
    }
    Desk::empty().game("call").refuses("there is no night night.db");
}

#[test]
fn a_changed_byte_is_either_noticed_or_harmless() {
    let desk = Desk::with("--cards 20");
    desk.complete("1");
    desk.game("claim 1").text();
    let sound = desk.read("night.db");
    let report = desk.game("report").out;
    let in_use: Vec<usize> = (0..sound.len()).filter(|&offset| sound[offset] != 0).collect();
    for &offset in in_use.iter().step_by(in_use.len() / 150) {
        let mut bytes = sound.clone();
        bytes[offset] ^= 1 << (offset % 8);
        let run = desk.write("night.db", bytes).game("report");
        assert!(
            (run.code == 0 && run.out == report) || (run.code == 2 && run.err.contains("night.db")),
            "{offset}: {run:#?}"
        );
    }
}

/// A limit on the size of files makes writes fail as they do on a full disk.
#[cfg(unix)]
#[test]
fn a_write_that_fails_shows_no_ball_and_changes_nothing() {
    let desk = Desk::with("--cards 50");
    desk.game("call").text();
    let calls = desk.calls();
    let mut failures = 0;
    for blocks in [0, 4, 12, 20, 28] {
        let mut limited = std::process::Command::new("sh");
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" game call night.db");
        limited.args(["-c", &script, env!("CARGO_BIN_EXE_bingo")]).current_dir(desk.path(""));
        let run = kata_testing::Run::of(limited, "");
        if run.code == 0 {
            break;
        }
        run.refuses("full").refuses("nothing was changed");
        assert_eq!(desk.calls(), calls);
        failures += 1;
    }
    assert!(failures >= 2);
    desk.game("call").text();
}

#[cfg(target_os = "linux")]
#[test]
fn a_write_that_is_killed_leaves_nothing_behind() {
    let desk = Desk::empty();
    // The system kills a program that writes past this size.
    let mut killed = desk.limited("-c 0 && ulimit -f 1", "cards --count 500 --seed a -o cards.csv");
    assert_eq!(killed.output().unwrap().status.code(), None);
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_a_night_or_its_backup() {
    use std::os::unix::fs::PermissionsExt;
    let desk = Desk::with("--cards 1");
    desk.game("backup copy.db").text();
    for name in ["night.db", "copy.db"] {
        assert_eq!(desk.path(name).metadata().unwrap().permissions().mode() & 0o077, 0);
    }
}
