//! A file that is being written, and takes its place only once it is whole.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::Duration;

use tempfile::TempPath;

/// A draft's name is visible and says what it is, because a program that is killed may leave it behind.
const PREFIX: &str = "unfinished-write-";
const SUFFIX: &str = ".tmp";

/// A draft that nothing has written to for this long was left behind by a program that has ended.
const ABANDONED_AFTER: Duration = Duration::from_mins(1);

/// Who may read a file, on systems where a new file's mode says so.
#[derive(Clone, Copy)]
pub enum Readers {
    Usual,
    OwnerOnly,
}

impl Readers {
    #[cfg(unix)]
    fn mode(self) -> u32 {
        match self {
            Self::Usual => 0o666,
            Self::OwnerOnly => 0o600,
        }
    }
}

pub struct Draft {
    pub file: File,
    /// On Linux a draft needs no name, so that nothing is left if the program is killed.
    name: Option<TempPath>,
}

impl Draft {
    pub fn new(folder: &Path, readers: Readers) -> io::Result<Self> {
        remove_abandoned(folder);
        #[cfg(target_os = "linux")]
        if let Ok(file) = unnamed::create(folder, readers.mode()) {
            return Ok(Self { file, name: None });
        }
        Self::named(folder, readers)
    }

    #[cfg_attr(not(unix), expect(unused_variables, reason = "only Unix has modes"))]
    fn named(folder: &Path, readers: Readers) -> io::Result<Self> {
        let mut options = File::options();
        options.write(true).create_new(true);
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, readers.mode());
        let (file, name) = names().make_in(folder, |name| options.open(name))?.into_parts();
        Ok(Self { file, name: Some(name) })
    }

    /// Puts the draft at `path`, which is in `folder`, in one step.
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables, reason = "it has a name"))]
    pub fn finish(self, folder: &Path, path: &Path) -> io::Result<()> {
        let name = match self.name {
            Some(name) => name,
            // A link cannot replace a file, so the draft gets a name for the moment before its rename.
            #[cfg(target_os = "linux")]
            None => {
                names().make_in(folder, |name| unnamed::link(&self.file, name))?.into_temp_path()
            }
            #[cfg(not(target_os = "linux"))]
            None => unreachable!("only Linux has drafts with no name"),
        };
        Ok(name.persist(path)?)
    }
}

fn names() -> tempfile::Builder<'static, 'static> {
    let mut names = tempfile::Builder::new();
    names.prefix(PREFIX).suffix(SUFFIX);
    names
}

fn is_draft(name: &str) -> bool {
    name.starts_with(PREFIX) && name.ends_with(SUFFIX)
}

/// A failure here is no reason to fail the write that follows, so errors are ignored.
fn remove_abandoned(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for draft in entries.filter(|entry| entry.file_name().to_str().is_some_and(is_draft)) {
        let modified = draft.metadata().and_then(|metadata| metadata.modified());
        if modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > ABANDONED_AFTER)) {
            _ = fs::remove_file(draft.path());
        }
    }
}

#[cfg(target_os = "linux")]
mod unnamed {
    use std::fs::{self, File};
    use std::io;
    use std::os::fd::AsRawFd;
    use std::path::Path;

    use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};

    const OPEN_FILES: &str = "/proc/self/fd";

    /// Fails where the file system has no such files, or where `link` could not work.
    pub fn create(folder: &Path, mode: u32) -> io::Result<File> {
        fs::metadata(OPEN_FILES)?;
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        Ok(open(folder, flags, Mode::from(mode))?.into())
    }

    pub fn link(file: &File, name: &Path) -> io::Result<()> {
        let open_file = format!("{OPEN_FILES}/{}", file.as_raw_fd());
        Ok(linkat(CWD, open_file, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::time::SystemTime;

    use super::*;

    fn names_in(folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(folder).unwrap();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    }

    #[test]
    fn a_named_draft_is_visible_until_it_takes_its_place() {
        let folder = tempfile::tempdir().unwrap();
        let mut draft = Draft::named(folder.path(), Readers::Usual).unwrap();
        draft.file.write_all(b"new").unwrap();
        assert!(names_in(folder.path())[0].starts_with("unfinished-write-"));
        draft.finish(folder.path(), &folder.path().join("cards.txt")).unwrap();
        assert_eq!(names_in(folder.path()), ["cards.txt"]);
        assert_eq!(fs::read(folder.path().join("cards.txt")).unwrap(), b"new");
    }

    #[test]
    fn the_next_write_removes_an_abandoned_draft_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let long_ago = SystemTime::now() - 2 * ABANDONED_AFTER;
        for name in ["unfinished-write-old.tmp", "mine.tmp"] {
            File::create(folder.path().join(name)).unwrap().set_modified(long_ago).unwrap();
        }
        File::create(folder.path().join("unfinished-write-live.tmp")).unwrap();
        drop(Draft::new(folder.path(), Readers::Usual).unwrap());
        let mut left = names_in(folder.path());
        left.sort();
        assert_eq!(left, ["mine.tmp", "unfinished-write-live.tmp"]);
    }
}
