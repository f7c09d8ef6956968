//! Reading what people have saved.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::name;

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
    ensure!(
        !bytes.starts_with(b"SQLite format"),
        "{name} is a night or another database, not text"
    );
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_may_be_as_large_as_the_limit_and_no_larger() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("large");
        for (size, is_read) in [(1_000_000, true), (1_000_001, false)] {
            fs::write(&path, vec![0; size]).unwrap();
            assert_eq!(read(&path, 1).is_ok(), is_read);
        }
    }
}
