//! The change behind a run.

use std::time::Duration;

use similar::{ChangeTag, TextDiff};

use super::html::{Html, fill, text};
use crate::history::Snapshot;

/// The most lines shown for one file. A pasted data file should not bury the page.
const MOST_LINES: usize = 400;

/// Each changed file, as a unified diff.
pub fn between(before: &Snapshot, after: &Snapshot) -> Html {
    let file = |path: &str| {
        fill("<h4>{}</h4><pre>{}</pre>", [text(path), lines(&before.text(path), &after.text(path))])
    };
    after.changes_since(before).into_iter().map(file).collect()
}

fn lines(before: &str, after: &str) -> Html {
    let diff = TextDiff::configure().timeout(Duration::from_millis(200)).diff_lines(before, after);
    let mut lines = Vec::new();
    for hunk in diff.unified_diff().context_radius(2).iter_hunks() {
        lines.push(fill("<span class=\"hunk\">{}</span>", [text(hunk.header())]));
        lines.extend(hunk.iter_changes().map(|change| {
            let template = match change.tag() {
                ChangeTag::Insert => "<ins>+ {}</ins>",
                ChangeTag::Delete => "<del>− {}</del>",
                ChangeTag::Equal => "<span>  {}</span>",
            };
            fill(template, [text(format_args!("{:.400}", change.value().trim_end()))])
        }));
    }
    let more = lines.len().saturating_sub(MOST_LINES);
    let note =
        (more > 0).then(|| fill("<span class=\"hunk\">… and {} more lines</span>", [text(more)]));
    lines.into_iter().take(MOST_LINES).chain(note).collect()
}
