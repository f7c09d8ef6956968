//! The change behind a run.

use std::time::Duration;

use maud::{Markup, html};
use similar::{ChangeTag, TextDiff};

use crate::history::Snapshot;

/// The most lines shown for one file. A pasted data file should not bury the page.
const MOST_LINES: usize = 400;

/// Each changed file, as a unified diff.
pub fn between(before: &Snapshot, after: &Snapshot) -> Markup {
    html! {
        @for path in after.changes_since(before) {
            h4 { (path) }
            pre { (lines(&before.text(path), &after.text(path))) }
        }
    }
}

fn lines(before: &str, after: &str) -> Markup {
    let diff = TextDiff::configure().timeout(Duration::from_millis(200)).diff_lines(before, after);
    let mut lines = Vec::new();
    for hunk in diff.unified_diff().context_radius(2).iter_hunks() {
        lines.push(html! { span.hunk { (hunk.header()) } });
        for change in hunk.iter_changes() {
            let text = format!("{:.400}", change.value().trim_end());
            lines.push(match change.tag() {
                ChangeTag::Insert => html! { ins { "+ " (text) } },
                ChangeTag::Delete => html! { del { "− " (text) } },
                ChangeTag::Equal => html! { span { "  " (text) } },
            });
        }
    }
    html! {
        @for line in lines.iter().take(MOST_LINES) { (line) }
        @if lines.len() > MOST_LINES {
            span.hunk { "… and " (lines.len() - MOST_LINES) " more lines" }
        }
    }
}
