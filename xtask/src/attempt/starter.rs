//! The files that a new attempt starts with.

use anyhow::{Context, Result};
use kata_harness::{Kata, PROTOCOL_SOURCE};

use crate::history::{Snapshot, Source};
use crate::language::{self, Language, with_kata_name};
use crate::settings::{SETTINGS_FILE, Settings};

/// Cargo would leave a folder with a `Cargo.toml` out of this crate, so such a file has this ending.
const TEMPLATE: &str = ".template";

/// An attempt with no step done.
pub fn files(kata: &Kata, language: &Language, settings: &Settings) -> Result<Snapshot> {
    // Someone who names both commands has a layout of their own, unless the kata brings one.
    let has_own_layout =
        settings.has_both_commands() && language.is_built_in && language.starter(kata).is_none();
    let other = Language::named(language::OTHER)?;
    let starter = if has_own_layout { &other } else { language };

    let mut attempt = Snapshot::default();
    for (path, source) in starter.files_in("starter") {
        let path = with_kata_name(path.strip_suffix(TEMPLATE).unwrap_or(path), kata.name());
        let bytes = match str::from_utf8(&source.bytes) {
            Ok(text) => with_kata_name(text, kata.name()).into_bytes(),
            Err(_) => source.bytes.clone(),
        };
        attempt.files.insert(path, Source { bytes, executable: source.executable });
    }
    if !language.is_built_in {
        for (path, source) in &language.files.files {
            attempt.files.insert(format!("{}/{path}", language::COPY), source.clone());
        }
    }

    let ignored = language.manifest.files.ignore.iter().flat_map(|line| [line, "\n"]);
    let mut gitignore = include_str!("gitignore").to_owned() + &attempt.text(".gitignore");
    gitignore.extend(ignored);
    let settings = settings.to_text(language);
    let mut texts =
        vec![("BRIEF.md", kata.brief()), (".gitignore", &gitignore), (SETTINGS_FILE, &settings)];
    if language.manifest.uses_cargo {
        texts.extend(contract(kata));
    }
    let katas_driver = language.starter(kata).map(|starter| starter.driver);
    texts.extend(language.manifest.files.driver.as_deref().zip(katas_driver));
    add(&mut attempt, kata, texts);
    Ok(attempt)
}

/// The same, with the worked solution as the learner's own files.
pub fn solved_files(kata: &Kata, language: &Language, settings: &Settings) -> Result<Snapshot> {
    let missing = || format!("{} has no solution in {}", kata.name(), language.name());
    let solution = language.starter(kata).with_context(missing)?.solution;
    let paths = &language.manifest.files;
    let own = [
        (&paths.library, solution.library),
        (&paths.tests, solution.tests),
        (&paths.driver, solution.driver),
    ];
    let mut attempt = files(kata, language, settings)?;
    add(
        &mut attempt,
        kata,
        own.into_iter().filter_map(|(path, text)| Some((path.as_deref()?, text))),
    );
    Ok(attempt)
}

/// The kata's requests and answers as Rust types, and the protocol that carries them.
pub fn contract(kata: &Kata) -> [(&'static str, &'static str); 2] {
    [
        ("driver/contract/contract.rs", kata.contract()),
        ("driver/contract/protocol.rs", PROTOCOL_SOURCE),
    ]
}

fn add<'a>(
    attempt: &mut Snapshot,
    kata: &Kata,
    texts: impl IntoIterator<Item = (&'a str, &'a str)>,
) {
    for (path, text) in texts {
        attempt.files.insert(with_kata_name(path, kata.name()), Source::from_text(text));
    }
}
