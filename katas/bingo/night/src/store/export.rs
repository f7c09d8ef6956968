//! Keeping a game's transcript beside its night.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use kata_console::files;

use super::Night;
use crate::transcript::Transcript;

impl Night {
    /// Writes an ended game's transcript beside the night, under a name that no other file has.
    pub fn export(&self, game: usize) -> Result<PathBuf> {
        let transcript = Transcript::new(self.state(), Some(game + 1))?;
        let stem = self.path().file_stem().unwrap_or_default().to_string_lossy();
        let named = |extra: &str| {
            self.path().with_file_name(format!("{stem}-game-{}{extra}.json", game + 1))
        };
        let is_taken = fs::exists(named(""))?;
        let path = if is_taken { named(&format!("-{:.8}", transcript.closing)) } else { named("") };
        files::write_durably(&path, transcript.text()?)?;
        Ok(path)
    }
}
