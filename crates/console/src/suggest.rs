//! Errors for a misspelt name.

use std::fmt::Display;

use anyhow::{Error, anyhow};

use crate::words::shortened;

/// Says that no `kind` is called `typed`, which of `names` is nearest, and what they all are.
pub fn unknown<'a>(kind: &str, typed: &str, names: impl IntoIterator<Item = &'a str>) -> Error {
    let names: Vec<&str> = names.into_iter().collect();
    let guess = guess(typed, &names).unwrap_or_default();
    anyhow!("there is no {kind} {typed:?}{guess}\nThe {kind}s are: {}", names.join(", "))
}

/// Like `unknown`, but in one line. It lists the names only if none is near.
pub fn unknown_in_a_line<'a>(
    kind: &str,
    typed: &str,
    names: impl IntoIterator<Item = &'a str>,
) -> String {
    let typed = shortened(typed);
    let names: Vec<&str> = names.into_iter().collect();
    let help =
        guess(&typed, &names).unwrap_or_else(|| format!("; choose from {}", names.join(", ")));
    format!("there is no {kind} {typed:?}{help}")
}

/// The one of the `choices` that displays as `typed`, whatever its case, spaces and dashes.
pub fn choice<T: Display + Clone>(kind: &str, typed: &str, choices: &[T]) -> Result<T, String> {
    let bare = |text: &str| text.to_lowercase().replace([' ', '-', '_'], "");
    let names: Vec<String> = choices.iter().map(T::to_string).collect();
    let exact = names.iter().position(|name| name == typed);
    match exact.or_else(|| names.iter().position(|name| bare(name) == bare(typed))) {
        Some(index) => Ok(choices[index].clone()),
        None => Err(unknown_in_a_line(kind, typed, names.iter().map(String::as_str))),
    }
}

fn guess(typed: &str, names: &[&str]) -> Option<String> {
    let lower = typed.to_lowercase();
    let likeness = |name: &str| {
        let is_part = lower.len() >= 3 && name.contains(&lower);
        strsim::jaro_winkler(&lower, name) + if is_part { 1.0 } else { 0.0 }
    };
    let nearest =
        names.iter().map(|name| (likeness(name), name)).max_by(|a, b| a.0.total_cmp(&b.0));
    nearest
        .filter(|&(likeness, _)| likeness > 0.75)
        .map(|(_, name)| format!("; did you mean \"{name}\"?"))
}
