//! Notices saves.
//!
//! The system's events only say when to look. A save is a change in what the files hold, so opens,
//! renames and an editor's several writes all come to one save or none.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::event::Event;
use crate::history::Snapshot;

/// How long the files must stay still for a save to be complete.
const SETTLE: Duration = Duration::from_millis(25);

/// How often to look when there are no events to go by, and when there should be.
const POLL: Duration = Duration::from_millis(200);
const POLL_BESIDE_EVENTS: Duration = Duration::from_secs(2);

/// Sends [`Event::Saved`] for each save from now on.
pub fn start(folder: &Path, poll: bool, sender: Sender<Event>) {
    let folder = folder.to_owned();
    let (wake, wakes) = mpsc::sync_channel(1);
    let handler = wake.clone();
    let on_event = move |event: notify::Result<notify::Event>| {
        if !event.is_ok_and(|event| event.kind.is_access()) {
            _ = handler.try_send(());
        }
    };
    let mut watcher = if poll { None } else { notify::recommended_watcher(on_event).ok() };
    let mut followed = HashSet::new();
    let mut interval = follow(&mut watcher, &mut followed, &folder);
    let mut seen = Snapshot::take(&folder).ok();

    thread::spawn(move || {
        // Without a sender the wait below would not wait.
        let _wake = wake;
        loop {
            _ = wakes.recv_timeout(interval);
            interval = follow(&mut watcher, &mut followed, &folder);
            let mut now = Snapshot::take(&folder).ok();
            if !differ(now.as_ref(), seen.as_ref()) {
                continue;
            }
            // A file that never stays still must not hide the saves of the others for ever.
            for _ in 0..40 {
                thread::sleep(SETTLE);
                let earlier = std::mem::replace(&mut now, Snapshot::take(&folder).ok());
                if !differ(now.as_ref(), earlier.as_ref()) {
                    break;
                }
            }
            if differ(now.as_ref(), seen.as_ref()) && sender.send(Event::Saved).is_err() {
                return;
            }
            seen = now;
        }
    });
}

fn differ(a: Option<&Snapshot>, b: Option<&Snapshot>) -> bool {
    a.zip(b).map_or(a.is_some() != b.is_some(), |(a, b)| !a.changes_since(b).is_empty())
}

/// Watches each source folder by itself, which keeps a build's thousands of events out. Returns
/// how long to wait for an event.
fn follow(
    watcher: &mut Option<RecommendedWatcher>,
    followed: &mut HashSet<PathBuf>,
    root: &Path,
) -> Duration {
    let Some(watcher) = watcher else { return POLL };
    let folders: HashSet<PathBuf> = Snapshot::folders(root).collect();
    followed.retain(|folder| folders.contains(folder));
    for folder in &folders {
        if !followed.contains(folder) && watcher.watch(folder, RecursiveMode::NonRecursive).is_ok()
        {
            followed.insert(folder.clone());
        }
    }
    if followed.len() == folders.len() { POLL_BESIDE_EVENTS } else { POLL }
}
