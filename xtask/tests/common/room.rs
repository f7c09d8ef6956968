//! A room on a free port of this machine.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Child;

use serde_json::{Value, json};
use ureq::Agent;

use super::command;

pub struct Room {
    child: Child,
    pub page: String,
    pub join: String,
}

fn agent() -> Agent {
    Agent::config_builder().proxy(None).http_status_as_error(false).build().new_agent()
}

impl Room {
    pub fn start(folder: &Path, port: &str) -> Self {
        let mut room = command(&["room", "--format=json", "--port", port]);
        let mut child = room.current_dir(folder).spawn().unwrap();
        let printed = BufReader::new(child.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let json: String = printed.take_while(|line| line != "}").collect();
        let links: Value = serde_json::from_str(&(json + "}")).unwrap();
        let [page, join] = ["page", "join"].map(|link| links[link].as_str().unwrap().to_owned());
        Self { child, page, join }
    }

    pub fn port(&self) -> String {
        self.page.rsplit(':').next().unwrap().split('/').next().unwrap().to_owned()
    }

    pub fn get(&self, path: &str, key: &str) -> (u16, String) {
        let request = agent().get(format!("http://127.0.0.1:{}{path}", self.port()));
        let mut answer = request.header("authorization", format!("Bearer {key}")).call().unwrap();
        (answer.status().as_u16(), answer.body_mut().read_to_string().unwrap())
    }

    /// A part of the page, as the coach gets it.
    pub fn view(&self, part: &str) -> String {
        self.get(&format!("/view/{part}"), self.page.split_once('#').unwrap().1).1
    }

    #[track_caller]
    pub fn wait_for(&self, text: &str) {
        let has = || self.view("learners").contains(text);
        assert!(kata_testing::eventually(has), "no {text:?} in {}", self.view("learners"));
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// What a session sends for one run.
pub fn message(name: &str, at: u64, tests: &str) -> Value {
    let run =
        json!({ "at": at, "tests": tests, "step": "Step 1 of 8: Mark", "step_passed": false });
    json!({ "version": 1, "name": name, "kata": "bingo", "sent_at": at, "runs": [run] })
}

pub fn post(url: &str, token: &str, message: &Value) -> (u16, String) {
    let request = agent().post(url).header("authorization", format!("Bearer {token}"));
    let mut answer = request.send(message.to_string()).unwrap();
    (answer.status().as_u16(), answer.body_mut().read_to_string().unwrap())
}
