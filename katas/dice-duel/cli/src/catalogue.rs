//! The heroes who can be picked: the built-in ones, and the user's.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use dice_duel::Hero;
use kata_console::{document, files, suggest};

use crate::hero_file::{self, Entry};

pub const BUILT_IN: [&str; 4] = [
    include_str!("../heroes/anvil.toml"),
    include_str!("../heroes/tempo.toml"),
    include_str!("../heroes/willow.toml"),
    include_str!("../heroes/thistle.toml"),
];

pub struct Catalogue {
    pub entries: Vec<Entry>,
    /// Each entry's file.
    pub texts: Vec<String>,
    /// The files and folders that the user gave.
    pub paths: Vec<PathBuf>,
}

impl Catalogue {
    /// The built-in heroes, and those of these files and folders.
    pub fn load(paths: &[PathBuf]) -> Result<Self> {
        let mut catalogue = Self { entries: Vec::new(), texts: Vec::new(), paths: paths.to_vec() };
        for text in BUILT_IN {
            catalogue.add("a built-in hero", text.to_owned())?;
        }
        let mut errors = Vec::new();
        for path in paths {
            let files = files_in(path)?;
            errors.extend(
                files
                    .iter()
                    .filter_map(|file| catalogue.add_file(file).err())
                    .map(|error| format!("{error:#}")),
            );
        }
        ensure!(errors.is_empty(), "{}", errors.join("\n"));
        Ok(catalogue)
    }

    fn add_file(&mut self, path: &Path) -> Result<usize> {
        self.add(&files::name(path), document::read(path)?)
    }

    /// Gives the hero's place. The very same hero may come twice.
    fn add(&mut self, name: &str, text: String) -> Result<usize> {
        let entry = hero_file::read(name, &text)?;
        let id = entry.hero.id();
        if let Some(known) = self.entries.iter().position(|known| known.hero.id() == id) {
            ensure!(
                self.entries[known].hero == entry.hero,
                "{name}: another hero has the id \"{id}\"; give this one its own"
            );
            return Ok(known);
        }
        self.entries.push(entry);
        self.texts.push(text);
        Ok(self.entries.len() - 1)
    }

    /// The place of the hero with this id, or of the one in this file.
    pub fn find(&mut self, typed: &str) -> Result<usize> {
        let ids = || self.entries.iter().map(|entry| entry.hero.id().as_str());
        if let Some(index) = ids().position(|id| id.eq_ignore_ascii_case(typed)) {
            return Ok(index);
        } else if typed != "-" && !typed.contains(['.', '/', '\\']) && !Path::new(typed).is_file() {
            bail!("{}. Load your own with --heroes", suggest::unknown("hero id", typed, ids()));
        }
        if !self.paths.contains(&typed.into()) {
            self.paths.push(typed.into());
        }
        self.add_file(typed.as_ref())
    }

    pub fn hero(&mut self, typed: &str) -> Result<Hero> {
        self.find(typed).map(|index| self.entries[index].hero.clone())
    }
}

fn files_in(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let entries =
        path.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> =
        entries.with_context(|| format!("cannot read {}", path.display()))?;
    let is_hidden =
        |file: &Path| file.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
    files.retain(|file| files::has_ending(file, &["toml"]) && !is_hidden(file));
    ensure!(!files.is_empty(), "{} has no .toml files", path.display());
    files.sort();
    Ok(files)
}
