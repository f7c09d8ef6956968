//! The practice loop: one loop over one kind of event.

mod advice;
mod event;
mod habits;
mod interface;
mod large_samples;
mod line;
mod plain;
mod reverting;
mod rotation;
mod screen;
mod self_writes;
mod session;
mod sharing;
mod tcr;
mod test_design;
mod view;
mod watch;
mod worker;

use std::mem;
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use crate::attempt::Attempt;
use crate::history::{Position, Run, Snapshot};
use crate::room::{Link, RoomUrl, Shared};
use event::{Event, Report};
use interface::Interface;
use large_samples::LargeSamples;
pub use rotation::Rotation;
pub use screen::restore_terminal;
use self_writes::SelfWriteDetector;
pub use session::Rules;
use session::{Change, Command, Session};
use worker::{Job, Worker};

/// How often the timers are looked at.
const CLOCK: Duration = Duration::from_millis(250);

pub struct Options {
    pub rules: Rules,
    pub poll: bool,
    pub plain: bool,
    /// A room, and the name to have in it.
    pub room: Option<(RoomUrl, String)>,
}

pub fn run(attempt: &Attempt, options: Options) -> Result<()> {
    let (sender, events) = mpsc::channel();
    let history = attempt.history();
    let runs = history.runs()?;
    let session = Session::new(attempt, Position::read(&history)?.as_ref(), &runs, options.rules)?;
    let join = |(url, name): (RoomUrl, String)| {
        let sender = sender.clone();
        Link::open(&url, &name, attempt, &runs, move |status| _ = sender.send(Event::Room(status)))
    };
    let room = options.room.map(join).transpose()?;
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
        jobs: 0,
        sources: Snapshot::default(),
        self_writes: SelfWriteDetector::default(),
        large_samples: LargeSamples::default(),
        restored_from: history.take_restored(),
        has_changed_files: false,
        room,
        offered: None,
    };

    practice.apply(Change::Step)?;
    loop {
        let change = match events.recv_timeout(CLOCK) {
            Ok(Event::Reported(job, report)) => practice.receive(job, report),
            Ok(Event::Input(input)) => match practice.interface.read(input, &practice.session) {
                Some(Command::Quit) => return Ok(()),
                Some(command) => practice.handle(command),
                None => practice.withdraw_offer(),
            },
            Ok(Event::InputClosed) => practice.session.close_input(),
            Ok(Event::Room(status)) => practice.session.receive_from_room(status),
            Ok(Event::Saved) => practice.notice_restore().unwrap_or_else(|| practice.notice_save()),
            Err(_) => practice.notice_restore().unwrap_or_else(|| practice.tick()),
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
    /// The number of the latest job. Verdicts from any other are out of date.
    jobs: u64,
    /// What the latest job is judging.
    sources: Snapshot,
    self_writes: SelfWriteDetector,
    large_samples: LargeSamples,
    /// The run whose files have just been put back.
    restored_from: Option<usize>,
    /// Whether the files differ because the session itself has changed them, and not because of a save.
    has_changed_files: bool,
    room: Option<Link>,
    /// The code that will be shared if the learner confirms it.
    offered: Option<Shared>,
}

impl Practice<'_> {
    /// Shows a change, and does what follows from it.
    fn apply(&mut self, change: Change) -> Result<()> {
        if matches!(change, Change::Step | Change::Rerun | Change::Predicted) {
            self.start_run(change);
        }
        self.interface.show(&self.session, change)?;
        if change == Change::Verdict {
            self.self_writes.run_ended(Instant::now());
            if let Some(position) = self.session.position() {
                position.write(&self.attempt.history())?;
            }
            if self.session.move_on_without_keys() {
                return self.apply(Change::Step);
            }
        }
        Ok(())
    }

    fn receive(&mut self, job: u64, report: Report) -> Change {
        if let Report::Recorded(run) = &report {
            self.session.habits.observe(run);
            self.room.iter().for_each(|room| room.send(run));
        }
        if job == self.jobs {
            self.session.receive(report, Instant::now())
        } else {
            Change::Nothing
        }
    }

    fn handle(&mut self, command: Command) -> Change {
        let offered = self.offered.take();
        let handled = match command {
            Command::Share => self.offer_code(),
            Command::Confirm => self.share(offered),
            Command::Undo => self.undo_reverts(),
            _ => {
                if command == Command::Rerun {
                    self.large_samples.forget();
                }
                Ok(self.session.handle(command, Instant::now()))
            }
        };
        handled.unwrap_or_else(|error| self.session.reply(format!("{error:#}")))
    }

    fn notice_save(&self) -> Change {
        if self.is_stale() { Change::Rerun } else { Change::Nothing }
    }

    fn notice_restore(&mut self) -> Option<Change> {
        let history = self.attempt.history();
        let number = history.take_restored()?;
        let run = history.runs().ok()?.into_iter().find(|run| run.number == number)?;
        self.restored_from = Some(number);
        self.has_changed_files = true;
        Some(self.session.return_to(&run))
    }

    fn tick(&mut self) -> Change {
        let due = self.session.tcr.as_mut().and_then(|tcr| tcr.take_due(Instant::now()));
        match due.filter(|_| !self.is_stale()) {
            Some(green) => self
                .revert_to(&green)
                .unwrap_or_else(|error| self.session.reply(format!("{error:#}"))),
            None => self.session.tick(Instant::now()),
        }
    }

    /// Stops any run that is going, and starts one on the files as they are now.
    fn start_run(&mut self, cause: Change) {
        self.worker = None;
        self.offered = None;
        self.jobs += 1;
        match self.next_job(cause) {
            Ok(job) => {
                self.worker = job.map(|job| Worker::start(job, self.jobs, self.sender.clone()))
            }
            Err(error) => {
                self.session.begin_run(&[]);
                let problem = Report::Problem(format!("{error:#}"));
                _ = self.sender.send(Event::Reported(self.jobs, problem));
            }
        }
    }

    /// `None` if the run has to wait for the learner's prediction.
    fn next_job(&mut self, cause: Change) -> Result<Option<Job>> {
        // Taken first, so that after a failure any files at all count as a change.
        let earlier = mem::take(&mut self.sources);
        self.sources = Snapshot::take(self.attempt.folder())?;
        let changed = self.sources.changes_since(&earlier);
        let tests = self.session.language.test_files(&self.attempt.kata, &self.sources)?;
        // This run may be the one that finishes the kata.
        let is_last_check = self.session.next_step().is_none()
            && (cause == Change::Step || !self.session.both_pass());
        if is_last_check || changed.iter().any(|path| !tests.contains(path)) {
            self.large_samples.forget();
        }

        let restored_from = self.restored_from.take();
        let is_own_change = mem::take(&mut self.has_changed_files);
        let saved = if self.jobs == 1 || is_own_change { Vec::new() } else { changed };
        if let Some(path) = self.self_writes.culprit(&saved, Instant::now()) {
            bail!(
                "{path} changes in every run, so the runs have stopped.\nIf your tests write it, list it in .gitignore."
            );
        }
        if cause != Change::Predicted || !saved.is_empty() {
            self.session.begin_run(&saved);
        }
        if self.session.run.awaits_prediction {
            self.self_writes.run_ended(Instant::now());
            return Ok(None);
        }
        Ok(Some(Job {
            attempt: self.attempt.clone(),
            sources: self.sources.clone(),
            scope: self.session.scope(),
            large_samples: self.large_samples.clone(),
            last_survivors: self
                .session
                .test_design
                .as_ref()
                .map(|design| design.survivors.clone()),
            record: Run {
                opens_session: self.jobs == 1,
                by: self.session.rotation.as_ref().map(|rotation| rotation.typist().to_owned()),
                core: self.session.is_core_only(),
                predicted: self.session.run.predicted,
                restored_from,
                ..Run::default()
            },
        }))
    }

    /// Whether a run is due: a key may have started one on these very files already.
    fn is_stale(&self) -> bool {
        let is_new = |now: Snapshot| !now.changes_since(&self.sources).is_empty();
        Snapshot::take(self.attempt.folder()).map_or(true, is_new)
    }
}
