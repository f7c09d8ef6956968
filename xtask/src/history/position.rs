//! Where a learner is in a kata, kept between sessions.

use std::fs;

use anyhow::{Context, Result};
use kata_console::files;
use serde::{Deserialize, Serialize};

use super::History;
use crate::disk;

const FILE: &str = "position.json";
const VERSION: u32 = 1;

/// Steps go by name, so that a kata can gain steps.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Position {
    version: u32,
    pub step: String,
    /// Steps that were jumped over, and need not pass yet.
    pub skipped: Vec<String>,
}

impl Position {
    pub fn new(step: String, skipped: Vec<String>) -> Self {
        Self { version: VERSION, step, skipped }
    }

    /// `None` if there is none to read, as in a clone. The steps that pass then tell the place.
    pub fn read(history: &History) -> Result<Option<Self>> {
        let path = history.folder.join(FILE);
        let json = fs::read(&path).unwrap_or_default();
        disk::check_version(&json, VERSION).with_context(|| path.display().to_string())?;
        Ok(serde_json::from_slice(&json).ok())
    }

    pub fn write(&self, history: &History) -> Result<()> {
        files::write(&history.prepare()?.join(FILE), serde_json::to_vec(self)?)
    }
}
