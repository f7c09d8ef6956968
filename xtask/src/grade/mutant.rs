//! A change that is tried on the code.

use std::cmp::Reverse;
use std::ops::Range;

use serde::Serialize;

/// A line that has this in a comment is not changed.
pub const SKIP_COMMENT: &str = "grade: skip";

/// The most characters of the code that a description quotes.
const QUOTED: usize = 48;

/// One small change to a source file.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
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
    pub fn new(file: &str, source: &str, bytes: Range<usize>, replacement: &str) -> Self {
        let start_of_line = source[..bytes.start].rfind('\n').map_or(0, |end| end + 1);
        let old = &source[bytes.clone()];
        let mutant = Self {
            file: file.to_owned(),
            line: source[..bytes.start].matches('\n').count() + 1,
            column: source[start_of_line..bytes.start].chars().count() + 1,
            change: format!("replace {} with {replacement}", quoted(old)),
            code: format!("{:.1000}", source[start_of_line..].lines().next().unwrap_or_default()),
            bytes,
            replacement: replacement.to_owned(),
        };
        if replacement.is_empty() { mutant.called_a_deletion(old) } else { mutant }
    }

    pub fn called_a_deletion(self, old: &str) -> Self {
        Self { change: format!("delete {}", quoted(old)), ..self }
    }

    pub fn applied_to(&self, source: &str) -> String {
        [&source[..self.bytes.start], &self.replacement, &source[self.bytes.end..]].concat()
    }

    /// Sorts changes in reading order, with a whole expression before its parts.
    pub fn place(&self) -> (&str, usize, Reverse<usize>) {
        (&self.file, self.bytes.start, Reverse(self.bytes.end))
    }

    pub fn is_on_line_of(&self, other: &Self) -> bool {
        (&self.file, self.line) == (&other.file, other.line)
    }
}

fn quoted(code: &str) -> String {
    let line = code.split_whitespace().collect::<Vec<_>>().join(" ");
    if line.chars().count() > QUOTED { format!("{line:.QUOTED$}…") } else { line }
}
