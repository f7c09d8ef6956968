//! Going back to an earlier run, without losing the files as they are.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use kata_console::files;

use super::{History, Position, Run, Snapshot};

/// Tells a session, or the next run, that the files have been put back. It holds the run's number.
const NOTE: &str = "restored";

pub struct Restored {
    pub changed: Vec<String>,
    /// Those of them that the run did not have.
    pub removed: Vec<String>,
    /// The run that has the files as they were before.
    pub undo: usize,
}

impl History {
    /// Puts back the files and the step of one of the `runs`. A file that `stays` is left as it is.
    pub fn go_back(
        &self,
        attempt: &Path,
        run: &Run,
        runs: &[Run],
        stays: fn(&str) -> bool,
    ) -> Result<Restored> {
        let refusal = || format!("cannot restore run {}, so nothing was changed", run.number);
        let mut wanted = self.load(&run.snapshot).with_context(refusal)?;
        let current = Snapshot::take(attempt)?;
        let paths: Vec<String> =
            wanted.changes_since(&current).into_iter().map(str::to_owned).collect();
        let (kept, changed): (Vec<String>, Vec<String>) =
            paths.into_iter().partition(|path| stays(path));
        for path in &kept {
            wanted.take_from(&current, path);
        }
        wanted.check_room(&current, attempt).with_context(refusal)?;
        let position = Position::read(self).with_context(refusal)?;

        let latest = runs.last().unwrap_or(run);
        let now = Run { core: latest.core, ..self.begin(&current, &latest.step)? };
        let undo = if now.snapshot == latest.snapshot { latest.number } else { self.record(&now)? };
        wanted.replace(&current, attempt).with_context(|| {
            format!("the restore stopped part way. The files as they were are run {undo}.")
        })?;
        files::write(&self.folder.join(NOTE), run.number.to_string())?;
        if let Some(position) = position {
            Position::new(run.step.clone(), position.skipped).write(self)?;
        }
        let removed =
            changed.iter().filter(|path| !wanted.files.contains_key(*path)).cloned().collect();
        Ok(Restored { changed, removed, undo })
    }

    /// The number of the run that has been restored since this was last asked, if one has.
    pub fn take_restored(&self) -> Option<usize> {
        let path = self.folder.join(NOTE);
        let number = fs::read_to_string(&path).ok()?;
        fs::remove_file(path).ok()?;
        number.parse().ok()
    }
}
