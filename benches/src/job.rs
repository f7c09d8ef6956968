//! Work that can be timed, and what it is measured against.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// A piece of work that times itself, so that it can leave out its own setting up.
pub struct Job {
    /// What does the work.
    pub name: &'static str,
    /// How many cards, games or strips one run handles.
    pub items: u32,
    /// Runs once.
    pub run: Box<dyn FnMut() -> Duration>,
}

/// Our way to do something, and what it is measured against.
pub struct Contest {
    /// The work.
    pub name: String,
    /// What the jobs' items are.
    pub item: &'static str,
    /// Our way.
    pub ours: Job,
    /// What it should reach.
    pub targets: Vec<Target>,
}

/// What a job should reach.
pub enum Target {
    /// At least so many times as fast as a baseline.
    Faster(f64, Job),
    /// At most so many times a baseline's time.
    Within(f64, Job),
    /// At most so many bytes an item, and how many it takes.
    Bytes(f64, f64),
    /// So many items a second. That depends on the machine, so it is only an aim.
    Rate(f64),
    /// No target: a job to show beside ours.
    Beside(Job),
}

impl Job {
    /// A job that is timed whole.
    pub fn new<T>(name: &'static str, items: u32, mut work: impl FnMut() -> T + 'static) -> Self {
        Self { name, items, run: Box::new(move || timed(&mut work)) }
    }
}

impl Target {
    /// The other job, if there is one.
    pub fn baseline(&mut self) -> Option<&mut Job> {
        match self {
            Self::Faster(_, job) | Self::Within(_, job) | Self::Beside(job) => Some(job),
            Self::Bytes(..) | Self::Rate(_) => None,
        }
    }
}

/// How long some work takes.
pub fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}
