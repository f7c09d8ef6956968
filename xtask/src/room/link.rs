//! A session's link to a room. It sends from a thread of its own, so a dead room delays nothing.

use std::convert::Infallible;
use std::fs;
use std::str::FromStr;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use kata_console::files;

use super::message::{
    MAX_NAME_CHARS, MAX_RUNS_IN_A_MESSAGE, MAX_STEP_CHARS, Message, RunSummary, Shared, VERSION,
};
use crate::attempt::Attempt;
use crate::history::{self, ROOM_SECRET, Run, digest};
use crate::selection::steps_in_play;

const RETRY_AFTER: Duration = Duration::from_secs(1);

/// How long a session that is ending waits for its last runs to be sent.
const WAIT_AT_THE_END: Duration = Duration::from_millis(500);

/// The link that the room's page shows, which ends in its code.
#[derive(Clone, Debug)]
pub struct RoomUrl {
    address: String,
    code: String,
}

impl FromStr for RoomUrl {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let typed = typed.trim().to_ascii_lowercase();
        let rest = typed.strip_prefix("http://").unwrap_or(&typed).trim_end_matches('/');
        let is_in_address =
            |letter: char| letter.is_ascii_alphanumeric() || ".-_:[]".contains(letter);
        let is_in_code = |letter: char| letter.is_ascii_alphanumeric() || letter == '-';
        rest.split_once('/')
            .filter(|(address, _)| !address.is_empty() && address.chars().all(is_in_address))
            .filter(|(_, code)| code.chars().all(is_in_code))
            .map(|(address, code)| Self { address: address.to_owned(), code: code.replace('-', "") })
            .ok_or("expected the link on the room's screen, with its code, as in http://192.168.1.20:7591/k7pm-3xqw")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkStatus {
    /// The room has everything, and shows it under this name.
    Joined(String),
    /// The same, once it has taken some code.
    Shared(String),
    Unreachable,
    /// For this reason.
    Refused(String),
}

enum Item {
    Run(RunSummary),
    Code(Shared),
}

/// Dropping it gives what is left a moment to be sent.
pub struct Link {
    attempt: Attempt,
    items: Option<Sender<Item>>,
    /// Disconnects when the thread has ended.
    sending: Receiver<Infallible>,
}

impl Link {
    /// Sends the attempt's earlier `runs` too, since some may have been made while the room was away.
    pub fn open(
        url: &RoomUrl,
        name: &str,
        attempt: &Attempt,
        runs: &[Run],
        tell: impl Fn(LinkStatus) + Send + 'static,
    ) -> Result<Self> {
        crate::full_build::require()?;
        let (items, queue) = mpsc::channel();
        let (still_sending, sending) = mpsc::channel();
        let link = Self { attempt: attempt.clone(), items: Some(items), sending };
        for run in runs {
            link.send(run);
        }
        let outbox = Outbox {
            url: format!("http://{}/{}", url.address, url.code),
            // One room cannot use what it is sent to post in another.
            token: digest([&*secret_of(attempt)?, &url.code].concat().as_bytes()),
            name: format!("{name:.MAX_NAME_CHARS$}"),
            kata: attempt.kata.name().to_owned(),
            runs: Vec::new(),
            shared: None,
            has_shared: false,
        };
        thread::spawn(move || {
            outbox.send_until_closed(&queue, tell);
            drop(still_sending);
        });
        Ok(link)
    }

    pub fn send(&self, run: &Run) {
        let Some(tests) = run.tests else { return };
        let mut steps = steps_in_play(&self.attempt.kata, run.core);
        let step = steps.find(|chosen| chosen.step.name() == run.step);
        self.queue(Item::Run(RunSummary {
            at: run.at,
            tests,
            step: format!("{:.MAX_STEP_CHARS$}", step.map(|step| step.title()).unwrap_or_default()),
            step_passed: run.steps_passed.contains(&run.step),
        }));
    }

    pub fn share(&self, code: Shared) {
        self.queue(Item::Code(code));
    }

    fn queue(&self, item: Item) {
        _ = self.items.as_ref().map(|items| items.send(item));
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.items = None;
        _ = self.sending.recv_timeout(WAIT_AT_THE_END);
    }
}

fn secret_of(attempt: &Attempt) -> Result<String> {
    let path = attempt.state_file(ROOM_SECRET)?;
    if !path.exists() {
        files::write_secret(&path, super::new_secret()?)?;
    }
    Ok(fs::read_to_string(path)?)
}

/// What the room has not yet taken.
struct Outbox {
    url: String,
    token: String,
    name: String,
    kata: String,
    runs: Vec<RunSummary>,
    shared: Option<Shared>,
    has_shared: bool,
}

impl Outbox {
    fn send_until_closed(mut self, queue: &Receiver<Item>, tell: impl Fn(LinkStatus)) {
        loop {
            for item in queue.try_iter() {
                self.add(item);
            }
            let status = self.send_some();
            let is_taken = matches!(status, LinkStatus::Joined(_) | LinkStatus::Shared(_));
            tell(status);
            if is_taken && !self.runs.is_empty() {
                continue;
            }
            match queue.recv_timeout(if is_taken { Duration::MAX } else { RETRY_AFTER }) {
                Ok(item) => self.add(item),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn add(&mut self, item: Item) {
        match item {
            Item::Run(run) => self.runs.push(run),
            Item::Code(code) => self.shared = Some(code),
        }
    }

    fn send_some(&mut self) -> LinkStatus {
        let count = self.runs.len().min(MAX_RUNS_IN_A_MESSAGE);
        let message = Message {
            version: VERSION,
            name: self.name.clone(),
            kata: self.kata.clone(),
            sent_at: history::now(),
            runs: self.runs[..count].to_vec(),
            shared: self.shared.clone(),
        };
        match post(&self.url, &self.token, &message) {
            Ok((200, name)) => {
                self.runs.drain(..count);
                self.has_shared |= message.shared.is_some();
                self.shared = None;
                if self.has_shared { LinkStatus::Shared(name) } else { LinkStatus::Joined(name) }
            }
            Ok((_, reason)) => {
                // Code that is refused must not hold the runs back.
                self.shared = None;
                LinkStatus::Refused(reason)
            }
            Err(_) => LinkStatus::Unreachable,
        }
    }
}

/// The status and the text of the room's answer.
#[cfg(feature = "full")]
fn post(url: &str, token: &str, message: &Message) -> Result<(u16, String)> {
    // The room is on the local network, where a proxy for the web is of no use.
    let config = ureq::config::Config::builder()
        .proxy(None)
        .max_redirects(0)
        .http_status_as_error(false)
        .timeout_global(Some(Duration::from_secs(5)));
    let request = config.build().new_agent().post(url).content_type("application/json");
    let request = request.header("authorization", format!("Bearer {token}"));
    let mut answer = request.send(serde_json::to_vec(message)?)?;
    let text = answer.body_mut().with_config().limit(1000).read_to_string()?;
    Ok((answer.status().as_u16(), text))
}

#[cfg(not(feature = "full"))]
fn post(_: &str, _: &str, _: &Message) -> Result<(u16, String)> {
    Err(crate::full_build::NeedsFullBuild.into())
}
