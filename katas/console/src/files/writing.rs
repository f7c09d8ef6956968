//! Writing without loss.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::must_suit;

/// Refuses to go on if the user's output file exists and they have not said to replace it.
pub fn may_write(path: &Path, force: bool) -> Result<()> {
    ensure!(force || !path.exists(), "{} exists; add --force to replace it", path.display());
    Ok(())
}

/// Where the user wants a result: a file that may be written or, for `-`, standard output.
pub struct Output<'a>(&'a Path);

impl<'a> Output<'a> {
    /// Refuses before any work is done. The `endings` are those that suit what will be written.
    pub fn new(path: &'a Path, endings: &[&str], force: bool) -> Result<Self> {
        must_suit(path, endings)?;
        may_write(path, force || path == "-").map(|()| Self(path))
    }

    pub fn is_standard(&self) -> bool {
        self.0 == "-"
    }

    /// Writes the bytes, and says `what` went where.
    pub fn write(&self, what: &str, bytes: impl AsRef<[u8]>) -> Result<()> {
        if self.is_standard() {
            return Ok(io::stdout().write_all(bytes.as_ref())?);
        }
        self.write_file(what, |out| out.write_all(bytes.as_ref()))
    }

    /// The same, for text that is made piece by piece.
    pub fn write_text(
        &self,
        what: &str,
        make: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        if self.is_standard() {
            return crate::output::print(make);
        }
        self.write_file(what, make)
    }

    fn write_file(
        &self,
        what: &str,
        make: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        write_with(self.0, make)?;
        crate::terminal::tell(&format!("Wrote {what} to {}", self.0.display()));
        Ok(())
    }
}

/// Writes a whole file or nothing, making its folder if need be.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    write_with(path, |out| out.write_all(bytes.as_ref()))
}

/// The same, and it is on the disk before it takes the old file's place.
pub fn write_durably(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    replace(path, true, |out| out.write_all(bytes.as_ref()))
}

/// Like `write`, for a file that is made piece by piece.
pub fn write_with(path: &Path, make: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    replace(path, false, make)
}

fn replace(
    path: &Path,
    is_durable: bool,
    make: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let write_to = |file: &File| {
        let mut out = BufWriter::new(file);
        make(&mut out).and_then(|()| out.flush())
    };
    let write = || -> io::Result<()> {
        // A device or a pipe is written to, not replaced.
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return write_to(&File::options().write(true).open(path)?);
        }
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        // Opened by hand, so that it gets the usual permissions instead of private ones.
        let file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        write_to(file.as_file())?;
        if is_durable {
            file.as_file().sync_all()?;
        }
        file.persist(path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("cards.txt");
        write(&path, "old").unwrap();
        let failure = write_with(&path, |out| {
            out.write_all(&vec![0; 100_000]).and(Err(io::Error::other("full")))
        });
        assert!(format!("{:#}", failure.unwrap_err()).ends_with("cards.txt: full"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
