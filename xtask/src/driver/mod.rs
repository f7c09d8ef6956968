//! A driver in a child process, which may misbehave in any way.

mod connection;
mod patience;
mod scanner;

use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use kata_harness::{Breakdown, Driver, Exchange, Verdict};

use crate::process::{Cancel, CommandLine};
use connection::Connection;
use patience::Patience;
pub use patience::{NOT_RUN, Timeout};
pub use scanner::Scanner;

/// Standard error has a pipe of its own, and may be read just after the answer that follows it.
const STDERR_LAG: Duration = Duration::from_millis(1);

/// Runs a command as a driver, and starts it again after each breakdown.
pub struct ChildDriver {
    command: CommandLine,
    cancel: Cancel,
    connection: Option<Connection>,
    patience: Patience,
    /// What the process printed before it was last killed.
    last_words: String,
}

impl ChildDriver {
    pub fn start(command: CommandLine, timeout: Timeout, cancel: Cancel) -> Result<Self> {
        let connection = Some(Connection::open(command.to_command(), cancel.clone())?);
        Ok(Self {
            command,
            cancel,
            connection,
            patience: Patience::new(timeout),
            last_words: String::new(),
        })
    }

    fn converse(
        &mut self,
        requests: &[String],
        answers: &mut Vec<String>,
    ) -> Result<(), Breakdown> {
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => Connection::open(self.command.to_command(), self.cancel.clone())
                .map_err(|error| Breakdown::Crash(format!("{error:#}")))?,
        };
        let result = connection.ask(requests, &mut self.patience, answers);
        match result {
            Ok(()) => self.connection = Some(connection),
            Err(_) => self.last_words = connection.kill(),
        }
        result
    }

    /// Learns how long the driver takes to start, from an operation that it need only decline.
    fn time_start_up(&mut self) {
        _ = self.converse(&[r#"{"op":"are-you-there"}"#.to_owned()], &mut Vec::new());
        self.patience.end_probe();
        self.last_words.clear();
    }
}

impl Driver for ChildDriver {
    fn ask(&mut self, requests: &[String]) -> Exchange {
        let mut exchange = Exchange::default();
        exchange.breakdown = self.patience.given_up().or_else(|| {
            if self.patience.wants_probe() {
                self.time_start_up();
            }
            let started = Instant::now();
            let breakdown = self.converse(requests, &mut exchange.answers).err();
            self.patience.record(breakdown.as_ref(), started.elapsed());
            breakdown
        });
        exchange
    }

    fn missed(&mut self, verdict: Verdict) -> String {
        let Some(connection) = &self.connection else {
            return std::mem::take(&mut self.last_words);
        };
        if verdict == Verdict::Fail {
            self.patience.charge_wrong_answer();
            thread::sleep(STDERR_LAG);
        }
        connection.take_output()
    }

    fn begin_step(&mut self) {
        self.patience.begin_step();
    }
}

impl Drop for ChildDriver {
    fn drop(&mut self) {
        if let Some(connection) = self.connection.take() {
            connection.close();
        }
    }
}
