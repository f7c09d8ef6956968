//! Chooses the code that a learner shares with a room.

use anyhow::{Result, ensure};

use crate::attempt::Attempt;
use crate::history::Snapshot;
use crate::language::with_kata_name;
use crate::room::{MAX_SHARED_BYTES, Shared};
use crate::settings::SETTINGS_FILE;

/// The library, the tests, and every other file that has changed since the `first` run. Settings are
/// left out, since they may hold paths or secrets.
pub fn own_work(attempt: &Attempt, now: &Snapshot, first: Option<&Snapshot>) -> Result<Shared> {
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
    Ok(shared)
}
