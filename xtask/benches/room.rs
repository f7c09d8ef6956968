//! The time from fifty learners sending a verdict at once to the room's view having them all.
//! The baseline sends the same bytes to a plain socket, which answers at once.

#[path = "../tests/common/mod.rs"]
mod common;

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use common::room::{Room, message, post};

const LEARNERS: usize = 50;
const ROUNDS: u64 = 100;

/// The page asks for the view this often, so a verdict may wait this long more.
const REFRESH: Duration = Duration::from_millis(250);
const TARGET: Duration = Duration::from_secs(1);

fn main() {
    // `cargo test --benches` runs this too, without the flag.
    let rounds = if std::env::args().any(|arg| arg == "--bench") { ROUNDS } else { 1 };
    let home = tempfile::tempdir().unwrap();
    let room = Room::start(home.path(), "0");
    let ours = slowest(rounds, |round| {
        let (tests, badge) =
            if round % 2 == 0 { ("pass", "✓ green") } else { ("fail", "✗ red") };
        at_once(|name| assert_eq!(post(&room.join, name, &message(name, round, tests)).0, 200));
        assert_eq!(room.view("learners").matches(badge).count(), LEARNERS);
    });

    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            stream.read_to_end(&mut Vec::new()).unwrap();
            stream.write_all(b"ok").unwrap();
        }
    });
    let baseline = slowest(rounds, |round| {
        at_once(|name| {
            let mut stream = TcpStream::connect(address).unwrap();
            stream.write_all(message(name, round, "pass").to_string().as_bytes()).unwrap();
            stream.shutdown(Shutdown::Write).unwrap();
            assert_eq!(stream.read_to_end(&mut Vec::new()).unwrap(), 2);
        });
    });

    println!("The slowest of {rounds} rounds: the room {ours:.0?}, plain sockets {baseline:.0?}");
    let verdict = if ours + REFRESH <= TARGET { "met" } else { "MISSED" };
    println!("With the page's {REFRESH:?}, the target is {TARGET:?}: {verdict}");
}

fn at_once(send: impl Fn(&str) + Sync) {
    thread::scope(|scope| {
        for learner in 0..LEARNERS {
            let send = &send;
            scope.spawn(move || send(&format!("Pair {learner}")));
        }
    });
}

fn slowest(rounds: u64, round: impl Fn(u64)) -> Duration {
    let time = |number| {
        let started = Instant::now();
        round(number);
        started.elapsed()
    };
    (0..rounds).map(time).max().unwrap_or_default()
}
