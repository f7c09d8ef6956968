use std::io::Write;
use std::net::TcpStream;

use serde_json::json;

use crate::served::Served;
use crate::support::numbers;

const HOST_ROUTES: [&str; 8] = [
    "POST /api/host/act",
    "GET /api/host/look?card=1",
    "PUT /api/host/timer",
    "PUT /api/host/joining",
    "PUT /api/host/codes",
    "POST /api/host/restore",
    "GET /api/host/report.csv",
    "GET /api/host/kind",
];

/// These are not text, and the backup has every secret.
const HOST_FILES: [&str; 2] = ["GET /api/host/books.pdf", "GET /api/host/backup.db"];

#[test]
fn only_the_hosts_secret_opens_the_hosts_routes() {
    let hall = Served::open("--phones 1");
    let mut near_miss = hall.host.clone();
    near_miss.secret += "0";
    for person in [hall.player("Ann"), hall.stranger(""), near_miss] {
        for route in HOST_ROUTES.iter().chain(&HOST_FILES) {
            person.send(route, &json!({ "action": "call" })).refused(401, "only the host");
        }
        assert!(person.view()["host"].is_null());
    }
    assert!(hall.desk.calls().is_empty());
}

#[test]
fn no_route_gives_away_a_live_seed_or_another_persons_secret() {
    let hall = Served::open("--phones 4 --games 2");
    let ann = hall.player("Ann");
    let bob = hall.player("Zebedee");
    let code =
        hall.host.send("PUT /api/host/codes", &json!({ "count": 1 })).ok()["codes"][0].clone();
    hall.host.act(&json!({ "action": "call" })).ok();
    let open = [
        "GET /",
        "GET /board",
        "GET /host",
        "GET /join.svg",
        "GET /api/state",
        "GET /api/marks",
        "POST /api/claim",
        "GET /api/transcripts/1",
        "GET /api/transcripts/2",
        "GET /night.db",
    ];
    let [seen_by_ann, seen_by_host] = [&ann, &hall.host].map(|person| {
        let routes = open.iter().chain(&HOST_ROUTES);
        routes.fold(person.events().next().unwrap().to_string(), |seen, route| {
            seen + &person.ask(route).json.to_string()
        })
    });
    for other in [
        &hall.host.secret,
        "Zebedee",
        code.as_str().unwrap(),
        &bob.view()["me"]["grid"].to_string(),
    ] {
        assert!(!seen_by_ann.contains(other), "{other}");
    }
    assert!(!seen_by_host.contains(&bob.secret));
    for end in ["next --unwon", "end --unplayed"] {
        hall.desk.game(end).text();
        let transcript = hall.desk.game("transcript").json();
        let seed = transcript["committed"]["seed"].as_str().unwrap();
        assert!(!seen_by_ann.contains(seed) && !seen_by_host.contains(seed));
    }
}

#[test]
fn bodies_and_names_are_refused_just_past_their_limits() {
    let hall = Served::open("--phones 2");
    let ann = hall.stranger("Ann");
    let join = |name: &str| ann.send("POST /api/join", &json!({ "name": name }));
    join(&"é".repeat(31)).refused(409, "may have up to 30");
    join("a\u{202e}b").refused(409, "control character");
    join(&"é".repeat(30)).ok();
    for (person, route, body, limit) in [
        (&ann, "POST /api/join", "{}", 1_000),
        (&hall.host, "POST /api/host/act", "{\"action\":\"call\"}", 64_000),
    ] {
        let status = |size: usize| person.request(route, "", &format!("{body:size$}")).status();
        assert_eq!([status(limit), status(limit + 1)], [200, 413]);
        let words = format!("up to {},000 bytes", limit / 1000);
        person.send(route, &json!(" ".repeat(limit))).refused(413, &words);
    }
    hall.host.act(&json!({ "action": "cheat" })).refused(400, "unknown variant");
    hall.host
        .send("POST /api/host/act?awards=x", &json!({ "action": "call" }))
        .refused(400, "awards");
    ann.ask("PUT /api/claim").refused(405, "another method");
    ann.ask("GET /api/transcripts/x").refused(404, "no such page");
    ann.ask("GET /api/transcripts/0").refused(409, "no game 0");
    let mut guessable = hall.stranger("");
    guessable.secret.pop();
    guessable.send("POST /api/join", &json!({ "name": "Bob" })).refused(401, "32 characters");
}

#[test]
fn a_phone_that_claims_too_often_uses_up_nobody_elses_turn() {
    let hall = Served::open("--phones 2");
    let ann = hall.player("Ann");
    let bob = hall.player("Bob");
    let allowed = (0..200).take_while(|_| ann.ask("POST /api/claim").status == 200).count();
    assert!((5..200).contains(&allowed));
    bob.ask("POST /api/claim").ok();
}

#[test]
fn phones_that_stall_hold_up_nobody() {
    let hall = Served::new("--cards 1");
    let stall = |request: &str| {
        let mut phone = TcpStream::connect(hall.host.url.trim_start_matches("http://")).unwrap();
        phone.write_all(request.as_bytes()).unwrap();
        phone
    };
    let requests = [
        "GET /api/events HTTP/1.1\r\n\r\n",
        "GET /api/ev",
        "POST /api/join HTTP/1.1\r\ncontent-length: 9\r\n\r\n{",
    ];
    let _stalled = requests.map(stall);
    let mut events = hall.stranger("board").events();
    for count in 1..=75 {
        hall.host.act(&json!({ "action": "call" })).ok();
        assert!(events.any(|view| numbers(&view["hall"]["calls"]).len() == count));
    }
}

#[test]
fn the_pages_load_nothing_from_elsewhere() {
    let hall = Served::new("--cards 1");
    for page in ["/", "/board", "/host"] {
        let mut response = hall.host.request(&format!("GET {page}"), "", "");
        assert!(
            response.headers()["content-security-policy"]
                .to_str()
                .unwrap()
                .starts_with("default-src 'self';")
        );
        let html = response.body_mut().read_to_string().unwrap();
        let links: Vec<&str> =
            [" src=\"", " href=\""].iter().flat_map(|start| html.split(start).skip(1)).collect();
        assert!(links.len() >= 4);
        for link in links {
            hall.host.ask(&format!("GET {}", link.split('"').next().unwrap())).ok();
        }
    }
}

#[test]
fn a_file_that_fails_under_the_server_is_reported_to_the_host_alone() {
    let hall = Served::open("--phones 1");
    let ann = hall.player("Ann");
    let sound = hall.desk.read("night.db");
    hall.desk.write("night.db", vec![0x55; sound.len()]);
    hall.host.act(&json!({ "action": "call" })).refused(503, "nothing was changed");
    assert!(hall.host.view()["host"]["trouble"].as_str().unwrap().contains("night.db is damaged"));
    assert!(!ann.view().to_string().contains("night.db"));
}

#[test]
fn a_cards_fifth_stream_ends_its_first() {
    let hall = Served::open("--phones 1");
    let ann = hall.player("Ann");
    let [mut first, mut others @ ..] = [(); 5].map(|()| ann.events());
    assert!(first.all(|view| view["me"]["id"] == "1"));
    hall.host.act(&json!({ "action": "call" })).ok();
    assert!(others.iter_mut().all(|events| events.any(|view| view["hall"]["calls"] != json!([]))));
}
