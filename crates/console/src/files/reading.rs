//! Reading what people have saved.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{name, plain_text};

const MEGABYTE: u64 = 1_000_000;

/// A whole file or, for `-`, standard input, unless it is past a limit.
pub fn read(path: &Path, megabytes: u64) -> Result<Vec<u8>> {
    read_checked(path, megabytes, |_| Ok(()))
}

/// Like `read`, but a large file is read in steps, and `check_start` may refuse what has come so far.
pub fn read_checked(
    path: &Path,
    megabytes: u64,
    check_start: impl Fn(&[u8]) -> Result<()>,
) -> Result<Vec<u8>> {
    let limit = megabytes * MEGABYTE;
    let too_large = || format!("it is larger than {megabytes} MB");
    let read = || -> Result<Vec<u8>> {
        let source: Box<dyn Read> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        ensure!(path == "-" || fs::metadata(path)?.len() <= limit, too_large());
        let mut source = source.take(limit + 1);
        let mut bytes = Vec::new();
        loop {
            // Each step makes the whole four times as long, so the checks take little time in all.
            let step = MEGABYTE.max(3 * bytes.len() as u64);
            let count = source.by_ref().take(step).read_to_end(&mut bytes)? as u64;
            ensure!(bytes.len() as u64 <= limit, too_large());
            if count < step {
                return Ok(bytes);
            }
            check_start(&bytes)?;
        }
    };
    read().with_context(|| format!("cannot read {}", name(path)))
}

/// A file's text, with `\n` for line ends.
pub fn text(path: &Path, megabytes: u64) -> Result<String> {
    Ok(plain_text(&read(path, megabytes)?, &name(path))?.into_owned())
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
