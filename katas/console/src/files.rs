//! Reading what people have saved, and writing without loss.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// What to call a file in a message. `-` is standard input.
pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".to_owned() } else { path.display().to_string() }
}

/// Whether a file's name has one of these endings, in any case.
pub fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension()
        .is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}

/// Whether a file's name is of a kind that would not open if it held plain text.
pub fn is_document(path: &Path) -> bool {
    has_ending(path, &["doc", "docx", "html", "ods", "pdf", "png", "svg", "xls", "xlsx"])
}

/// The format that a file's name ends in.
pub fn format_of<Format: clap::ValueEnum>(path: &Path) -> Option<Format> {
    Format::from_str(path.extension()?.to_str()?, true).ok()
}

/// A whole file or, for `-`, standard input, unless it is past a limit.
pub fn read(path: &Path, megabytes: u64) -> Result<Vec<u8>> {
    let read = || -> Result<Vec<u8>> {
        let source: Box<dyn Read> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let (mut bytes, limit) = (Vec::new(), megabytes * 1_000_000);
        let is_small = path == "-" || fs::metadata(path)?.len() <= limit;
        ensure!(
            is_small && source.take(limit + 1).read_to_end(&mut bytes)? as u64 <= limit,
            "it is larger than {megabytes} MB"
        );
        Ok(bytes)
    };
    read().with_context(|| format!("cannot read {}", name(path)))
}

/// Text as editors and PowerShell save it: UTF-8, or UTF-16 after a byte order mark. Other bytes are
/// handed back.
pub fn decode(bytes: Vec<u8>) -> Result<String, Vec<u8>> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>()).ok()
    };
    let mut text = match &bytes[..] {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes).ok_or(bytes)?,
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes).ok_or(bytes)?,
        _ => String::from_utf8(bytes).map_err(std::string::FromUtf8Error::into_bytes)?,
    };
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    Ok(text)
}

/// A file's text, with `\n` for line ends.
#[cfg(feature = "games")]
pub fn text(path: &Path, megabytes: u64) -> Result<String> {
    plain_text(read(path, megabytes)?, &name(path))
}

/// What is not Unicode is taken as Windows-1252, which old editors and spreadsheets save.
#[cfg(feature = "games")]
pub fn plain_text(bytes: Vec<u8>, name: &str) -> Result<String> {
    let is_workbook = bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0");
    ensure!(!is_workbook, "{name} is a spreadsheet or an archive; save it as CSV or plain text");
    let mut text = decode(bytes)
        .unwrap_or_else(|bytes| encoding_rs::WINDOWS_1252.decode(&bytes).0.into_owned());
    // Old programs end a file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\x1a').len());
    ensure!(
        !text.contains('\0') && !text.starts_with("%PDF"),
        "{name} is not text; save it as plain text in UTF-8"
    );
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text })
}

/// Refuses to go on if the user's output file exists and they have not said to replace it.
pub fn may_write(path: &Path, force: bool) -> Result<()> {
    ensure!(force || !path.exists(), "{} exists; add --force to replace it", path.display());
    Ok(())
}

/// Where the user wants a result: a file that may be written or, for `-`, standard output.
pub struct Output<'a>(&'a Path);

impl<'a> Output<'a> {
    /// Refuses before any work is done.
    pub fn new(path: &'a Path, force: bool) -> Result<Self> {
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

    #[test]
    fn a_file_may_be_as_large_as_the_limit_and_no_larger() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("large");
        for (size, is_read) in [(1_000_000, true), (1_000_001, false)] {
            write(&path, vec![0; size]).unwrap();
            assert_eq!(read(&path, 1).is_ok(), is_read);
        }
    }
}
