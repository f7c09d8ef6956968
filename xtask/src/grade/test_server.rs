//! A language's program that stays running, and runs the tests once for each request.
//!
//! It speaks the driver protocol, so that it is stopped in the same way if it hangs.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use kata_harness::Driver;
use serde_json::{Value, json};

use crate::driver::ChildDriver;
use crate::process::{Cancel, CommandLine};

pub struct TestServer {
    command: CommandLine,
    /// The processor time after which the server itself should end a run, which saves starting it again.
    processor_time: Duration,
    /// The time after which it is stopped.
    limit: Duration,
    cancel: Cancel,
    /// `None` after it has been stopped.
    running: Option<ChildDriver>,
}

impl TestServer {
    /// Starts it on code whose tests pass within `limit`.
    pub fn start(command: CommandLine, limit: Duration, cancel: &Cancel) -> Result<Self> {
        let mut server =
            Self { command, processor_time: limit, limit, cancel: cancel.clone(), running: None };
        server.running = Some(server.launch()?);
        let started = Instant::now();
        ensure!(
            server.passes()?,
            "your tests passed once and then failed, so they cannot be graded"
        );
        server.processor_time = Duration::from_millis(200) + started.elapsed() * 3;
        Ok(server)
    }

    /// Whether the tests pass on the files as they are now.
    pub fn passes(&mut self) -> Result<bool> {
        let mut driver = self.running.take().map_or_else(|| self.launch(), Ok)?;
        let answer = ask(
            &mut driver,
            &json!({ "op": "test", "seconds": self.processor_time.as_secs_f64() }),
        );
        ensure!(!self.cancel.is_set(), "cancelled");
        // A new one is started after a failure, since a driver's waits are cut short from then on.
        self.running = answer.is_some().then_some(driver);
        Ok(answer == Some(json!({ "ok": true })))
    }

    /// Waits until it is ready, so that a failure to start is not taken for a failing test.
    fn launch(&self) -> Result<ChildDriver> {
        let timeout =
            self.limit.as_secs_f64().min(86_400.0).try_into().map_err(anyhow::Error::msg)?;
        let mut driver = ChildDriver::start(self.command.clone(), timeout, self.cancel.clone())?;
        ensure!(
            ask(&mut driver, &json!({ "op": "are-you-there" })).is_some(),
            "the language's test server did not start"
        );
        Ok(driver)
    }
}

fn ask(driver: &mut ChildDriver, request: &Value) -> Option<Value> {
    serde_json::from_str(driver.ask(&[request.to_string()]).answers.first()?).ok()
}
