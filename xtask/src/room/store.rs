//! A room's file: a line with its secrets, and then a line for each message that it has taken.

use std::fs::{File, TryLockError};
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use kata_console::{files, terminal};
use serde::{Deserialize, Serialize};

use super::roster::{Entry, Roster};
use crate::disk;

const VERSION: u32 = 1;
const MAX_BYTES: u64 = 256 << 20;

/// Without those that look alike. There are 32, so that a byte picks each as often as any other.
const CODE_LETTERS: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";

/// That is 40 bits, which would take years to guess over a network.
const CODE_LENGTH: usize = 8;

#[derive(Clone, Serialize, Deserialize)]
pub struct Secrets {
    version: u32,
    /// Lets a learner join.
    pub code: String,
    /// Lets the coach see the page.
    pub key: String,
}

pub struct Store {
    pub secrets: Secrets,
    pub roster: Roster,
    file: File,
}

impl Store {
    /// Opens the room in this file, or starts one if there is no file.
    pub fn open(path: &Path) -> Result<Self> {
        if !path.exists() {
            files::write_secret(path, serde_json::to_vec(&Secrets::new()?)?)?;
        }
        Self::read(path).with_context(|| format!("cannot open the room in {}", path.display()))
    }

    fn read(path: &Path) -> Result<Self> {
        let mut file = File::options().read(true).append(true).open(path)?;
        let is_in_use = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        ensure!(!is_in_use, "another `room` is serving it");
        ensure!(file.metadata()?.len() <= 2 * MAX_BYTES, "it is too large to be a room");
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;

        let mut lines = bytes.split(|&byte| byte == b'\n');
        let first = lines.next().unwrap_or_default();
        disk::check_version(first, VERSION)?;
        let secrets = serde_json::from_slice(first)
            .ok()
            .context("it is not a room's file; choose another --file")?;
        let mut roster = Roster::default();
        for (number, line) in (2..).zip(lines).filter(|(_, line)| !line.trim_ascii().is_empty()) {
            match serde_json::from_slice(line) {
                Ok(entry) => roster.add(entry),
                Err(_) => terminal::warn(&format!(
                    "{}, line {number} is damaged, and is left out",
                    path.display()
                )),
            }
        }
        Ok(Self { secrets, roster, file })
    }

    /// Saves what is new in the entry, and then adds it to the roster.
    pub fn add(&mut self, entry: Entry) -> Result<()> {
        let Some(entry) = self.roster.new_part_of(entry)? else { return Ok(()) };
        ensure!(
            self.file.metadata()?.len() < MAX_BYTES,
            "the room's file is full, at {} MiB",
            MAX_BYTES >> 20
        );
        // The line break comes first, so that a line that was cut short spoils no other.
        let line = format!("\n{}", serde_json::to_string(&entry)?);
        self.file.write_all(line.as_bytes()).context("the room cannot write its file")?;
        self.roster.add(entry);
        Ok(())
    }
}

impl Secrets {
    fn new() -> Result<Self> {
        let letter = |byte: &u8| char::from(CODE_LETTERS[usize::from(byte % 32)]);
        let code = super::random_bytes()?[..CODE_LENGTH].iter().map(letter).collect();
        Ok(Self { version: VERSION, code, key: super::new_secret()?[..32].to_owned() })
    }

    /// The code in two halves, which are easier to copy from a screen.
    pub fn code_to_show(&self) -> String {
        let (first, second) =
            self.code.split_at_checked(CODE_LENGTH / 2).unwrap_or((&self.code, ""));
        format!("{first}-{second}")
    }
}
