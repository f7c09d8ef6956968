//! A driver in a child process, which may misbehave in any way.

mod connection;
mod scanner;
mod timeouts;

use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use kata_harness::{Driver, DriverFailure, Exchange, Verdict};

use crate::process::{Cancel, CommandLine};
use connection::Connection;
pub use scanner::Scanner;
use timeouts::TimeoutPolicy;
pub use timeouts::{NOT_RUN, Timeout};

/// Standard error has a pipe of its own, and may be read just after the answer that follows it.
const STDERR_LAG: Duration = Duration::from_millis(1);

/// Runs a command as a driver, and starts it again after each failure.
pub struct ChildDriver {
    command: CommandLine,
    cancel: Cancel,
    connection: Option<Connection>,
    timeouts: TimeoutPolicy,
    /// What the process printed before it was last killed.
    last_output: String,
}

impl ChildDriver {
    pub fn start(command: CommandLine, timeout: Timeout, cancel: Cancel) -> Result<Self> {
        let connection = Some(Connection::open(command.to_command(), cancel.clone())?);
        Ok(Self {
            command,
            cancel,
            connection,
            timeouts: TimeoutPolicy::new(timeout),
            last_output: String::new(),
        })
    }

    fn send_and_receive(
        &mut self,
        requests: &[String],
        answers: &mut Vec<String>,
    ) -> Result<(), DriverFailure> {
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => Connection::open(self.command.to_command(), self.cancel.clone())
                .map_err(|error| DriverFailure::Crash(format!("{error:#}")))?,
        };
        let result = connection.ask(requests, &mut self.timeouts, answers);
        match result {
            Ok(()) => self.connection = Some(connection),
            Err(_) => self.last_output = connection.kill(),
        }
        result
    }

    /// Learns how long the driver takes to start, from an operation that it need only decline.
    fn time_start_up(&mut self) {
        _ = self.send_and_receive(&[r#"{"op":"are-you-there"}"#.to_owned()], &mut Vec::new());
        self.timeouts.end_probe();
        self.last_output.clear();
    }
}

impl Driver for ChildDriver {
    fn ask(&mut self, requests: &[String]) -> Exchange {
        let mut exchange = Exchange::default();
        exchange.failure = self.timeouts.given_up().or_else(|| {
            if self.timeouts.wants_probe() {
                self.time_start_up();
            }
            let started = Instant::now();
            let failure = self.send_and_receive(requests, &mut exchange.answers).err();
            self.timeouts.record(failure.as_ref(), started.elapsed());
            failure
        });
        exchange
    }

    fn missed(&mut self, verdict: Verdict) -> String {
        let Some(connection) = &self.connection else {
            return std::mem::take(&mut self.last_output);
        };
        if verdict == Verdict::Fail {
            self.timeouts.count_wrong_answer();
            thread::sleep(STDERR_LAG);
        }
        connection.take_output()
    }

    fn begin_step(&mut self) {
        self.timeouts.begin_step();
    }
}

impl Drop for ChildDriver {
    fn drop(&mut self) {
        if let Some(connection) = self.connection.take() {
            connection.close();
        }
    }
}
