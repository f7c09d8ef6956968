//! One running driver process.
//!
//! Each of its three pipes has a thread, so that none of them can block the runner.

use std::convert::Infallible;
use std::io::{self, PipeReader, Read, Write};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use kata_harness::DriverFailure;
use kata_harness::protocol::MAX_LINE_BYTES;

use super::scanner::{Scanner, TooLong};
use super::timeouts::TimeoutPolicy;
use crate::process::{Cancel, MAX_MEMORY_GIB, ProcessTree, TICK, Tail};

/// The most bytes in all the answers to one check.
const MAX_EXCHANGE_BYTES: usize = 32 << 20;

/// How long an ending process gets to exit, and its last output to arrive.
const TIME_TO_EXIT: Duration = Duration::from_millis(200);

pub struct Connection {
    tree: ProcessTree,
    cancel: Cancel,
    requests: Sender<String>,
    answers: Receiver<Result<String, TooLong>>,
    output: Tail,
    /// Disconnects when both reading threads are done.
    reading: Receiver<Infallible>,
    has_answered: bool,
}

impl Connection {
    pub fn open(mut command: Command, cancel: Cancel) -> Result<Self> {
        let ((their_stdin, mut stdin), (stdout, their_stdout), (mut stderr, their_stderr)) =
            (io::pipe()?, io::pipe()?, io::pipe()?);
        command.stdin(their_stdin).stdout(their_stdout).stderr(their_stderr);
        let tree = ProcessTree::spawn(command)?;
        let (requests, to_write) = mpsc::channel::<String>();
        let (found, answers) = mpsc::sync_channel(16);
        let (still_reading, reading) = mpsc::channel();
        let output = Tail::default();

        thread::spawn(move || {
            to_write.iter().try_for_each(|lines| stdin.write_all(lines.as_bytes()))
        });
        let scanner = Scanner::new(output.clone());
        let guard = still_reading.clone();
        thread::spawn(move || {
            read_answers(stdout, scanner, &found);
            drop(guard);
        });
        let mut tail = output.clone();
        thread::spawn(move || {
            _ = io::copy(&mut stderr, &mut tail);
            drop(still_reading);
        });
        Ok(Self { tree, cancel, requests, answers, output, reading, has_answered: false })
    }

    /// Sends all the requests at once, and adds their answers to `answers`.
    pub fn ask(
        &mut self,
        requests: &[String],
        timeouts: &mut TimeoutPolicy,
        answers: &mut Vec<String>,
    ) -> Result<(), DriverFailure> {
        if self.has_answered && self.answers.try_recv().is_ok() {
            return Err(DriverFailure::Garbled(
                "the driver answered an earlier request more than once".to_owned(),
            ));
        }
        if self.has_answered {
            self.take_output();
        }
        // If the driver has closed its input, the wait for its answer tells what became of it.
        _ = self.requests.send(requests.join("\n") + "\n");

        let started = Instant::now();
        let allowed = timeouts.for_exchange(requests.len());
        let mut bytes = 0;
        while answers.len() < requests.len() {
            if started.elapsed() > allowed {
                let seconds = allowed.as_secs_f64();
                let got = answers.len();
                let wanted = requests.len();
                return Err(DriverFailure::Timeout(format!(
                    "only {got} of {wanted} answers in {seconds:.1} s"
                )));
            }
            let asked = Instant::now();
            let answer = self.next_answer(timeouts)?;
            timeouts.answered_in(asked.elapsed());
            self.has_answered = true;
            bytes += answer.len();
            if bytes > MAX_EXCHANGE_BYTES {
                return Err(DriverFailure::Garbled(format!(
                    "the answers add up to more than {} MiB",
                    MAX_EXCHANGE_BYTES >> 20
                )));
            }
            answers.push(answer);
        }
        Ok(())
    }

    fn next_answer(&self, timeouts: &TimeoutPolicy) -> Result<String, DriverFailure> {
        let wait = timeouts.for_answer(!self.has_answered);
        let mut deadline = Instant::now() + wait;
        let mut ended = None;
        while !self.cancel.is_set() && Instant::now() < deadline {
            match self.answers.recv_timeout(TICK) {
                Ok(Ok(answer)) => return Ok(answer),
                Ok(Err(TooLong)) => {
                    return Err(DriverFailure::Garbled(format!(
                        "an answer is longer than {} MiB",
                        MAX_LINE_BYTES >> 20
                    )));
                }
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(crash(self.tree.exit_within(TIME_TO_EXIT)));
                }
                Err(RecvTimeoutError::Timeout) if self.tree.uses_too_much_memory() => {
                    return Err(DriverFailure::Crash(format!(
                        "the driver took more than {MAX_MEMORY_GIB} GiB of memory"
                    )));
                }
                // It may have ended with children that keep its pipes open.
                Err(RecvTimeoutError::Timeout) if ended.is_none() => {
                    ended = self.tree.exit_within(Duration::ZERO);
                    deadline = ended.map_or(deadline, |_| Instant::now() + TIME_TO_EXIT);
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(if ended.is_some() {
            crash(ended)
        } else {
            self.timeout(wait, timeouts.has_timed_out())
        })
    }

    fn timeout(&self, wait: Duration, shortened: bool) -> DriverFailure {
        let shortened = if shortened { " (the wait is shorter after a timeout)" } else { "" };
        let advice = if self.output.written() > MAX_LINE_BYTES {
            "It printed and printed. Is there a loop that never ends?"
        } else if self.has_answered {
            "Is there a loop that never ends?"
        } else {
            "Is there a loop that never ends? Is it slow to start (see the timeout setting)?\n\
             It must read a line at a time, and print on standard output\n\
             \"@answer\", a space, the JSON and a line end, and flush."
        };
        DriverFailure::Timeout(format!(
            "no answer in {:.2} s{shortened}\n{advice}",
            wait.as_secs_f64()
        ))
    }

    /// What the driver has printed since this was last called.
    pub fn take_output(&self) -> String {
        self.output.take()
    }

    /// Kills the driver, and returns the last that it printed.
    pub fn kill(self) -> String {
        drop((self.tree, self.answers));
        _ = self.reading.recv_timeout(TIME_TO_EXIT);
        self.output.take()
    }

    /// Ends the driver's input, and gives it a moment to exit before it is killed.
    pub fn close(self) {
        drop(self.requests);
        self.tree.exit_within(TIME_TO_EXIT);
    }
}

fn crash(status: Option<ExitStatus>) -> DriverFailure {
    DriverFailure::Crash(match status {
        Some(status) => format!("the driver ended without answering ({status})"),
        None => "the driver closed its output without answering".to_owned(),
    })
}

/// Passes on answers until the output ends, an answer is too long or nobody listens.
fn read_answers(
    mut stdout: PipeReader,
    mut scanner: Scanner,
    found: &SyncSender<Result<String, TooLong>>,
) {
    let mut chunk = vec![0; 1 << 16];
    loop {
        let length = match stdout.read(&mut chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Ok(0) | Err(_) => return scanner.finish(),
            Ok(length) => length,
        };
        let Ok(answers) = scanner.feed(&chunk[..length]) else {
            _ = found.send(Err(TooLong));
            return;
        };
        if answers.into_iter().any(|answer| found.send(Ok(answer)).is_err()) {
            return;
        }
    }
}
