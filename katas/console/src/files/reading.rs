//! Reading what people have saved.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{name, plain_text};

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
