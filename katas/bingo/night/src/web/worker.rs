//! The thread that owns the night's file and the timer.

use std::collections::VecDeque;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use kata_console::terminal::warn;
use kata_web::problem::Problem;
use tokio::sync::{oneshot, watch};

use super::refusals::refused;
use super::snapshot::Snapshot;
use crate::phones::{Marks, Roster};
use crate::store::StoreError;
use crate::{Action, Entry, Event, Night, State};

/// How often the file is looked at for changes from the command line.
const POLL: Duration = Duration::from_millis(50);

/// When people are only joining, the streams are told at most this often.
const BATCH: Duration = Duration::from_millis(500);

type Work = Box<dyn FnOnce(&mut NightWorker) + Send>;
type MarksToSave = (usize, Marks, oneshot::Sender<Result<(), Problem>>);

enum Job {
    Urgent(Work),
    Background(Work),
    Marks(MarksToSave),
}

/// Sends work to the thread that owns the night's file.
pub struct Queue(mpsc::Sender<Job>);

pub struct NightWorker {
    pub night: Night,
    timer: Option<Timer>,
    snapshots: watch::Sender<Arc<Snapshot>>,
    /// Whether the newest snapshot is out of date in a way that the night's state does not show.
    is_stale: bool,
    /// When the streams are next told of changes that were not urgent.
    broadcast_due: Option<Instant>,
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
        work: impl FnOnce(&mut NightWorker) -> Result<T> + Send + 'static,
    ) -> Result<T, Problem> {
        self.ask(|reply| Job::Urgent(Self::work(work, reply, true))).await
    }

    /// Work that can wait, such as a join. Calls and claims go before it.
    pub async fn background<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut NightWorker) -> Result<T> + Send + 'static,
    ) -> Result<T, Problem> {
        self.ask(|reply| Job::Background(Self::work(work, reply, false))).await
    }

    pub async fn keep(&self, book: usize, marks: Marks) -> Result<(), Problem> {
        self.ask(|reply| Job::Marks((book, marks, reply))).await
    }

    /// The snapshot is made before the reply, so that whoever asked sees their change in their next request.
    fn work<T: Send + 'static>(
        work: impl FnOnce(&mut NightWorker) -> Result<T> + Send + 'static,
        reply: oneshot::Sender<Result<T, Problem>>,
        is_urgent: bool,
    ) -> Work {
        Box::new(move |worker| {
            let result = work(worker);
            let result = worker.report_trouble(result);
            worker.publish(is_urgent);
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

impl NightWorker {
    pub fn start(
        mut night: Night,
        link: String,
    ) -> Result<(Queue, watch::Receiver<Arc<Snapshot>>)> {
        let roster = night.read(|hall, _| Roster::read(hall))?;
        let first = Snapshot::new(night.state().clone(), Arc::new(roster), link.into(), None)?;
        let (queue, jobs) = mpsc::channel();
        let (snapshots, watched) = watch::channel(Arc::new(first));
        let worker = Self {
            night,
            timer: None,
            snapshots,
            is_stale: false,
            broadcast_due: None,
            trouble: None,
        };
        thread::Builder::new().spawn(move || worker.run(&jobs))?;
        Ok((Queue(queue), watched))
    }

    fn run(mut self, jobs: &mpsc::Receiver<Job>) {
        let mut background = VecDeque::<Work>::new();
        let mut marks = Vec::new();
        loop {
            let first = match jobs.recv_timeout(if background.is_empty() {
                POLL
            } else {
                Duration::ZERO
            }) {
                Err(mpsc::RecvTimeoutError::Disconnected) => return,
                first => first.ok(),
            };
            // Jobs that are waiting go before the timer's ball. Later ones do not, so that they cannot delay it for ever.
            for job in first.into_iter().chain(jobs.try_iter()).collect::<Vec<_>>() {
                match job {
                    Job::Urgent(work) => work(&mut self),
                    Job::Background(work) => background.push_back(work),
                    Job::Marks(unsaved) => marks.push(unsaved),
                }
            }
            let ticked = self.tick();
            _ = self.report_trouble(ticked);
            self.publish(true);
            self.keep_marks(std::mem::take(&mut marks));
            if let Some(work) = background.pop_front() {
                work(&mut self);
            }
        }
    }

    /// Changes who is in the hall, or who may join it.
    pub fn change_roster<T>(&mut self, change: impl FnOnce(&mut Night) -> Result<T>) -> Result<T> {
        change(&mut self.night).inspect(|_| self.is_stale = true)
    }

    /// Starts the timer, whose first ball is one interval away, or holds it.
    pub fn set_timer(&mut self, seconds: Option<u64>) -> Result<()> {
        if seconds.is_some() {
            self.night.read(|_, state| Ok(state.must_allow_timed_calls()?))?;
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

    fn keep_marks(&mut self, unsaved: Vec<MarksToSave>) {
        if unsaved.is_empty() {
            return;
        }
        let kept = self.night.keep_marks(unsaved.iter().map(|(book, marks, _)| (*book, marks)));
        let kept = self.report_trouble(kept);
        for (_, _, reply) in unsaved {
            _ = reply.send(kept.clone());
        }
    }

    /// If the file has failed, says so in the terminal, and on the host's page until the next event.
    fn report_trouble<T>(&mut self, result: Result<T>) -> Result<T, Problem> {
        let trouble =
            result.as_ref().err().filter(|error| error.is::<StoreError>()).map(ToString::to_string);
        if let Some(trouble) = trouble.filter(|trouble| self.trouble.as_ref() != Some(trouble)) {
            warn(&trouble);
            self.trouble = Some(trouble);
            self.is_stale = true;
        }
        result.map_err(refused)
    }

    /// Makes a snapshot if anything has changed, and tells the streams now or with the next batch.
    fn publish(&mut self, is_urgent: bool) {
        let old = self.snapshots.borrow().clone();
        let now = Instant::now();
        let state = self.night.state().clone();
        let has_moved = state.record().len() != old.state.record().len();
        if has_moved {
            self.trouble = None;
            self.adjust_timer(&old.state, &state, now);
        }
        if has_moved || self.is_stale {
            let is_news = |entry: &Entry| !matches!(entry.event, Event::Sold { .. });
            let has_news = state.record().skip(old.state.record().len()).any(is_news);
            self.take_snapshot(state, &old);
            let is_urgent = has_news || (is_urgent && !self.is_stale);
            self.broadcast_due =
                Some(if is_urgent { now } else { self.broadcast_due.unwrap_or(now + BATCH) });
        }
        if self.broadcast_due.take_if(|due| *due <= now).is_some() {
            self.snapshots.send_modify(|_| ());
        }
    }

    /// Replaces the snapshot without waking the streams. It stays stale if the roster cannot be read.
    fn take_snapshot(&mut self, state: Arc<State>, old: &Snapshot) {
        let roster = self.is_stale.then(|| self.night.read(|hall, _| Roster::read(hall)));
        self.is_stale = roster.as_ref().is_some_and(Result::is_err);
        let roster = roster.and_then(Result::ok).map_or_else(|| old.roster.clone(), Arc::new);
        let seconds = self.timer.map(|timer| timer.seconds);
        match Snapshot::new(state, roster, old.link.clone(), seconds) {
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
    fn adjust_timer(&mut self, old: &State, new: &State, now: Instant) {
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
