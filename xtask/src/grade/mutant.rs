//! A change that is tried on the code.

use std::ops::Range;

use serde::Serialize;

use crate::history::Snapshot;

/// One small change to a source file.
#[derive(Clone, Debug, Serialize)]
pub struct Mutant {
    pub file: String,
    /// Both count from 1.
    pub line: usize,
    pub column: usize,
    pub change: String,
    /// The line before the change.
    pub code: String,
    #[serde(skip)]
    pub bytes: Range<usize>,
    #[serde(skip)]
    pub replacement: String,
}

impl Mutant {
    pub fn new(
        file: &str,
        source: &str,
        bytes: Range<usize>,
        replacement: String,
        change: String,
    ) -> Self {
        let start_of_line = source[..bytes.start].rfind('\n').map_or(0, |end| end + 1);
        Self {
            file: file.to_owned(),
            line: source[..bytes.start].matches('\n').count() + 1,
            column: source[start_of_line..bytes.start].chars().count() + 1,
            change,
            code: source[start_of_line..].lines().next().unwrap_or_default().to_owned(),
            bytes,
            replacement,
        }
    }

    pub fn applied_to(&self, source: &str) -> String {
        [&source[..self.bytes.start], &self.replacement, &source[self.bytes.end..]].concat()
    }
}

/// A file's text as the compiler counts its lines and columns.
pub fn source_text(sources: &Snapshot, file: &str) -> String {
    sources.text(file).replace("\r\n", "\n")
}
