//! Finding a kata: one that is written in Rust, one on the shelf, or a folder of the user's.

pub mod draft;
mod exercise;
pub mod exercism;
pub mod kata_file;

use std::path::{self, Path};
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result, anyhow, bail, ensure};
use include_dir::{Dir, include_dir};
use kata_console::{files, suggest, terminal};
use kata_harness::Kata;

use crate::folder;
use crate::history::Snapshot;
pub use exercise::{Exercise, Operation};

pub const KATA_FILE: &str = "kata.toml";
pub const BRIEF_FILE: &str = "brief.md";

type Make = fn() -> Kata;

/// The katas that have a reference solution. Each is made only when it is first needed.
const WITH_REFERENCE: [(&str, Make); 3] = [
    ("bingo", bingo_suite::kata),
    ("jelly-vs-tower", jelly_vs_tower_suite::kata),
    ("dice-duel", dice_duel_suite::kata),
];

static SHELF: Dir = include_dir!("$CARGO_MANIFEST_DIR/shelf");

/// The katas that have a reference solution.
pub fn with_reference() -> &'static [Arc<Kata>] {
    static ALL: LazyLock<[Arc<Kata>; 3]> =
        LazyLock::new(|| WITH_REFERENCE.map(|(_, make)| Arc::new(make())));
    &*ALL
}

/// The names of the built-in katas that are only data.
pub fn shelf() -> impl Iterator<Item = &'static str> {
    SHELF.dirs().filter_map(|folder| folder.path().to_str())
}

/// The name of a built-in kata, as it is spelt, if `typed` is that name in any case.
pub fn built_in_name(typed: &str) -> Option<&'static str> {
    names().find(|name| name.eq_ignore_ascii_case(typed))
}

fn names() -> impl Iterator<Item = &'static str> {
    WITH_REFERENCE.iter().map(|&(name, _)| name).chain(shelf())
}

/// The error for a name that is no kata.
pub fn unknown(name: &str) -> anyhow::Error {
    let error = suggest::unknown("kata", name, names());
    anyhow!(
        "{error}\nTo practise any other with only your own tests, add --tests-only to `practice`."
    )
}

/// Whether a user means the folder of a kata. A built-in name is one only with a `./` before it.
pub fn is_folder(typed: &str) -> bool {
    built_in_name(typed).is_none()
        && [KATA_FILE, exercism::DATA].iter().any(|file| folder_of(typed).join(file).exists())
}

/// The path of a kata's file stands for its folder.
fn folder_of(typed: &str) -> &Path {
    let path = Path::new(typed);
    let is_file = path.ends_with(KATA_FILE) || path.ends_with(exercism::DATA);
    match path.parent().filter(|_| is_file) {
        Some(parent) if parent == "" => Path::new("."),
        parent => parent.unwrap_or(path),
    }
}

/// The kata that a user means by a name or by the path of a folder.
pub fn find(typed: &str) -> Result<Exercise> {
    if is_folder(typed) {
        let exercise = read(folder_of(typed), true)?;
        if exercism::leaves_checks_to_driver(&exercise.kata) {
            terminal::warn(
                "this exercise has its expected results inside its inputs, so a pass means something only if your driver checks them",
            );
        }
        Ok(exercise)
    } else if built_in_name(typed).is_none()
        && (typed.contains(path::is_separator) || Path::new(typed).is_dir())
    {
        // Notepad adds this ending, and Windows hides it.
        let misnamed = Path::new(typed).join(KATA_FILE).with_added_extension("txt");
        ensure!(!misnamed.exists(), "rename {} to {KATA_FILE}", misnamed.display());
        bail!(
            "{typed} is not a folder with {KATA_FILE} or {}.\nTo practise from its text alone, use `practice NAME --tests-only --brief FILE`.",
            exercism::DATA
        )
    } else {
        if is_folder(&format!("./{typed}")) {
            terminal::warn(&format!(
                "{typed} is the built-in kata; for the folder here, write ./{typed}"
            ));
        }
        built_in(typed)
    }
}

/// The same without its steps, for which any name will do. An exercise's examples are not read.
pub fn find_without_steps(typed: &str) -> Result<Exercise> {
    let exercise = if is_folder(typed) {
        read(folder_of(typed), false)?
    } else if built_in_name(typed).is_some() {
        built_in(typed)?
    } else {
        draft::check_name(typed)?;
        return Ok(Exercise::without_steps(typed, ""));
    };
    let bare = Exercise::without_steps(exercise.kata.name(), exercise.kata.brief());
    Ok(Exercise { kata: bare.kata, ..exercise })
}

/// The name of the kata that a user means. It need not be one that exists.
pub fn name_of(typed: &str) -> Result<String> {
    if is_folder(typed) {
        return Ok(read(folder_of(typed), false)?.kata.name().to_owned());
    }
    Ok(built_in_name(typed).unwrap_or(typed).to_owned())
}

/// The kata that a user means or, with no name, each that has a reference.
pub fn find_or_all(typed: Option<&str>) -> Result<Vec<Arc<Kata>>> {
    typed.map_or_else(|| Ok(with_reference().to_vec()), |typed| Ok(vec![find(typed)?.kata]))
}

pub fn built_in(typed: &str) -> Result<Exercise> {
    let name = built_in_name(typed).ok_or_else(|| unknown(typed))?;
    if let Some((_, make)) = WITH_REFERENCE.iter().find(|&&(known, _)| known == name) {
        return Ok(Exercise { kata: Arc::new(make()), ..Exercise::without_steps(name, "") });
    }
    let files = folder::built_in(SHELF.get_dir(name).context("it is not on the shelf")?);
    Ok(Exercise { is_built_in: true, ..parse(files, Path::new(name), true)? })
}

/// Reads a kata's folder. Nothing in it is run.
pub fn read(folder: &Path, with_steps: bool) -> Result<Exercise> {
    let parts = [&[KATA_FILE, BRIEF_FILE, "start", exercism::DATA], &exercism::TEXTS[..]].concat();
    parse(folder::read(folder, &parts)?, folder, with_steps)
}

fn parse(files: Snapshot, folder: &Path, with_steps: bool) -> Result<Exercise> {
    let name_of = |file: &str| folder.join(file).display().to_string();
    let text = |file: &str| -> Result<Option<String>> {
        let Some(source) = files.files.get(file) else { return Ok(None) };
        Ok(Some(files::plain_text(&source.bytes, &name_of(file))?.into_owned()))
    };
    let draft = if let Some(source) = text(KATA_FILE)? {
        kata_file::parse(&name_of(KATA_FILE), &source, text(BRIEF_FILE)?)?
    } else if let Some(json) = text(exercism::DATA)? {
        let texts = exercism::TEXTS.into_iter().filter_map(|file| text(file).transpose());
        let brief = texts.collect::<Result<Vec<_>>>()?.join("\n");
        exercism::parse(&json, brief, with_steps).with_context(|| name_of(exercism::DATA))?
    } else {
        bail!("{} has no {KATA_FILE}", folder.display());
    };
    Ok(draft.finish(files))
}
