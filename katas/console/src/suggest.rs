//! Errors for a misspelt name.

use anyhow::{Error, anyhow};

/// Says that no `kind` is called `typed`, which of `names` is nearest, and what they all are.
pub fn unknown<'a>(kind: &str, typed: &str, names: impl IntoIterator<Item = &'a str>) -> Error {
    let names: Vec<&str> = names.into_iter().collect();
    let lower = typed.to_lowercase();
    let likeness = |name: &str| {
        if lower.len() >= 3 && name.contains(&lower) {
            1.0
        } else {
            strsim::jaro_winkler(&lower, name)
        }
    };
    let nearest =
        names.iter().map(|name| (likeness(name), name)).max_by(|a, b| a.0.total_cmp(&b.0));
    let guess = match nearest {
        Some((likeness, name)) if likeness > 0.75 => format!("; did you mean \"{name}\"?"),
        _ => String::new(),
    };
    anyhow!("there is no {kind} {typed:?}{guess}\nThe {kind}s are: {}", names.join(", "))
}
