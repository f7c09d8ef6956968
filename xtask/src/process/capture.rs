//! Runs a command to its end, within limits of time, output and memory.

use std::io::{self, Read};
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use super::{Cancel, CommandLine, ProcessTree, TICK};

/// The most that a command may print.
pub const MAX_OUTPUT_BYTES: usize = 8 << 20;

/// How long to go on reading after the process has ended. Its children may keep the pipe open.
const READ_AFTER_EXIT: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    TooMuchOutput,
    TooMuchMemory,
}

#[derive(Clone, Debug)]
pub struct Captured {
    pub ending: Ending,
    /// Both streams, in the order in which they were written, and without colour codes.
    pub output: String,
}

impl Captured {
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

/// Fails if the command cannot be started, or is cancelled. It leaves no process behind.
pub fn capture(command: &CommandLine, limit: Duration, cancel: &Cancel) -> Result<Captured> {
    let (mut reader, writer) = io::pipe()?;
    let mut command = command.to_command();
    command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
    let tree = ProcessTree::spawn(command)?;

    let (sender, chunks) = mpsc::sync_channel(4);
    thread::spawn(move || {
        let mut chunk = vec![0; 1 << 16];
        while let Ok(length @ 1..) = reader.read(&mut chunk)
            && sender.send(chunk[..length].to_vec()).is_ok()
        {}
    });

    let mut output = Vec::new();
    let mut status = None;
    let mut deadline = Instant::now() + limit;
    let ending = loop {
        let closed = match chunks.recv_timeout(TICK) {
            Ok(chunk) => {
                output.extend(chunk);
                false
            }
            Err(error) => error == RecvTimeoutError::Disconnected,
        };
        if status.is_none() {
            status = tree.exit_within(if closed { TICK } else { Duration::ZERO });
            deadline = status.map_or(deadline, |_| Instant::now() + READ_AFTER_EXIT);
        }
        let is_late = Instant::now() >= deadline;
        match status {
            _ if cancel.is_set() => bail!("cancelled"),
            _ if output.len() > MAX_OUTPUT_BYTES => break Ending::TooMuchOutput,
            Some(status) if closed || is_late => break Ending::Exited(status),
            None if tree.uses_too_much_memory() => break Ending::TooMuchMemory,
            None if is_late => break Ending::TimedOut,
            _ => {}
        }
    };
    let output = String::from_utf8_lossy(&output).replace("\r\n", "\n");
    Ok(Captured { ending, output: anstream::adapter::strip_str(&output).to_string() })
}
