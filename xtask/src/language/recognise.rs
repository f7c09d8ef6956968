//! Telling the language of a project that exists already.

use std::path::Path;

use anyhow::{Result, bail};
use globset::Glob;

use super::Language;
use super::manifest::AdoptRule;
use crate::disk;

/// The language of the project in `folder`, of the `candidates`, and its rule for such a project.
pub fn recognise(folder: &Path, candidates: &[Language]) -> Result<Option<(Language, AdoptRule)>> {
    let names = disk::names_in(folder)?;
    // A manifest's exact name says more than a glob such as `*.py`.
    for takes_globs in [false, true] {
        let is_there = |file: &String| {
            let glob = Glob::new(file).ok().filter(|_| takes_globs || !file.contains('*'));
            let matcher = glob.map(|glob| glob.compile_matcher());
            matcher.is_some_and(|matcher| names.iter().any(|name| matcher.is_match(name)))
        };
        let mut found = Vec::new();
        for language in candidates {
            let rule = language.manifest.adopt.iter().find(|rule| rule.files.iter().any(is_there));
            found.extend(rule.map(|rule| (language.clone(), rule.clone())));
        }
        if found.len() > 1 {
            let names: Vec<&str> = found.iter().map(|(language, _)| language.name()).collect();
            bail!(
                "{} could be a project in {}; say which with --language",
                folder.display(),
                names.join(" or ")
            );
        }
        if !found.is_empty() {
            return Ok(found.pop());
        }
    }
    Ok(None)
}
