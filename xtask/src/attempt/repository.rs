//! Keeps `git clean -xfd` away from a learner's work. It spares folders that are repositories.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::Stdio;
use std::{env, io};

use anyhow::{Context, Result};
use kata_console::{files, terminal};

use super::{Attempt, HOME, SETTINGS_FILE, STATE};
use crate::disk;
use crate::process::CommandLine;

impl Attempt {
    /// Protects this attempt and, if it is in the usual place, the others that are there.
    pub fn protect_from_git_clean(&self) {
        let folders = match home_of(&self.folder) {
            Some(home) => {
                let names = disk::names_in(home).unwrap_or_default();
                names.iter().map(|name| home.join(name)).collect()
            }
            None => vec![self.folder.clone()],
        };
        for folder in folders.iter().filter(|folder| Self::is_in(folder)) {
            if let Err(error) = protect(folder) {
                terminal::warn(&format!("`git clean` may delete {}: {error:#}", folder.display()));
            }
        }
    }
}

/// The `attempts` folder that an attempt is directly in.
fn home_of(folder: &Path) -> Option<&Path> {
    folder.parent().filter(|parent| parent.ends_with(HOME))
}

fn protect(folder: &Path) -> Result<()> {
    if !is_repository(folder) && needs_repository(folder) {
        // Git knows the user's preferences, such as the first branch's name. It may be absent.
        git(folder, &["init"]);
        ensure_repository(folder)?;
    }
    // `git add` fails on a repository with no commit, unless it is ignored.
    if ignore_history(folder)? {
        ensure_repository(Attempt::history_in(folder).prepare()?)?;
    }
    Ok(())
}

/// An attempt that the learner commits, or may commit, to a repository around it stays part of that.
fn needs_repository(folder: &Path) -> bool {
    let is_ignored = || git(folder, &["check-ignore", SETTINGS_FILE]).is_some();
    let is_tracked = || git(folder, &["ls-files"]).is_some_and(|files| !files.is_empty());
    (home_of(folder).is_some() || is_ignored()) && !is_tracked()
}

/// Has git ignore the history folder. Says whether it does now.
fn ignore_history(folder: &Path) -> Result<bool> {
    let exclude = if folder.join(".git").is_dir() {
        // The learner may replace `.gitignore`, and this file will still count.
        folder.join(".git/info/exclude")
    } else if lists_history(&folder.join(".gitignore")) {
        return Ok(true);
    } else if let Some(path) = git(folder, &["rev-parse", "--git-path", "info/exclude"]) {
        folder.join(path)
    } else {
        return Ok(false);
    };
    let append = || -> io::Result<()> {
        exclude.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = File::options().append(true).create(true).open(&exclude)?;
        file.write_all(format!("\n{STATE}/\n").as_bytes())
    };
    if !lists_history(&exclude) {
        append().with_context(|| format!("cannot write {}", exclude.display()))?;
    }
    Ok(true)
}

fn lists_history(ignore_file: &Path) -> bool {
    let bytes = fs::read(ignore_file).unwrap_or_default();
    String::from_utf8_lossy(&bytes).lines().any(|line| line.trim_matches('/') == STATE)
}

/// Git takes a `.git` folder for a repository if it has `HEAD` and these folders.
const FOLDERS: [&str; 2] = ["objects", "refs"];

fn is_repository(folder: &Path) -> bool {
    let git = folder.join(".git");
    // A `.git` file leads to a repository that is kept elsewhere.
    git.is_file() || git.join("HEAD").exists() && FOLDERS.iter().all(|name| git.join(name).is_dir())
}

/// Writes what an empty repository lacks, without git.
fn ensure_repository(folder: &Path) -> Result<()> {
    if is_repository(folder) {
        return Ok(());
    }
    let git = folder.join(".git");
    for path in FOLDERS.map(|name| git.join(name)) {
        fs::create_dir_all(&path).with_context(|| format!("cannot make {}", path.display()))?;
    }
    if !git.join("HEAD").exists() {
        files::write(&git.join("HEAD"), "ref: refs/heads/main\n")?;
    }
    Ok(())
}

/// What git prints, or `None` if it fails or is not installed.
fn git(folder: &Path, args: &[&str]) -> Option<String> {
    let mut git = CommandLine::new("git").args(args).in_folder(folder).to_command();
    // In a git hook, variables such as `GIT_DIR` name another repository.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("GIT_") && !text.starts_with("GIT_CONFIG_") {
            git.env_remove(&name);
        }
    }
    let output = git.stdin(Stdio::null()).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim_end().to_owned())
}
