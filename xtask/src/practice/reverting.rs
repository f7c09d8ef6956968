//! What `--tcr` does to the files.

use anyhow::{Context, Result, ensure};

use super::Practice;
use super::session::Change;
use super::tcr::Reverted;
use crate::history::{Run, Snapshot, is_note};

impl Practice<'_> {
    /// Notes are left as they are.
    pub(super) fn revert_to(&mut self, green: &Run) -> Result<Change> {
        let history = self.attempt.history();
        let restored = history.go_back(self.attempt.folder(), green, &history.runs()?, is_note)?;
        let change = self.notice_restore().unwrap_or(Change::Rerun);
        if let Some(tcr) = &mut self.session.tcr {
            tcr.reverted.push(Reverted { run: restored.undo, files: restored.changed });
        }
        Ok(change)
    }

    /// Stops a revert that is due, and brings back each reverted file that has not been saved since.
    pub(super) fn undo_reverts(&mut self) -> Result<Change> {
        let tcr = self.session.tcr.as_mut().context("Nothing is reverted without --tcr.")?;
        let was_due = tcr.going_back_to().is_some();
        ensure!(
            was_due || !tcr.reverted.is_empty(),
            "Nothing has been reverted since you were last green."
        );
        tcr.keep();
        let Some(green) = tcr.last_green.as_ref().filter(|_| !tcr.reverted.is_empty()) else {
            return Ok(Change::Note);
        };

        let history = self.attempt.history();
        let runs = history.runs()?;
        let green = history.load(&green.snapshot)?;
        let current = Snapshot::take(self.attempt.folder())?;
        let mut wanted = current.clone();
        for reverted in tcr.reverted.iter().rev() {
            let run = runs
                .iter()
                .find(|run| run.number == reverted.run)
                .context("The history is damaged.")?;
            let red = history.load(&run.snapshot)?;
            for path in &reverted.files {
                if wanted.files.get(path) == green.files.get(path) {
                    wanted.take_from(&red, path);
                }
            }
        }
        wanted.check_room(&current, self.attempt.folder())?;
        wanted.replace(&current, self.attempt.folder())?;
        tcr.reverted.clear();
        self.has_changed_files = true;
        Ok(Change::Rerun)
    }
}
