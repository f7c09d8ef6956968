//! Arguments that several commands have.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use crate::attempt::Attempt;

/// The arguments that pick an existing attempt.
#[derive(Clone, Debug, clap::Args)]
pub struct AttemptArgs {
    /// The kata, or the attempt's folder; may be left out if there is only one attempt
    pub name: Option<String>,
    /// The attempt's folder
    #[arg(long)]
    dir: Option<PathBuf>,
}

impl AttemptArgs {
    pub fn folder(&self) -> Result<PathBuf> {
        Attempt::locate(self.name.as_deref(), self.dir.as_deref())
    }
}

pub fn minutes(text: &str) -> Result<Duration, &'static str> {
    let minutes = text.parse().ok().filter(|minutes| (0.01..=1440.0).contains(minutes));
    minutes
        .map(|minutes: f64| Duration::from_secs_f64(60.0 * minutes))
        .ok_or("expected minutes, from 0.01 to 1440")
}
