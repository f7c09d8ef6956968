//! The thread that owns the night's file and the timer.

use std::collections::VecDeque;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use kata_console::terminal::warn;
use tokio::sync::{oneshot, watch};

use super::problem::Problem;
use super::snapshot::Snapshot;
use crate::phones::{Marks, Seats};
use crate::store::StoreError;
use crate::{Action, Entry, Event, Night, State};

/// How often the file is looked at for changes from the command line.
const POLL: Duration = Duration::from_millis(50);

/// The least time between two messages that tell only of people joining.
const BATCH: Duration = Duration::from_millis(500);

type Work = Box<dyn FnOnce(&mut Keeper) + Send>;
type Tapped = (usize, Marks, oneshot::Sender<Result<(), Problem>>);

enum Job {
    Urgent(Work),
    Patient(Work),
    Marks(Tapped),
}

/// The way to the keeper.
pub struct Queue(mpsc::Sender<Job>);

pub struct Keeper {
    pub night: Night,
    timer: Option<Timer>,
    snapshots: watch::Sender<Arc<Snapshot>>,
    /// Whether the newest snapshot is out of date in a way that the night's state does not show.
    is_stale: bool,
    /// When the streams are next told of changes that were not urgent.
    untold: Option<Instant>,
    trouble: Option<String>,
}

#[derive(Clone, Copy)]
struct Timer {
    seconds: u64,
    game: usize,
    due: Instant,
}

impl Queue {
    /// The host's actions and the players' claims, which are taken in the order in which they came.
    pub async fn urgent<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Keeper) -> Result<T> + Send + 'static,
    ) -> Result<T, Problem> {
        self.ask(|reply| Job::Urgent(Self::work(work, reply, true))).await
    }

    /// Work that a call or a claim never waits behind.
    pub async fn patient<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Keeper) -> Result<T> + Send + 'static,
    ) -> Result<T, Problem> {
        self.ask(|reply| Job::Patient(Self::work(work, reply, false))).await
    }

    pub async fn keep(&self, book: usize, marks: Marks) -> Result<(), Problem> {
        self.ask(|reply| Job::Marks((book, marks, reply))).await
    }

    /// The snapshot comes before the reply, so that whoever asked then finds what they did.
    fn work<T: Send + 'static>(
        work: impl FnOnce(&mut Keeper) -> Result<T> + Send + 'static,
        reply: oneshot::Sender<Result<T, Problem>>,
        is_urgent: bool,
    ) -> Work {
        Box::new(move |keeper| {
            let result = work(keeper);
            let result = keeper.noted(result);
            keeper.publish(is_urgent);
            _ = reply.send(result);
        })
    }

    async fn ask<T>(
        &self,
        job: impl FnOnce(oneshot::Sender<Result<T, Problem>>) -> Job,
    ) -> Result<T, Problem> {
        let (reply, answer) = oneshot::channel();
        _ = self.0.send(job(reply));
        answer.await.unwrap_or_else(|_| Err(Problem::unavailable("the hall has stopped")))
    }
}

impl Keeper {
    pub fn start(
        mut night: Night,
        link: String,
    ) -> Result<(Queue, watch::Receiver<Arc<Snapshot>>)> {
        let seats = night.read(|db, _| Seats::read(db))?;
        let first = Snapshot::new(night.state().clone(), Arc::new(seats), link.into(), None)?;
        let ((queue, jobs), (snapshots, watched)) =
            (mpsc::channel(), watch::channel(Arc::new(first)));
        let keeper =
            Self { night, timer: None, snapshots, is_stale: false, untold: None, trouble: None };
        thread::Builder::new().spawn(move || keeper.run(&jobs))?;
        Ok((Queue(queue), watched))
    }

    fn run(mut self, jobs: &mpsc::Receiver<Job>) {
        let (mut patient, mut marks) = (VecDeque::<Work>::new(), Vec::new());
        loop {
            let first =
                match jobs.recv_timeout(if patient.is_empty() { POLL } else { Duration::ZERO }) {
                    Err(mpsc::RecvTimeoutError::Disconnected) => return,
                    first => first.ok(),
                };
            // All that came before the timer's ball is done before it, but a flood cannot hold it up.
            for job in first.into_iter().chain(jobs.try_iter()).collect::<Vec<_>>() {
                match job {
                    Job::Urgent(work) => work(&mut self),
                    Job::Patient(work) => patient.push_back(work),
                    Job::Marks(tapped) => marks.push(tapped),
                }
            }
            let ticked = self.tick();
            _ = self.noted(ticked);
            self.publish(true);
            self.keep_marks(std::mem::take(&mut marks));
            if let Some(work) = patient.pop_front() {
                work(&mut self);
            }
        }
    }

    /// Changes who is in the hall, or who may join it.
    pub fn seating<T>(&mut self, change: impl FnOnce(&mut Night) -> Result<T>) -> Result<T> {
        change(&mut self.night).inspect(|_| self.is_stale = true)
    }

    /// Starts the timer, whose first ball is one interval away, or holds it.
    pub fn set_timer(&mut self, seconds: Option<u64>) -> Result<()> {
        if seconds.is_some() {
            self.night.read(|_, state| state.must_allow_timed_calls())?;
        }
        let game = self.night.state().current();
        self.timer = seconds.map(|seconds| Timer {
            seconds,
            game,
            due: Instant::now() + Duration::from_secs(seconds),
        });
        self.is_stale = true;
        Ok(())
    }

    /// Catches up with the command line, and then draws a ball if one is still due.
    fn tick(&mut self) -> Result<()> {
        self.night.read(|_, _| Ok(()))?;
        self.publish(true);
        if self.timer.is_none_or(|timer| Instant::now() < timer.due) {
            return Ok(());
        }
        let known = self.night.state().record().len();
        let drawn = self.night.change(|change| {
            // What another process has done in the last moment is looked at first.
            if change.state.record().len() == known {
                change.state.act(&Action::Call { number: None }, change.at)?;
            }
            Ok(())
        });
        drawn.or_else(|error| self.set_timer(None).and(Err(error)))
    }

    fn keep_marks(&mut self, tapped: Vec<Tapped>) {
        if tapped.is_empty() {
            return;
        }
        let kept = self.night.keep_marks(tapped.iter().map(|(book, marks, _)| (*book, marks)));
        let kept = self.noted(kept);
        for (_, _, reply) in tapped {
            _ = reply.send(kept.clone());
        }
    }

    /// Tells the host of a failure of the file, until the next thing that is written.
    fn noted<T>(&mut self, result: Result<T>) -> Result<T, Problem> {
        let trouble =
            result.as_ref().err().filter(|error| error.is::<StoreError>()).map(ToString::to_string);
        if let Some(trouble) = trouble.filter(|trouble| self.trouble.as_ref() != Some(trouble)) {
            warn(&trouble);
            (self.trouble, self.is_stale) = (Some(trouble), true);
        }
        Ok(result?)
    }

    /// Makes a snapshot if anything has changed, and tells the streams now or with the next batch.
    fn publish(&mut self, is_urgent: bool) {
        let (old, now) = (self.snapshots.borrow().clone(), Instant::now());
        let state = self.night.state().clone();
        let has_moved = state.record().len() != old.state.record().len();
        if has_moved {
            self.trouble = None;
            self.follow(&old.state, &state, now);
        }
        if has_moved || self.is_stale {
            let is_news = |entry: &Entry| !matches!(entry.event, Event::Sold { .. });
            let has_news = state.record().skip(old.state.record().len()).any(is_news);
            self.take_snapshot(state, &old);
            let is_urgent = has_news || (is_urgent && !self.is_stale);
            self.untold = Some(if is_urgent { now } else { self.untold.unwrap_or(now + BATCH) });
        }
        if self.untold.take_if(|due| *due <= now).is_some() {
            self.snapshots.send_modify(|_| ());
        }
    }

    /// Replaces the snapshot without waking the streams. It stays stale if the seats cannot be read.
    fn take_snapshot(&mut self, state: Arc<State>, old: &Snapshot) {
        let seats = self.is_stale.then(|| self.night.read(|db, _| Seats::read(db)));
        self.is_stale = seats.as_ref().is_some_and(Result::is_err);
        let seats = seats.and_then(Result::ok).map_or_else(|| old.seats.clone(), Arc::new);
        let seconds = self.timer.map(|timer| timer.seconds);
        match Snapshot::new(state, seats, old.link.clone(), seconds) {
            Ok(mut new) => {
                new.trouble.clone_from(&self.trouble);
                self.snapshots.send_if_modified(|snapshot| {
                    *snapshot = Arc::new(new);
                    false
                });
            }
            Err(error) => warn(&format!("{error:#}")),
        }
    }

    /// Any claim that is judged holds the timer, and any ball starts its wait again.
    fn follow(&mut self, old: &State, new: &State, now: Instant) {
        let is_judged = new.record().skip(old.record().len()).any(|entry| entry.event.is_claim());
        let runs_on = |timer: &Timer| {
            timer.game == new.current() && !is_judged && new.must_allow_timed_calls().is_ok()
        };
        self.timer = self.timer.filter(runs_on);
        if let Some(timer) = self.timer.as_mut().filter(|_| new.draw() != old.draw()) {
            timer.due = now + Duration::from_secs(timer.seconds);
        }
    }
}
