//! Keeps `git clean -xfd` away from a learner's work. It spares folders that are repositories.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::{env, io};

use anyhow::{Context, Result};
use kata_console::{files, terminal};

use super::{ATTEMPTS_FOLDER, Attempt};
use crate::history::STATE_FOLDER;
use crate::process::CommandLine;

impl Attempt {
    /// Protects this attempt's history and, if it is in the usual place, all that is there.
    pub fn protect_from_git_clean(&self) {
        if let Err(error) = self.protect() {
            terminal::warn(&format!("`git clean` may delete {}: {error:#}", self.label));
        }
    }

    fn protect(&self) -> Result<()> {
        // Resolves `..`, so that the folder's ancestors are the folders around it.
        let folder = self.folder.canonicalize()?;
        if let Some(attempts) = folder.parent().filter(|parent| parent.ends_with(ATTEMPTS_FOLDER)) {
            protect_attempts(attempts)?;
        }
        if let Some(root) = repository_around(&folder.join(STATE_FOLDER)) {
            // `git add` fails on a repository with no commit, unless it is ignored.
            exclude(root, &format!("{STATE_FOLDER}/"))?;
            make_repository(self.history().prepare()?)?;
        }
        Ok(())
    }
}

/// Attempts that the learner commits, or may commit, stay part of the repository around them.
fn protect_attempts(attempts: &Path) -> Result<()> {
    let Some(root) = repository_around(attempts).filter(|_| !is_repository(attempts)) else {
        return Ok(());
    };
    let is_ignored = has_line(&attempts.join(".gitignore"), "*")
        || git(attempts, &["check-ignore", "."]).is_some();
    let is_tracked = git(attempts, &["ls-files"]).is_some_and(|files| !files.is_empty());
    if !is_ignored || is_tracked {
        return Ok(());
    }
    exclude(root, &pattern_for(attempts.strip_prefix(root)?))?;
    // The new repository ignores everything too, or a plain `git clean -fd` inside it would delete the work.
    append_line(&attempts.join(".git/info/exclude"), "*")?;
    make_repository(attempts)
}

fn repository_around(folder: &Path) -> Option<&Path> {
    folder.ancestors().skip(1).find(|ancestor| is_repository(ancestor))
}

/// The pattern that matches only the folder at this path from a repository's root.
fn pattern_for(path: &Path) -> String {
    let mut pattern = String::from("/");
    for name in path {
        for character in name.to_string_lossy().chars() {
            if r"\*?[".contains(character) {
                pattern.push('\\');
            }
            pattern.push(character);
        }
        pattern.push('/');
    }
    pattern
}

/// Has a repository ignore a pattern. Unlike a `.gitignore`, this outlasts a clean, a stash and a change of branch.
fn exclude(root: &Path, pattern: &str) -> Result<()> {
    let file: PathBuf = if root.join(".git").is_dir() {
        ".git/info/exclude".into()
    } else {
        git(root, &["rev-parse", "--git-path", "info/exclude"]).context("git cannot be run")?.into()
    };
    append_line(&root.join(file), pattern)
}

fn append_line(file: &Path, line: &str) -> Result<()> {
    if has_line(file, line) {
        return Ok(());
    }
    let append = || -> io::Result<()> {
        file.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = File::options().append(true).create(true).open(file)?;
        file.write_all(format!("\n{line}\n").as_bytes())
    };
    append().with_context(|| format!("cannot write {}", file.display()))
}

fn has_line(file: &Path, wanted: &str) -> bool {
    files::decode_lossily(&fs::read(file).unwrap_or_default()).lines().any(|line| line == wanted)
}

/// Git takes a `.git` folder for a repository if it has `HEAD` and these folders.
const FOLDERS: [&str; 2] = ["objects", "refs"];

fn is_repository(folder: &Path) -> bool {
    let git = folder.join(".git");
    // A `.git` file leads to a repository that is kept elsewhere.
    git.is_file() || git.join("HEAD").exists() && FOLDERS.iter().all(|name| git.join(name).is_dir())
}

/// Writes what an empty repository lacks. Git itself may not be installed.
fn make_repository(folder: &Path) -> Result<()> {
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
