//! The practice loop: one loop over one kind of event.

mod event;
mod interface;
mod plain;
mod position;
mod rotation;
mod screen;
mod self_writes;
mod session;
mod view;
mod watch;
mod worker;

use std::mem;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use crate::attempt::Attempt;
use crate::history::Snapshot;
use event::{Event, Report};
use interface::Interface;
use position::Position;
pub use rotation::Rotation;
pub use screen::restore_terminal;
use self_writes::SelfWriteDetector;
use session::{Change, Command, Session};
use worker::{Job, Worker};

/// How often the rotation timer is looked at.
const CLOCK: Duration = Duration::from_millis(250);

pub struct Options {
    /// Leave out the bonus steps.
    pub core: bool,
    pub poll: bool,
    pub plain: bool,
    pub rotation: Option<Rotation>,
}

pub fn run(attempt: &Attempt, options: Options) -> Result<()> {
    let (sender, events) = mpsc::channel();
    let session =
        Session::new(attempt, Position::read(attempt)?.as_ref(), options.core, options.rotation)?;
    watch::start(attempt.folder(), options.poll, sender.clone());
    let interface: Box<dyn Interface> = if options.plain {
        Box::new(plain::Plain::open(sender.clone()))
    } else {
        Box::new(screen::Screen::open(sender.clone())?)
    };
    let mut practice = Practice {
        attempt,
        session,
        interface,
        sender,
        worker: None,
        runs: 0,
        sources: Snapshot::default(),
        self_writes: SelfWriteDetector::default(),
    };

    practice.apply(Change::Step)?;
    loop {
        let change = match events.recv_timeout(CLOCK) {
            Ok(Event::Saved) if practice.is_stale() => Change::Rerun,
            Ok(Event::Reported(run, report)) if run == practice.runs => {
                practice.session.receive(report)
            }
            Ok(Event::Input(input)) => match practice.interface.read(input) {
                Some(Command::Quit) => return Ok(()),
                Some(command) => practice.session.handle(command, Instant::now()),
                None => Change::Nothing,
            },
            Ok(Event::InputClosed) => practice.session.close_input(),
            Ok(Event::Saved | Event::Reported(..)) | Err(RecvTimeoutError::Timeout) => {
                practice.session.tick(Instant::now())
            }
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        };
        practice.apply(change)?;
    }
}

struct Practice<'a> {
    attempt: &'a Attempt,
    session: Session,
    interface: Box<dyn Interface>,
    sender: Sender<Event>,
    worker: Option<Worker>,
    runs: u64,
    /// What the latest run is judging.
    sources: Snapshot,
    self_writes: SelfWriteDetector,
}

impl Practice<'_> {
    /// Shows a change, and does what follows from it.
    fn apply(&mut self, change: Change) -> Result<()> {
        if matches!(change, Change::Step | Change::Rerun) {
            self.start_run();
        }
        self.interface.show(&self.session, change)?;
        if change == Change::Verdict {
            self.self_writes.run_ended(Instant::now());
            if let Some(position) = self.session.position() {
                position.write(self.attempt)?;
            }
            if self.session.move_on_without_keys() {
                return self.apply(Change::Step);
            }
        }
        Ok(())
    }

    /// Stops any run that is going, and starts one on the files as they are now.
    fn start_run(&mut self) {
        self.worker = None;
        self.runs += 1;
        match self.next_job() {
            Ok(job) => self.worker = Some(Worker::start(job, self.runs, self.sender.clone())),
            Err(error) => {
                self.session.begin_run(None);
                _ = self
                    .sender
                    .send(Event::Reported(self.runs, Report::Problem(format!("{error:#}"))));
            }
        }
    }

    fn next_job(&mut self) -> Result<Job> {
        // Taken first, so that after a failure any files at all count as a change.
        let earlier = mem::take(&mut self.sources);
        self.sources = Snapshot::take(self.attempt.folder())?;
        let saved = if self.runs == 1 { Vec::new() } else { self.sources.changes_since(&earlier) };
        if let Some(path) = self.self_writes.culprit(&saved, Instant::now()) {
            bail!(
                "{path} changes in every run, so the runs have stopped.\nIf your tests write it, list it in .gitignore."
            );
        }
        self.session.begin_run(saved.first().copied());
        Ok(Job {
            attempt: self.attempt.clone(),
            sources: self.sources.clone(),
            scope: self.session.scope(),
            opens_session: self.runs == 1,
            by: self.session.rotation.as_ref().map(|rotation| rotation.typist().to_owned()),
        })
    }

    /// Whether a run is due: a key may have started one on these very files already.
    fn is_stale(&self) -> bool {
        let is_new = |now: Snapshot| !now.changes_since(&self.sources).is_empty();
        Snapshot::take(self.attempt.folder()).map_or(true, is_new)
    }
}
