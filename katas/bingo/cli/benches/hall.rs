//! How long a call takes to reach a thousand phones, and how much memory the server needs.
//!
//! The phones are connections from this process. After each call, those that have the number mark it.
//! The baseline is the least that the job could cost: this process's other thread writing as many bytes
//! to as many plain sockets.

use std::io::Write;
use std::net::SocketAddr;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::sync::mpsc;

const CALLS: usize = 75;
const PAUSE: Duration = Duration::from_millis(200);

type Connection = BufReader<TcpStream>;

/// When a phone had a whole message, and the message.
type Heard = (Instant, usize, String);

#[tokio::main(flavor = "current_thread")]
async fn main() {
    // Under `cargo test` it only shows that it works.
    let (players, calls) =
        if std::env::args().any(|word| word == "--bench") { (1000, CALLS) } else { (10, 3) };
    rlimit::increase_nofile_limit(20_000).expect("the limit can be read");
    let (delays, size, memory) = hall(players, calls).await;
    println!(
        "{players} players, {calls} calls; from sending the host's request to the last phone having it:"
    );
    report("the hall", delays);
    report(&format!("plain sockets, {size} bytes each"), plain_sockets(players, calls, size).await);
    println!("the server's peak memory: {memory} (aims: 100 ms at the 99th percentile, 100 MB)");
}

fn report(name: &str, mut delays: Vec<Duration>) {
    delays.sort();
    let [median, high] = [50, 99].map(|percent| delays[(delays.len() * percent).div_ceil(100) - 1]);
    println!("  {name}: median {median:.1?}, 99th percentile {high:.1?}");
}

/// Each call's delay, a message's size and the server's memory.
async fn hall(players: usize, calls: usize) -> (Vec<Duration>, usize, String) {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("there is room");
    let bingo = |line: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bingo"));
        command
            .args(line.split(' '))
            .current_dir(&folder)
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        command
    };
    assert!(
        bingo(&format!("game new n.db --phones {players}"))
            .output()
            .is_ok_and(|run| run.status.success())
    );
    let mut server = bingo("serve n.db --port 0 --format json").spawn().expect("it starts");
    let mut output =
        serde_json::Deserializer::from_reader(server.stdout.take().expect("it is piped"))
            .into_iter();
    let links: Value = output.next().and_then(Result::ok).expect("it gives its links");
    let link =
        links["host"].as_str().and_then(|link| link.strip_prefix("http://")?.split_once("/host#"));
    let (address, secret) = link.expect("it is the host's link");
    let address = address.parse().expect("it is an address");

    let mut host = connect(address).await;
    ask(&mut host, "PUT /api/host/joining", secret, &json!({ "joining": "open" })).await;
    let ((hear, mut heard), mut phones) = (mpsc::unbounded_channel(), Vec::new());
    let mut tappers = tokio::task::JoinSet::new();
    for index in 0..players {
        let secret = format!("{index:032}");
        let mut phone = connect(address).await;
        let mut stream = connect(address).await;
        ask(&mut phone, "POST /api/join", &secret, &json!({ "name": "Player" })).await;
        send(&mut stream, "GET /api/events", &secret, "").await;
        tokio::spawn(listen(stream, index, hear.clone()));
        let (show, views) = mpsc::unbounded_channel();
        phones.push(show);
        tappers.spawn(tap(phone, secret, views));
    }
    tokio::time::sleep(Duration::from_secs(1)).await;
    while heard.try_recv().is_ok() {}

    let mut delays = Vec::new();
    let mut size = 0;
    for call in 1..=calls {
        let start = Instant::now();
        ask(&mut host, "POST /api/host/act", secret, &json!({ "action": "call" })).await;
        let mut messages = Vec::new();
        while messages.len() < players {
            heard.recv_many(&mut messages, players).await;
        }
        delays.extend(messages.iter().map(|(when, ..)| *when - start).max());
        for (_, index, message) in messages {
            let view: Value = serde_json::from_str(&message["data:".len()..]).expect("it is JSON");
            assert_eq!(view["hall"]["calls"].as_array().map(Vec::len), Some(call));
            size = message.len();
            phones[index].send(view).expect("the phone is there");
        }
        tokio::time::sleep(PAUSE).await;
    }
    drop(phones);
    tappers.join_all().await;
    let status = fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap_or_default();
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .unwrap_or("measured only on Linux");
    server.kill().and_then(|()| server.wait()).expect("it ends");
    (delays, size, peak.trim().to_owned())
}

/// A phone that marks each view's last ball, if its card has it, as the page does.
async fn tap(mut phone: Connection, secret: String, mut views: mpsc::UnboundedReceiver<Value>) {
    while let Some(view) = views.recv().await {
        let last = view["hall"]["calls"].as_array().and_then(|calls| calls.last());
        let rows = view["me"]["grid"].as_array().into_iter().flatten();
        if rows.filter_map(Value::as_array).flatten().any(|cell| Some(cell) == last) {
            let mut marks = ask(&mut phone, "GET /api/marks", &secret, &Value::Null).await;
            marks["numbers"].as_array_mut().expect("they are a list").extend(last.cloned());
            ask(&mut phone, "PUT /api/marks", &secret, &marks).await;
        }
    }
}

async fn plain_sockets(players: usize, calls: usize, size: usize) -> Vec<Duration> {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").expect("loopback is there");
    let address = listener.local_addr().expect("it is bound");
    let (call, called) = std::sync::mpsc::channel();
    thread::spawn(move || {
        let mut sockets: Vec<_> = listener.incoming().flatten().take(players).collect();
        let message = format!("{:1$}\n", "data:", size - 1);
        for () in called {
            sockets
                .iter_mut()
                .try_for_each(|socket| socket.write_all(message.as_bytes()))
                .expect("they are open");
        }
    });
    let ((hear, mut heard), mut delays) = (mpsc::unbounded_channel(), Vec::new());
    for index in 0..players {
        tokio::spawn(listen(connect(address).await, index, hear.clone()));
    }
    for _ in 0..calls {
        tokio::time::sleep(PAUSE).await;
        let start = Instant::now();
        let mut messages = Vec::new();
        call.send(()).expect("the writer is there");
        while messages.len() < players {
            heard.recv_many(&mut messages, players).await;
        }
        delays.extend(messages.iter().map(|(when, ..)| *when - start).max());
    }
    delays
}

async fn listen(stream: Connection, index: usize, hear: mpsc::UnboundedSender<Heard>) {
    let mut lines = stream.lines();
    while let Ok(Some(line)) = lines.next_line().await {
        if line.starts_with("data:") {
            _ = hear.send((Instant::now(), index, line));
        }
    }
}

async fn connect(address: SocketAddr) -> Connection {
    BufReader::new(TcpStream::connect(address).await.expect("the server listens"))
}

async fn send(connection: &mut Connection, route: &str, secret: &str, body: &str) {
    let length = body.len();
    let request = format!(
        "{route} HTTP/1.1\r\nauthorization: Bearer {secret}\r\ncontent-length: {length}\r\n\r\n{body}"
    );
    connection.write_all(request.as_bytes()).await.expect("the server reads");
}

async fn ask(connection: &mut Connection, route: &str, secret: &str, body: &Value) -> Value {
    send(connection, route, secret, &if body.is_null() { String::new() } else { body.to_string() })
        .await;
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        assert!(
            connection.read_line(&mut head).await.is_ok_and(|bytes| bytes > 0),
            "{route} has no answer"
        );
    }
    assert!(head.starts_with("HTTP/1.1 200"), "{route}: {head}");
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    let mut answer = vec![0; length.expect("it has a length")];
    connection.read_exact(&mut answer).await.expect("it is whole");
    serde_json::from_slice(&answer).expect("it is JSON")
}
