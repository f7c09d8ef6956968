//! Chooses the code that a learner shares with a room.

use anyhow::{Context, Result, ensure};

use super::Practice;
use super::session::Change;
use crate::attempt::Attempt;
use crate::history::Snapshot;
use crate::language::with_kata_name;
use crate::room::{MAX_SHARED_BYTES, Shared};
use crate::settings::SETTINGS_FILE;

/// More could not be read through on one screen.
const MAX_FILES: usize = 20;

impl Practice<'_> {
    /// Names the files, and sends nothing yet.
    pub(super) fn offer_code(&mut self) -> Result<Change> {
        ensure!(self.room.is_some(), "There is no room. Join one with --room URL.");
        let history = self.attempt.history();
        let first = history.runs()?.first().and_then(|run| history.load(&run.snapshot).ok());
        let code = own_work(self.attempt, &self.sources, first.as_ref())?;
        let paths = code.keys().cloned().collect::<Vec<_>>().join(", ");
        self.offered = Some(code);
        Ok(self.session.reply(format!("To share these with the room, press y: {paths}")))
    }

    /// Any input but the confirmation means no.
    pub(super) fn withdraw_offer(&mut self) -> Change {
        if self.offered.take().is_some() {
            self.session.note = None;
        }
        Change::Nothing
    }

    pub(super) fn share(&mut self, offered: Option<Shared>) -> Result<Change> {
        let (room, code) =
            self.room.as_ref().zip(offered).context("To share your code, press c first.")?;
        room.share(code);
        self.session.note = None;
        Ok(Change::Nothing)
    }
}

/// The library, the tests, and every other file that has changed since the `first` run. Settings are
/// left out, since they may hold paths or secrets.
fn own_work(attempt: &Attempt, now: &Snapshot, first: Option<&Snapshot>) -> Result<Shared> {
    let language = attempt.language()?;
    let files = &language.manifest.files;
    let usual = files.library.iter().chain(&files.tests);
    let usual = usual.map(|path| with_kata_name(path, attempt.kata.name()));
    let changed = first.into_iter().flat_map(|first| now.changes_since(first)).map(str::to_owned);
    let is_setting =
        |path: &str| path == SETTINGS_FILE || path.split('/').any(|name| name.starts_with('.'));
    let shared: Shared = usual
        .chain(changed)
        .filter(|path| now.files.contains_key(path) && !is_setting(path))
        .map(|path| (path.clone(), now.text(&path)))
        .collect();

    ensure!(!shared.is_empty(), "You have changed no file yet, so there is nothing to share.");
    ensure!(
        shared.iter().map(|(path, text)| path.len() + text.len()).sum::<usize>()
            <= MAX_SHARED_BYTES,
        "Your files have over {} KiB, which is too much to share.",
        MAX_SHARED_BYTES >> 10
    );
    ensure!(
        shared.len() <= MAX_FILES,
        "You have changed over {MAX_FILES} files, which is too many to share."
    );
    Ok(shared)
}
