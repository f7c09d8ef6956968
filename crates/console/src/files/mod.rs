//! Files, and what their names say.

mod decoding;
mod draft;
mod reading;
mod writing;

use std::path::Path;

use anyhow::{Result, ensure};

pub use self::decoding::*;
pub use self::reading::*;
pub use self::writing::*;

/// The extensions of known kinds of file.
const KINDS: [&str; 15] = [
    "csv", "db", "doc", "docx", "html", "jpg", "json", "ods", "pdf", "png", "svg", "toml", "txt",
    "xls", "xlsx",
];

/// What to call a file in a message. `-` is standard input.
pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".to_owned() } else { path.display().to_string() }
}

/// Whether two paths lead to one file, which need not exist yet.
pub fn is_same(one: &Path, other: &Path) -> bool {
    let real = |path: &Path| {
        let path = std::path::absolute(path).ok()?;
        path.canonicalize()
            .ok()
            .or(Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?)))
    };
    real(one).is_some_and(|one| Some(one) == real(other))
}

/// Whether a file's name has one of these endings, in any case.
pub fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension()
        .is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}

/// Refuses a name with a known extension that is not among these. An empty list allows any name.
pub fn check_ending(path: &Path, endings: &[&str]) -> Result<()> {
    ensure!(
        endings.is_empty() || has_ending(path, endings) || !has_ending(path, &KINDS),
        "cannot write {}: end its name in .{}",
        path.display(),
        endings.join(" or .")
    );
    Ok(())
}

/// The format that a file's name ends in.
pub fn format_of<Format: clap::ValueEnum>(path: &Path) -> Option<Format> {
    Format::from_str(path.extension()?.to_str()?, true).ok()
}
