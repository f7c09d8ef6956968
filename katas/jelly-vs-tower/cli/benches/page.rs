//! How long a round takes to reach a page, in the largest wave of the built-in levels.
//!
//! The time runs from sending the page's request to having parsed the answer. Nothing is built, so
//! every jelly of the wave stays on the road. The baseline sends as many bytes over a plain socket.

#[path = "../tests/server/mod.rs"]
mod server;

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use jelly_cli::files::BUILT_IN;
use jelly_cli::files::level::Level;
use server::Server;

const ADVANCE: &str = r#"{"do":"advance","rounds":1}"#;

fn main() {
    // Under `cargo test` it only shows that it works.
    let players = if env::args().any(|word| word == "--bench") { 20 } else { 1 };
    let waves = BUILT_IN.iter().flat_map(|found| {
        let level = Level::read(&found.source()).expect("it is sound");
        let waves = level.stage().expect("it has waves").waves().to_vec();
        (1_u64..).zip(waves).map(move |(number, wave)| (wave.jellies(), number, found))
    });
    let (jellies, wave, level) =
        waves.max_by_key(|&(jellies, ..)| jellies).expect("there are waves");

    // With more lives, a game with no towers gets as far as that wave.
    let folder = tempfile::tempdir().expect("there is room");
    let path = folder.path().join("level.toml");
    fs::write(&path, level.level.replace("lives = ", "lives = 100")).expect("there is room");
    let server = Server::start(&path.to_string_lossy());
    let mut delays = Vec::new();
    let mut size = 0;
    for player in 0..players {
        loop {
            let start = Instant::now();
            let answer = server.ask(player, "games/level", ADVANCE);
            let delay = start.elapsed();
            let now = answer["frames"][1]["wave"].as_u64().expect("a round was played");
            if now == wave {
                delays.push(delay);
                size = size.max(answer.to_string().len());
            } else if now > wave {
                break;
            }
        }
    }
    println!(
        "{} rounds of {}'s wave {wave}, which has {jellies} jellies (aim: 50 ms):",
        delays.len(),
        level.name
    );
    let plain = plain_socket(delays.len(), size);
    report("jelly serve", delays);
    report(&format!("a plain socket, {size} bytes"), plain);
}

fn report(name: &str, mut delays: Vec<Duration>) {
    delays.sort();
    let [median, slowest] = [delays[delays.len() / 2], delays[delays.len() - 1]];
    println!("  {name}: median {median:.2?}, slowest {slowest:.2?}");
}

fn plain_socket(rounds: usize, size: usize) -> Vec<Duration> {
    let listener = TcpListener::bind("127.0.0.1:0").expect("loopback is there");
    let mut page =
        TcpStream::connect(listener.local_addr().expect("it is bound")).expect("it listens");
    thread::spawn(move || {
        let (mut socket, _) = listener.accept().expect("the page has connected");
        while socket.read_exact(&mut [0; ADVANCE.len()]).is_ok() {
            socket.write_all(&vec![b' '; size]).expect("it is open");
        }
    });
    let mut answer = vec![0; size];
    let round = |_| {
        let start = Instant::now();
        page.write_all(ADVANCE.as_bytes())
            .and_then(|()| page.read_exact(&mut answer))
            .expect("it is open");
        start.elapsed()
    };
    (0..rounds).map(round).collect()
}
