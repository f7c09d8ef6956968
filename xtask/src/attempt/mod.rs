//! A learner's attempt at a kata: a folder with settings, sources and a history.

mod archive;
mod repository;
mod staging;
mod starter;
mod upgrade;

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use kata_console::files;
use kata_harness::Kata;

use crate::disk;
use crate::history::{History, STATE_FOLDER, Snapshot};
use crate::katas;
use crate::language::Language;
use crate::program;
use crate::settings::{SETTINGS_FILE, Settings};
use staging::Staging;

/// Where attempts go unless the user says otherwise.
const ATTEMPTS_FOLDER: &str = "attempts";

/// An attempt that exists. It holds no path to anything outside its folder.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// Absolute, so that commands can be run from it.
    folder: PathBuf,
    path_as_given: PathBuf,
    /// The same as text, for messages.
    pub label: String,
    pub kata: &'static Kata,
}

impl Attempt {
    /// Whether a folder holds an attempt, the history of one whose files are gone, or a start that
    /// has not ended.
    pub fn is_in(folder: &Path) -> bool {
        folder.join(SETTINGS_FILE).is_file()
            || History::of(folder).exists()
            || Staging::of(folder).exists()
    }

    /// Undoes or finishes a start that was interrupted. Says whether there is an attempt then.
    pub fn exists_after_recovery(folder: &Path) -> Result<bool> {
        if Staging::of(folder).exists() {
            lock(folder)?;
        }
        Ok(Self::is_in(folder))
    }

    /// The folder for a kata's attempt when none is named: this one, if it is an attempt.
    pub fn usual_folder(kata: &Kata) -> PathBuf {
        if Self::is_in(Path::new(".")) {
            PathBuf::from(".")
        } else {
            Path::new(ATTEMPTS_FOLDER).join(kata.name())
        }
    }

    pub fn open(folder: &Path) -> Result<Self> {
        ensure_in(folder)?;
        let label = folder.display().to_string();
        let kata = Settings::read(folder).and_then(|settings| katas::named(&settings.kata)).map_err(|error| {
            let program = program();
            if !folder.join(SETTINGS_FILE).exists() {
                return anyhow!("{label} has lost its {SETTINGS_FILE}, but not its history. `{program} history {label}` lists its runs, and `{program} restore {label} RUN` brings one back.");
            }
            anyhow!("{}\nMend {SETTINGS_FILE} in {label}, or get an earlier one back with `{program} history` and `restore`.", format!("{error:#}").trim_end())
        })?;
        Ok(Self { folder: path::absolute(folder)?, path_as_given: folder.to_owned(), label, kata })
    }

    /// The folder that a user means by a kata or folder `name`, a `folder`, both or neither. Its
    /// settings may be damaged.
    pub fn locate(name: Option<&str>, folder: Option<&Path>) -> Result<PathBuf> {
        let is_folder = |name: &str| {
            folder.is_none() && (Self::is_in(Path::new(name)) || name.contains(path::is_separator))
        };
        let kata = name.filter(|name| !is_folder(name)).map(katas::named).transpose()?;
        let found = match (folder, &kata, name) {
            (Some(folder), ..) => folder.to_owned(),
            (None, Some(kata), _) => Self::usual_folder(kata),
            (None, None, Some(name)) => PathBuf::from(name),
            (None, None, None) => {
                let folders = katas::all().iter().map(Self::usual_folder);
                let mut folders: BTreeSet<PathBuf> =
                    folders.filter(|folder| Self::is_in(folder)).collect();
                ensure!(folders.len() < 2, "there are several attempts; name the kata");
                folders.pop_first().unwrap_or(ATTEMPTS_FOLDER.into())
            }
        };
        ensure_in(&found)?;
        if let (Some(kata), Ok(attempt)) = (kata, Self::open(&found)) {
            attempt.of(kata)?;
        }
        Ok(found)
    }

    /// This attempt, if it is at that kata.
    pub fn of(self, kata: &Kata) -> Result<Self> {
        ensure!(
            self.kata.name() == kata.name(),
            "{} holds an attempt at {}, not {}",
            self.label,
            self.kata.name(),
            kata.name()
        );
        Ok(self)
    }

    /// Starts an attempt in a folder that is new or empty.
    pub fn create(
        folder: &Path,
        kata: &Kata,
        language: &Language,
        settings: &Settings,
    ) -> Result<Self> {
        Self::create_with(folder, &starter::files(kata, language, settings)?)
    }

    /// The same, with the kata's worked solution in it.
    pub fn create_solved(
        folder: &Path,
        kata: &Kata,
        language: &Language,
        settings: &Settings,
    ) -> Result<Self> {
        Self::create_with(folder, &starter::solved_files(kata, language, settings)?)
    }

    fn create_with(folder: &Path, sources: &Snapshot) -> Result<Self> {
        let failure = || format!("cannot start an attempt in {}", folder.display());
        if folder.exists() {
            for name in disk::names_in(folder).with_context(failure)? {
                ensure!(
                    name == ".git" || name == ".DS_Store" || name == STATE_FOLDER,
                    "{} is not an attempt and is not empty (it holds {}); choose another --dir",
                    folder.display(),
                    name.display()
                );
            }
        }
        if folder.parent() == Some(Path::new(ATTEMPTS_FOLDER)) {
            ignore_new_attempts_folder()?;
        }
        fs::create_dir_all(folder).with_context(failure)?;
        let _lock = lock(folder)?;
        ensure!(!Self::is_in(folder), "{}: another command has just started one", failure());
        Staging::of(folder).start(sources, None)?;
        Self::open(folder)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The settings as they are now. A learner may change them at any time.
    pub fn settings(&self) -> Result<Settings> {
        Settings::read(&self.folder)
    }

    pub fn language(&self) -> Result<Language> {
        Language::of(&self.folder, &self.settings()?.language)
    }

    pub fn history(&self) -> History {
        History::of(&self.folder)
    }

    /// The path of one of the runner's own files, in a folder that git passes over.
    pub fn state_file(&self, name: &str) -> Result<PathBuf> {
        self.history().prepare().map(|folder| folder.join(name))
    }

    /// Keeps other sessions, checks and starts out, for as long as the returned file lives.
    pub fn lock(&self) -> Result<File> {
        lock(&self.path_as_given)
    }
}

/// Whoever gets the lock finds a whole attempt, even if its last holder was killed.
fn lock(folder: &Path) -> Result<File> {
    let path = History::of(folder).prepare()?.join("session.lock");
    let lock = disk::try_lock(&path)?
        .with_context(|| format!("{} is open in another practice session", folder.display()))?;
    Staging::of(folder).recover()?;
    Ok(lock)
}

/// Has git ignore the usual place for attempts, unless the user keeps something there already.
fn ignore_new_attempts_folder() -> Result<()> {
    let names = disk::names_in(Path::new(ATTEMPTS_FOLDER)).unwrap_or_default();
    // If an earlier try was killed, it left the folder, and perhaps a temporary file.
    if names.iter().all(|name| files::has_ending(Path::new(name), &["tmp"])) {
        files::write(&Path::new(ATTEMPTS_FOLDER).join(".gitignore"), "*\n")?;
    }
    Ok(())
}

fn ensure_in(folder: &Path) -> Result<()> {
    ensure!(
        Attempt::exists_after_recovery(folder)?,
        "there is no attempt in {}; `{} practice KATA` starts one",
        folder.display(),
        program()
    );
    Ok(())
}
