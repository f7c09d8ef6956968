//! A learner's attempt at a kata: a folder with settings, sources and a history.

mod archive;
pub mod cache;
mod settings;
mod starter;

use std::fs::{self, File};
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use kata_harness::Kata;

use crate::history::History;
use crate::{files, katas, terminal};
pub use settings::{SETTINGS_FILE, Settings};

/// Where attempts go unless the user says otherwise.
const HOME: &str = "attempts";

/// The runner's own folder inside an attempt.
const STATE: &str = ".dojo";

/// An attempt that exists. It holds no path to anything outside its folder.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// Absolute, so that commands can be run from it.
    folder: PathBuf,
    /// As the user gave it, for messages.
    pub label: String,
    pub kata: Arc<Kata>,
}

impl Attempt {
    pub fn is_in(folder: &Path) -> bool {
        folder.join(SETTINGS_FILE).is_file()
    }

    /// The folder for a kata's attempt when none is named: this one, if it is an attempt.
    pub fn usual_folder(kata: &Kata) -> PathBuf {
        if Self::is_in(Path::new(".")) {
            PathBuf::from(".")
        } else {
            Path::new(HOME).join(kata.name())
        }
    }

    pub fn open(folder: &Path) -> Result<Self> {
        let label = folder.display().to_string();
        ensure!(
            Self::is_in(folder),
            "there is no attempt in {label}; `{} practice KATA` starts one",
            terminal::program()
        );
        let kata = katas::named(&Settings::read(folder)?.kata)
            .with_context(|| folder.join(SETTINGS_FILE).display().to_string())?;
        Ok(Self { folder: path::absolute(folder)?, label, kata: Arc::new(kata) })
    }

    /// The attempt that a user means by a kata or folder `name`, a `folder`, both or neither.
    pub fn find(name: Option<&str>, folder: Option<&Path>) -> Result<Self> {
        match (name, folder) {
            (None, Some(folder)) => Self::open(folder),
            (Some(name), Some(folder)) => Self::open(folder)?.of(&katas::named(name)?),
            (Some(name), None)
                if Self::is_in(Path::new(name)) || name.contains(path::is_separator) =>
            {
                Self::open(Path::new(name))
            }
            (Some(name), None) => {
                let kata = katas::named(name)?;
                Self::open(&Self::usual_folder(&kata))?.of(&kata)
            }
            (None, None) if Self::is_in(Path::new(".")) => Self::open(Path::new(".")),
            (None, None) => {
                let folders = katas::all().into_iter().map(|kata| Self::usual_folder(&kata));
                match &folders.filter(|folder| Self::is_in(folder)).collect::<Vec<_>>()[..] {
                    [only] => Self::open(only),
                    [] => Self::open(Path::new(HOME)),
                    _ => bail!("there are several attempts; name the kata"),
                }
            }
        }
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
    pub fn create(folder: &Path, kata: &Kata, settings: &Settings) -> Result<Self> {
        let sources = starter::files(kata, settings)?;
        if folder.exists() {
            let entries = fs::read_dir(folder)
                .with_context(|| format!("cannot start an attempt in {}", folder.display()))?;
            for name in entries.map(|entry| entry.map(|entry| entry.file_name())) {
                let name = name?;
                ensure!(
                    name == ".git" || name == ".DS_Store",
                    "{} is not an attempt and is not empty (it holds {}); choose another --dir",
                    folder.display(),
                    name.display()
                );
            }
        }
        if folder.parent() == Some(Path::new(HOME)) && !Path::new(HOME).exists() {
            files::write(&Path::new(HOME).join(".gitignore"), "*\n")?;
        }
        starter::write(folder, &sources)?;
        Self::open(folder)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The settings as they are now. A learner may change them at any time.
    pub fn settings(&self) -> Result<Settings> {
        Settings::read(&self.folder)
    }

    pub fn history(&self) -> History {
        History::at(self.folder.join(STATE))
    }

    /// The path of one of the runner's own files, in a folder that git passes over.
    pub fn state_file(&self, name: &str) -> Result<PathBuf> {
        self.history().prepare().map(|folder| folder.join(name))
    }

    /// Keeps a second session out, for as long as the returned file lives.
    pub fn lock(&self) -> Result<File> {
        files::try_lock(&self.state_file("session.lock")?)?
            .with_context(|| format!("{} is open in another practice session", self.label))
    }
}
