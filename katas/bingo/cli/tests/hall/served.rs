//! A running `bingo serve`, and the people who talk to it.

#![allow(dead_code, reason = "each test program uses a part")]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use ureq::http::{Request, Response};
use ureq::{Agent, Body};

use crate::support::Desk;

pub struct Served {
    pub desk: Desk,
    pub links: Value,
    pub host: Person,
    server: Child,
}

#[derive(Clone)]
pub struct Person {
    pub url: String,
    pub secret: String,
    agent: Agent,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub json: Value,
}

impl Served {
    /// A night that is made with these options.
    pub fn new(options: &str) -> Self {
        Self::start(Desk::with(options), "--port 0")
    }

    /// The same, with joining open.
    pub fn open(options: &str) -> Self {
        let hall = Self::new(options);
        hall.host.send("PUT /api/host/joining", &json!({ "joining": "open" })).ok();
        hall
    }

    pub fn start(desk: Desk, options: &str) -> Self {
        let command = desk.command(&serve(options));
        Self::run(desk, command)
    }

    /// A hall that may open only so many files.
    #[cfg(unix)]
    pub fn with_open_files(desk: Desk, files: usize) -> Self {
        let command = desk.limited(&format!("-n {files}"), &serve("--port 0"));
        Self::run(desk, command)
    }

    fn run(desk: Desk, command: Command) -> Self {
        let (server, links) = spawn(command);
        let (url, secret) = links["host"].as_str().unwrap().split_once("/host#").unwrap();
        let config =
            Agent::config_builder().proxy(None).http_status_as_error(false).max_idle_connections(0);
        let agent = config.timeout_global(Some(Duration::from_mins(2))).build().into();
        Self {
            host: Person { url: url.to_owned(), secret: secret.to_owned(), agent },
            desk,
            links,
            server,
        }
    }

    pub fn kill(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }

    /// Kills the server, and starts it again on the same port.
    pub fn restart(&mut self, options: &str) {
        self.kill();
        let port = self.host.url.rsplit(':').next().unwrap();
        let line = serve(format!("--port {port} {options}").trim());
        (self.server, self.links) = spawn(self.desk.command(&line));
    }

    /// Someone whose secret is made from this name.
    pub fn stranger(&self, name: &str) -> Person {
        Person { secret: format!("{name:->32}"), ..self.host.clone() }
    }

    pub fn player(&self, name: &str) -> Person {
        let player = self.stranger(name);
        player.send("POST /api/join", &json!({ "name": name })).ok();
        player
    }
}

fn serve(options: &str) -> String {
    format!("serve night.db --format json {options}")
}

fn spawn(mut command: Command) -> (Child, Value) {
    let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut documents =
        serde_json::Deserializer::from_reader(server.stdout.take().unwrap()).into_iter();
    (server, documents.next().expect("the server starts").unwrap())
}

impl Drop for Served {
    fn drop(&mut self) {
        self.kill();
    }
}

impl Person {
    /// A request such as `GET /api/state`, with an `Idempotency-Key` if `id` is not empty.
    pub fn request(&self, line: &str, id: &str, body: &str) -> Response<Body> {
        let (method, path) = line.split_once(' ').unwrap();
        let mut request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        request = request.header("authorization", format!("Bearer {}", self.secret));
        if !id.is_empty() {
            request = request.header("idempotency-key", id);
        }
        if method == "GET" {
            self.agent.run(request.body(()).unwrap())
        } else {
            self.agent.run(request.body(body).unwrap())
        }
        .unwrap()
    }

    pub fn send_once(&self, line: &str, id: &str, body: &Value) -> Reply {
        let mut response = self.request(line, id, &body.to_string());
        let text = response.body_mut().read_to_string().unwrap();
        Reply {
            status: response.status().as_u16(),
            json: serde_json::from_str(&text).unwrap_or(json!(text)),
        }
    }

    pub fn send(&self, line: &str, body: &Value) -> Reply {
        self.send_once(line, "", body)
    }

    pub fn ask(&self, line: &str) -> Reply {
        self.send(line, &json!({}))
    }

    pub fn act(&self, action: &Value) -> Reply {
        self.send("POST /api/host/act", action)
    }

    pub fn view(&self) -> Value {
        self.ask("GET /api/state").ok()
    }

    /// Every view that the stream sends.
    pub fn events(&self) -> impl Iterator<Item = Value> + use<> {
        let lines =
            BufReader::new(self.request("GET /api/events", "", "").into_body().into_reader())
                .lines();
        lines.filter_map(|line| {
            Some(serde_json::from_str(line.unwrap().strip_prefix("data:")?).unwrap())
        })
    }
}

impl Reply {
    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{self:#?}");
        self.json
    }

    #[track_caller]
    pub fn refused(&self, status: u16, words: &str) {
        assert!(
            self.status == status
                && self.json["message"].as_str().is_some_and(|text| text.contains(words)),
            "{self:#?}"
        );
    }
}
