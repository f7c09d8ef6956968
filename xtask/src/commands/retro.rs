//! `dojo retro`: writes the page that looks back on attempts.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use kata_console::files::Output;

use crate::attempt::Attempt;
use crate::retro::{self, Timeline};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Katas, attempts' folders, or a folder of attempts; several are compared
    #[arg(value_name = "ATTEMPT")]
    names: Vec<String>,
    /// An attempt's folder; may be given several times
    #[arg(long = "dir", value_name = "DIR")]
    dirs: Vec<PathBuf>,
    /// Compare with the attempts that --fresh has archived too
    #[arg(long)]
    archived: bool,
    /// The page to write, or - for standard output [default: retro.html in the first attempt]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the page if it exists
    #[arg(long)]
    force: bool,
    /// A gap between runs that is longer than this is idle time, and is left out
    #[arg(long, value_name = "MINUTES", default_value = "10", value_parser = super::arguments::minutes)]
    idle: Duration,
}

pub fn run(args: &Args) -> Result<()> {
    let folders = match (&args.names[..], &args.dirs[..]) {
        ([], []) => vec![Attempt::locate(None, None)?],
        // As in the other commands, a kata's name may go with its folder.
        ([name], [dir])
            if !Attempt::is_in(Path::new(name))
                && Attempt::locate(Some(name), Some(dir)).is_ok() =>
        {
            vec![Attempt::locate(Some(name), Some(dir))?]
        }
        (names, dirs) => [
            names.iter().map(|name| folders_in(name)).collect::<Result<Vec<_>>>()?.concat(),
            dirs.to_vec(),
        ]
        .concat(),
    };
    let named: Vec<Attempt> =
        folders.iter().map(|folder| Attempt::open(folder)).collect::<Result<_>>()?;
    let output =
        args.output.clone().unwrap_or_else(|| Path::new(&named[0].label).join("retro.html"));
    let output = Output::new(&output, &["html"], args.force)?;

    let mut timelines = Vec::new();
    for attempt in named {
        for archive in
            attempt.archives().iter().filter(|archive| args.archived && Attempt::is_in(archive))
        {
            timelines.push(Timeline::of(Attempt::open(archive)?, args.idle)?);
        }
        timelines.push(Timeline::of(attempt, args.idle)?);
    }
    ensure!(
        timelines.iter().any(|timeline| !timeline.timed_runs.is_empty()),
        "there are no runs to look back on yet"
    );

    output.write("the retrospective", retro::page(&timelines, args.idle))
}

/// The attempt that a name stands for, or else all those in the folder of that name.
fn folders_in(name: &str) -> Result<Vec<PathBuf>> {
    Attempt::locate(Some(name), None).map(|folder| vec![folder]).or_else(|error| {
        let entries = fs::read_dir(name).into_iter().flatten().flatten();
        let mut folders: Vec<PathBuf> =
            entries.map(|entry| entry.path()).filter(|folder| Attempt::is_in(folder)).collect();
        folders.sort();
        if folders.is_empty() { Err(error) } else { Ok(folders) }
    })
}
