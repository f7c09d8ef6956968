//! Writing files so that a failed write leaves the old file unchanged.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::check_ending;
use super::draft::{Draft, Readers};

/// Refuses to go on if the user's output file exists and they have not said to replace it.
pub fn may_write(path: &Path, force: bool) -> Result<()> {
    ensure!(force || !path.exists(), "{} exists; add --force to replace it", path.display());
    Ok(())
}

/// Where the user wants a result: a file that may be written or, for `-`, standard output.
pub struct Output<'a>(&'a Path);

impl<'a> Output<'a> {
    /// Checks the path, so that a bad one is refused before any work is done. `endings` lists the
    /// file extensions that suit the output.
    pub fn new(path: &'a Path, endings: &[&str], force: bool) -> Result<Self> {
        check_ending(path, endings)?;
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

    /// Like `write`, for text that is made piece by piece.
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

/// Like `write`, but the file and its name are both on the disk when this returns.
pub fn write_durably(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    replace(path, Readers::Usual, Durability::Synced, |out| out.write_all(bytes.as_ref()))
}

/// Like `write_durably`, for a file that other users of the machine must not read.
pub fn write_secret(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    replace(path, Readers::OwnerOnly, Durability::Synced, |out| out.write_all(bytes.as_ref()))
}

/// Like `write`, for a file that is made piece by piece.
pub fn write_with(path: &Path, make: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    replace(path, Readers::Usual, Durability::Cached, make)
}

/// Whether a write waits for the disk.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Durability {
    Cached,
    Synced,
}

fn replace(
    path: &Path,
    readers: Readers,
    durability: Durability,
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
        let folder = folder_of(path);
        let new_folders = folder.ancestors().take_while(|folder| !folder.exists()).count();
        fs::create_dir_all(folder)?;
        let draft = Draft::new(folder, readers)?;
        write_to(&draft.file)?;
        if durability == Durability::Cached {
            return draft.finish(folder, path);
        }
        draft.file.sync_all()?;
        draft.finish(folder, path)?;
        // A new name, the file's or a folder's, is on the disk only once the folder that holds it is.
        path.ancestors().take(1 + new_folders).map(folder_of).try_for_each(sync_folder)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Windows cannot open a folder as a file, and some network drives cannot sync one.
fn sync_folder(folder: &Path) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    match File::open(folder).and_then(|folder| folder.sync_all()) {
        Err(error) if matches!(error.kind(), InvalidInput | PermissionDenied | Unsupported) => {
            Ok(())
        }
        synced => synced,
    }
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
