//! A learner's attempt at a kata: a folder with settings, sources and a history.

mod archive;
mod driver_text;
mod repository;
mod staging;
mod starter;
mod upgrade;

use std::fs::{self, File};
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use kata_console::{files, terminal};
use kata_harness::Kata;

use crate::disk;
use crate::folder::KATA_COPY;
use crate::history::{History, STATE_FOLDER, Snapshot};
use crate::katas::{self, Exercise};
use crate::language::Language;
use crate::program;
use crate::settings::{SETTINGS_FILE, Settings};
use staging::Staging;
use starter::BRIEF_FILE;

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
    pub kata: Arc<Kata>,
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

    /// The folder for an attempt at the kata with this name: this one, if it is an attempt.
    pub fn usual_folder(kata: &str) -> PathBuf {
        if Self::is_in(Path::new(".")) {
            PathBuf::from(".")
        } else {
            Path::new(ATTEMPTS_FOLDER).join(kata)
        }
    }

    pub fn has_lost_its_kata(folder: &Path) -> bool {
        let needs_copy = |settings: Settings| settings.kata_is_copied && !settings.tests_only;
        !folder.join(KATA_COPY).exists() && Settings::read(folder).is_ok_and(needs_copy)
    }

    pub fn open(folder: &Path) -> Result<Self> {
        ensure_in(folder)?;
        let label = folder.display().to_string();
        ensure!(
            !Self::has_lost_its_kata(folder),
            "{label} has lost {KATA_COPY}, its copy of the kata. To get it back, run `{} practice` with the kata's folder and this --dir.",
            program()
        );
        let exercise = read_exercise(folder).map_err(|error| {
            let program = program();
            if !folder.join(SETTINGS_FILE).exists() {
                return anyhow!("{label} has lost its {SETTINGS_FILE}, but not its history. `{program} history {label}` lists its runs, and `{program} restore {label} RUN` brings one back.");
            }
            anyhow!("{}\nFix {SETTINGS_FILE} in {label}, or get an earlier one back with `{program} history` and `restore`.", format!("{error:#}").trim_end())
        })?;
        let kata = exercise.kata;
        Ok(Self { folder: path::absolute(folder)?, path_as_given: folder.to_owned(), label, kata })
    }

    /// The folder that a user means by `name`, a `folder`, both or neither. `name` is a kata's name
    /// or folder, or an attempt's folder. The attempt's settings may be damaged.
    pub fn locate(name: Option<&str>, folder: Option<&Path>) -> Result<PathBuf> {
        let is_attempts_folder = |name: &str| {
            let is_path = name.contains(path::is_separator) && !katas::is_folder(name);
            folder.is_none() && (Self::is_in(Path::new(name)) || is_path)
        };
        let kata = name.filter(|name| !is_attempts_folder(name)).map(katas::name_of).transpose()?;
        let found = match (folder, &kata, name) {
            (Some(folder), ..) => folder.to_owned(),
            (None, Some(kata), _) => Self::usual_folder(kata),
            (None, None, Some(name)) => PathBuf::from(name),
            (None, None, None) => the_only_attempt()?,
        };
        let is_unknown =
            |name: &&str| katas::built_in_name(name).is_none() && !katas::is_folder(name);
        if let Some(name) =
            name.filter(is_unknown).filter(|_| kata.is_some() && !Self::is_in(&found))
        {
            return Err(katas::unknown(name));
        }
        ensure_in(&found)?;
        if let (Some(kata), Ok(settings)) = (kata, Settings::read(&found)) {
            ensure_at(&found, &settings.kata, &kata)?;
        }
        Ok(found)
    }

    /// This attempt, if it is at the kata with that name.
    pub fn of(self, kata: &str) -> Result<Self> {
        ensure_at(&self.path_as_given, self.kata.name(), kata)?;
        Ok(self)
    }

    /// Starts an attempt in a folder that is new or empty.
    pub fn create(
        folder: &Path,
        exercise: &Exercise,
        language: &Language,
        settings: &Settings,
    ) -> Result<Self> {
        Self::create_with(folder, &starter::files(exercise, language, settings)?)
    }

    /// The same, with the kata's worked solution in it.
    pub fn create_solved(
        folder: &Path,
        exercise: &Exercise,
        language: &Language,
        settings: &Settings,
    ) -> Result<Self> {
        Self::create_with(folder, &starter::solved_files(exercise, language, settings)?)
    }

    /// Makes a project into an attempt, by adding its settings and the runner's own folder.
    pub fn adopt(
        folder: &Path,
        brief: &str,
        language: &Language,
        settings: &Settings,
    ) -> Result<Self> {
        let _lock = lock(folder)?;
        if !brief.is_empty() {
            files::write(&folder.join(STATE_FOLDER).join(BRIEF_FILE), brief)?;
        }
        files::write(&folder.join(SETTINGS_FILE), settings.to_text(language))?;
        Self::open(folder)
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

    pub fn exercise(&self) -> Result<Exercise> {
        read_exercise(&self.folder)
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

fn read_exercise(attempt: &Path) -> Result<Exercise> {
    let settings = Settings::read(attempt)?;
    let copy = attempt.join(KATA_COPY);
    if settings.tests_only {
        katas::draft::check_name(&settings.kata)?;
        let places = [attempt.join(STATE_FOLDER), attempt.to_owned()];
        let brief = places.iter().find_map(|place| files::text(&place.join(BRIEF_FILE), 17).ok());
        let bare =
            Exercise::without_steps(&settings.kata, &terminal::plain(&brief.unwrap_or_default()));
        // The copy holds the code that the attempt started from.
        let files = if copy.exists() { katas::read(&copy, false)?.files } else { bare.files };
        Ok(Exercise { is_built_in: !copy.exists(), files, ..bare })
    } else if copy.exists() {
        katas::read(&copy, true)
    } else {
        katas::built_in(&settings.kata)
    }
}

/// The attempt that is in the usual place for its kata, if there is just one.
fn the_only_attempt() -> Result<PathBuf> {
    if Attempt::is_in(Path::new(".")) {
        return Ok(PathBuf::from("."));
    }
    let is_in_usual_place = |name: &String| {
        let folder = Attempt::usual_folder(name);
        let is_named_so = || Settings::read(&folder).is_ok_and(|settings| settings.kata == *name);
        Attempt::is_in(&folder) && (katas::built_in_name(name).is_some() || is_named_so())
    };
    let names = disk::names_in(Path::new(ATTEMPTS_FOLDER)).unwrap_or_default();
    let mut names =
        names.into_iter().filter_map(|name| name.into_string().ok()).filter(is_in_usual_place);
    let first = names.next();
    ensure!(names.next().is_none(), "there are several attempts; name the kata");
    Ok(first.map_or_else(|| ATTEMPTS_FOLDER.into(), |name| Attempt::usual_folder(&name)))
}

fn ensure_at(folder: &Path, actual: &str, wanted: &str) -> Result<()> {
    ensure!(
        actual.eq_ignore_ascii_case(wanted),
        "{} holds an attempt at {actual}, not {wanted}",
        folder.display()
    );
    Ok(())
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
