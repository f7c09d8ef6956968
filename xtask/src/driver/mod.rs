//! A driver in a child process, which may misbehave in any way.

mod connection;
mod patience;
mod scanner;

use std::time::Instant;

use anyhow::Result;
use kata_harness::{Breakdown, Driver, Exchange};

use crate::process::CommandLine;
use connection::Connection;
use patience::Patience;
pub use patience::Timeout;

/// Runs a command as a driver, and starts it again after each breakdown.
pub struct ChildDriver {
    command: CommandLine,
    connection: Option<Connection>,
    patience: Patience,
}

impl ChildDriver {
    pub fn start(command: CommandLine, timeout: Timeout) -> Result<Self> {
        let connection = Some(Connection::open(command.to_command())?);
        Ok(Self { command, connection, patience: Patience::new(timeout) })
    }

    fn converse(&mut self, requests: &[String], exchange: &mut Exchange) -> Result<(), Breakdown> {
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => Connection::open(self.command.to_command())
                .map_err(|error| Breakdown::Crash(format!("{error:#}")))?,
        };
        let result = connection.ask(requests, &mut self.patience, &mut exchange.answers);
        if result.is_ok() {
            exchange.output = connection.take_output();
            self.connection = Some(connection);
        } else {
            exchange.output = connection.kill();
        }
        result
    }
}

impl Driver for ChildDriver {
    fn ask(&mut self, requests: &[String]) -> Exchange {
        let mut exchange = Exchange::default();
        exchange.breakdown = self.patience.given_up().or_else(|| {
            let started = Instant::now();
            let breakdown = self.converse(requests, &mut exchange).err();
            self.patience.record(breakdown.as_ref(), started.elapsed());
            breakdown
        });
        exchange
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
