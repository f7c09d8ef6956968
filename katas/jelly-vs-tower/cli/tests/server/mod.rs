//! A running `jelly serve`.
#![allow(dead_code, reason = "each program that has this module uses a part of it")]

use std::process::{Child, Command, Stdio};

use serde_json::Value;
use ureq::Agent;

pub struct Server {
    child: Child,
    agent: Agent,
    pub links: Value,
}

impl Server {
    /// Starts it in the samples' folder, on a free port.
    pub fn start(arguments: &str) -> Self {
        let mut child = Command::new(env!("CARGO_BIN_EXE_jelly"))
            .args(format!("serve --port 0 --format json {arguments}").split_whitespace())
            .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples"))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let output = serde_json::Deserializer::from_reader(child.stdout.take().unwrap());
        let links = output.into_iter().next().unwrap().unwrap();
        let agent = Agent::config_builder().http_status_as_error(false).proxy(None).build();
        Self { child, agent: agent.into(), links }
    }

    pub fn page(&self) -> &str {
        self.links["page"].as_str().unwrap()
    }

    /// The status and the body of a request to `/api/`. With no body it is a GET.
    pub fn request(&self, secret: &str, path: &str, body: &str) -> (u16, String) {
        let url = format!("{}api/{path}", self.page());
        let bearer = format!("Bearer {secret}");
        let response = if body.is_empty() {
            self.agent.get(url).header("authorization", bearer).call()
        } else {
            self.agent.post(url).header("authorization", bearer).send(body)
        };
        let mut response = response.unwrap();
        (response.status().as_u16(), response.body_mut().read_to_string().unwrap())
    }

    /// The answer to a request that must work. Each number stands for a player.
    #[track_caller]
    pub fn ask(&self, player: u32, path: &str, body: &str) -> Value {
        let (status, answer) = self.request(&format!("{player:032}"), path, body);
        assert_eq!(status, 200, "{answer}");
        serde_json::from_str(&answer).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
