//! The options that several commands take.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use jelly_vs_tower::Stage;
use kata_console::files;
use kata_console::seed::{Seed, SeedArg};
use kata_console::terminal::{tell, warn};

use crate::files::level::Level;
use crate::files::plan::{self, PlanFile};
use crate::files::{BuiltIn, Source};

#[derive(Debug, clap::Args)]
pub struct LevelArg {
    /// meadow, summit, spiral or a level file; - is standard input
    level: PathBuf,
}

#[derive(Debug, clap::Args)]
pub struct PlanArg {
    /// A plan file, or none to build nothing [default: a built-in level's winning plan]
    #[arg(long, value_name = "FILE")]
    plan: Option<PathBuf>,
}

impl LevelArg {
    pub fn is_at(&self, path: &Path) -> bool {
        path.exists() && files::is_same(&self.level, path)
    }

    pub fn load(&self) -> Result<Level> {
        Level::load(&Source::level(&self.level)?)
    }
}

impl PlanArg {
    pub fn is_given(&self) -> bool {
        self.plan.is_some()
    }

    pub fn load(&self, level: &LevelArg, stage: &Stage) -> Result<PlanFile> {
        let source = match (self.plan.as_deref(), BuiltIn::named(&level.level)) {
            (Some(path), _) if path == Path::new("none") => Source::new("none", ""),
            (Some(path), _) => {
                ensure!(
                    path != "-" || level.level != *"-",
                    "only one file can come from standard input"
                );
                let source = Source::read(path)?;
                if source.text.trim().is_empty() {
                    warn(&format!("{} is empty, so nothing is built", source.name));
                }
                source
            }
            (None, Some(built_in)) => Source::new(built_in.name, built_in.plan),
            (None, None) => {
                tell("Note: with no --plan, nothing is built.");
                Source::new("none", "")
            }
        };
        plan::read(&source, stage)
    }
}

/// The seed for one game of a plan: the user's, or else the plan's, or else a new one.
pub fn seed_for(file: &PlanFile, typed: &SeedArg) -> Result<Seed> {
    typed.given().or_else(|| file.seed.clone()).map_or_else(|| typed.settle(), Ok)
}
