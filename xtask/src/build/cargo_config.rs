//! Reads the files that cargo takes its settings from.

use std::path::{Path, PathBuf};
use std::{env, fs};

use toml::{Table, Value};

/// Cargo refuses files that include each other, but they are read here first.
const MAX_INCLUDE_DEPTH: usize = 8;

/// TOML files, of which the earlier take precedence.
pub struct CargoConfig(Vec<Value>);

impl CargoConfig {
    /// The attempt's own `.cargo/config.toml`.
    pub fn own(attempt: &Path) -> Self {
        Self(read_folder(&attempt.join(".cargo")))
    }

    /// The same in each folder above the attempt, and in cargo's home.
    pub fn outside(attempt: &Path) -> Self {
        let chosen = env::var_os("CARGO_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let home = chosen.or_else(|| Some(env::home_dir()?.join(".cargo")));
        // Cargo starts from its working folder, whose path has no links and no `..`.
        let attempt = attempt.canonicalize().unwrap_or_else(|_| attempt.to_owned());
        let above = attempt.ancestors().skip(1).map(|folder| folder.join(".cargo"));
        Self(above.chain(home).flat_map(|folder| read_folder(&folder)).collect())
    }

    pub fn manifest(attempt: &Path) -> Self {
        Self(read(&attempt.join("Cargo.toml"), 0))
    }

    /// The value that takes precedence.
    pub fn get(&self, key: &[&str]) -> Option<&Value> {
        self.all(key).next()
    }

    /// The keys of a table, in any of the files.
    pub fn keys(&self, table: &[&str]) -> Vec<&str> {
        let keys = self.all(table).filter_map(Value::as_table).flat_map(Table::keys);
        let mut keys: Vec<&str> = keys.map(String::as_str).collect();
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    /// A list, or the words of a string. Cargo joins the files' lists, with the first file's last.
    pub fn words(&self, key: &[&str]) -> Vec<String> {
        if let Some(Value::String(text)) = self.get(key) {
            return text.split_whitespace().map(str::to_owned).collect();
        }
        let lists = self.all(key).rev().filter_map(Value::as_array);
        lists.flatten().filter_map(Value::as_str).map(str::to_owned).collect()
    }

    fn all(&self, key: &[&str]) -> impl DoubleEndedIterator<Item = &Value> + use<'_> {
        let find = |file| key.iter().try_fold(file, |table: &Value, part| table.get(part));
        self.0.iter().filter_map(find).collect::<Vec<_>>().into_iter()
    }
}

fn read_folder(folder: &Path) -> Vec<Value> {
    let paths = ["config", "config.toml"].map(|name| folder.join(name));
    let path = paths.iter().find(|path| path.is_file());
    path.map(|path| read(path, MAX_INCLUDE_DEPTH)).unwrap_or_default()
}

/// A file and those that it includes. One that cannot be read is left for cargo to report.
fn read(path: &Path, depth: usize) -> Vec<Value> {
    let text = fs::read_to_string(path).unwrap_or_default();
    let file = Value::Table(text.parse().unwrap_or_default());
    let list = file.get("include").and_then(Value::as_array).filter(|_| depth > 0);
    let included: Vec<Value> = list
        .into_iter()
        .flatten()
        .rev()
        .filter_map(|include| include.get("path").unwrap_or(include).as_str())
        .flat_map(|name| read(&path.with_file_name(name), depth - 1))
        .collect();
    [vec![file], included].concat()
}
