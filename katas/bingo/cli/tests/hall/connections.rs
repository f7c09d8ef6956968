//! Connections that take room and do nothing.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use crate::served::Served;

const SILENT: &str = "";
const HALF_A_HEAD: &str = "GET /api/ev";
const HALF_A_BODY: &str = "POST /api/join HTTP/1.1\r\ncontent-length: 9\r\n\r\n{";
const IDLE_AFTER_A_REQUEST: &str = "GET /api/state HTTP/1.1\r\n\r\n";

fn connect(hall: &Served, sent: &str) -> TcpStream {
    let mut phone = TcpStream::connect(hall.host.url.trim_start_matches("http://")).unwrap();
    phone.set_read_timeout(Some(Duration::from_mins(2))).unwrap();
    phone.write_all(sent.as_bytes()).unwrap();
    phone
}

#[test]
fn idle_and_half_sent_connections_are_closed_and_a_stream_is_not() {
    let hall = Served::new("--cards 1");
    let mut board = hall.stranger("board").events();
    let phones =
        [SILENT, HALF_A_HEAD, IDLE_AFTER_A_REQUEST, HALF_A_BODY].map(|sent| connect(&hall, sent));
    let [.., unfinished] = phones.map(|mut phone| {
        let mut answer = String::new();
        phone.read_to_string(&mut answer).expect("the hall closes the connection");
        answer
    });
    assert!(unfinished.contains("did not arrive within 15 seconds"), "{unfinished}");
    hall.desk.game("call").text();
    assert!(board.any(|view| view["hall"]["calls"][0].is_number()));
}

#[cfg(unix)]
#[test]
fn the_host_gets_through_a_hall_that_has_more_connections_than_files() {
    const STREAM: &str = "GET /api/events HTTP/1.1\r\n\r\n";
    rlimit::increase_nofile_limit(1024).unwrap();
    for sent in [SILENT, HALF_A_HEAD, HALF_A_BODY, IDLE_AFTER_A_REQUEST, STREAM] {
        let hall = Served::with_open_files(crate::support::Desk::with("--cards 1"), 256);
        let mut board = hall.stranger("board").events();
        let mut crowd: Vec<TcpStream> = (0..300).map(|_| connect(&hall, sent)).collect();
        let mut desk = hall.host.events();
        for action in [r#"{"action": "call"}"#, r#"{"action": "end", "unwon": true}"#] {
            hall.host.act(&serde_json::from_str(action).unwrap()).ok();
        }
        assert!(hall.desk.path("night-game-1.json").exists());
        assert!(desk.any(|view| view["hall"]["closing"].is_string()));
        assert!(board.any(|view| view["hall"]["closing"].is_string()));

        // The newest of the crowd is still open, so the host did not have to wait for it to time out.
        if sent == HALF_A_HEAD {
            let newest = crowd.last_mut().unwrap();
            newest.write_all(b"ents HTTP/1.1\r\n\r\n").unwrap();
            newest.read_exact(&mut [0; 8]).unwrap();
        }
    }
}

#[cfg(unix)]
#[test]
fn in_a_full_hall_a_phones_old_streams_make_way() {
    // That leaves room for four phones' streams.
    let hall = Served::with_open_files(crate::support::Desk::with("--phones 2"), 64);
    hall.host.send("PUT /api/host/joining", &serde_json::json!({ "joining": "open" })).ok();
    let ann = hall.player("Ann");
    let bob = hall.player("Bob");
    let _left_behind = [(); 4].map(|()| ann.events());
    let status = || bob.request("GET /api/events", "", "").status();
    assert_eq!(status(), 503);
    assert!(kata_testing::eventually(|| status() == 200));
}
