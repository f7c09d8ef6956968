//! The files that a new attempt starts with.

use anyhow::Result;
use kata_harness::{Kata, PROTOCOL_SOURCE};

use super::driver_text::with_operations;
use crate::folder::{KATA_COPY, LANGUAGE_COPY};
use crate::history::{Snapshot, Source};
use crate::katas::Exercise;
use crate::language::{self, Language, with_kata_name};
use crate::settings::{SETTINGS_FILE, Settings};

/// Cargo would leave a folder with a `Cargo.toml` out of this crate, so such a file has this ending.
const TEMPLATE: &str = ".template";

pub const BRIEF_FILE: &str = "BRIEF.md";

/// An attempt with no step done.
pub fn files(exercise: &Exercise, language: &Language, settings: &Settings) -> Result<Snapshot> {
    let kata = &*exercise.kata;
    // Someone who names both commands has a layout of their own, unless the kata brings one.
    let has_own_layout = settings.test.is_some()
        && settings.driver.is_some()
        && language.is_built_in
        && language.starter(kata).is_none();
    let other = Language::named(language::OTHER)?;
    let mut attempt = from_templates(exercise, if has_own_layout { &other } else { language });

    let katas_driver = language.starter(kata).map(|starter| starter.driver);
    add(&mut attempt, kata, language.manifest.files.driver.as_deref().zip(katas_driver));
    if language.manifest.uses_cargo && !has_own_layout {
        add(&mut attempt, kata, contract(kata));
    }
    for (path, source) in exercise.files.files_in(&format!("start/{}", language.name())) {
        attempt.files.insert(path.to_owned(), source.clone());
    }
    for (is_built_in, copy, folder) in [
        (language.is_built_in, LANGUAGE_COPY, &language.files),
        (exercise.is_built_in, KATA_COPY, &exercise.files),
    ] {
        for (path, source) in folder.files.iter().filter(|_| !is_built_in) {
            attempt.files.insert(format!("{copy}/{path}"), source.clone());
        }
    }

    let ignored = language.manifest.files.ignore.iter().flat_map(|line| [line, "\n"]);
    let mut gitignore = include_str!("gitignore").to_owned();
    gitignore.extend(ignored);
    gitignore += &attempt.text(".gitignore");
    // On some drives, start code could otherwise replace the settings by another spelling.
    attempt.files.retain(|path, _| !path.eq_ignore_ascii_case(SETTINGS_FILE));
    add(
        &mut attempt,
        kata,
        [(".gitignore", &*gitignore), (SETTINGS_FILE, &settings.to_text(language))],
    );
    if !kata.brief().is_empty() {
        add(&mut attempt, kata, [(BRIEF_FILE, kata.brief())]);
    }
    if settings.from_solution {
        let solution = language.solution(kata)?;
        let paths = &language.manifest.files;
        add(&mut attempt, kata, paths.library.as_deref().zip(Some(solution.library)));
        add(&mut attempt, kata, paths.driver.as_deref().zip(Some(solution.driver)));
    }
    Ok(attempt)
}

/// The language's `starter` folder and, if the kata has steps, its `steps` folder over that.
fn from_templates(exercise: &Exercise, language: &Language) -> Snapshot {
    let name = exercise.kata.name();
    let for_steps = language.files.files_in("steps").filter(|_| !exercise.kata.steps().is_empty());
    let mut attempt = Snapshot::default();
    for (path, source) in language.files.files_in("starter").chain(for_steps) {
        let path = with_kata_name(path.strip_suffix(TEMPLATE).unwrap_or(path), name);
        let bytes = match str::from_utf8(&source.bytes) {
            Ok(text) => {
                with_operations(&with_kata_name(text, name), || exercise.operations()).into_bytes()
            }
            Err(_) => source.bytes.clone(),
        };
        attempt.files.insert(path, Source { bytes, executable: source.executable });
    }
    attempt
}

/// The same, with the worked solution as the learner's own files.
pub fn solved_files(
    exercise: &Exercise,
    language: &Language,
    settings: &Settings,
) -> Result<Snapshot> {
    let kata = &*exercise.kata;
    let solution = language.solution(kata)?;
    let paths = &language.manifest.files;
    let own = [
        (&paths.library, solution.library),
        (&paths.tests, solution.tests),
        (&paths.driver, solution.driver),
    ];
    let mut attempt = files(exercise, language, settings)?;
    add(
        &mut attempt,
        kata,
        own.into_iter().filter_map(|(path, text)| Some((path.as_deref()?, text))),
    );
    Ok(attempt)
}

/// The kata's requests and answers as Rust types, if it has any, and the protocol that carries them.
pub fn contract(kata: &Kata) -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = [
        ("driver/contract/contract.rs", kata.contract()),
        ("driver/contract/protocol.rs", PROTOCOL_SOURCE),
    ];
    files.into_iter().filter(|(_, text)| !text.is_empty() && !kata.steps().is_empty())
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
