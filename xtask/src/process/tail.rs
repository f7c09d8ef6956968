//! The end of a stream that may never stop.

use std::io::{self, Write};
use std::mem;
use std::sync::{Arc, Mutex, PoisonError};

const MOST_BYTES: usize = 4096;
const MOST_LINES: usize = 30;

/// Keeps the last of what is written to it. Clones share their contents.
#[derive(Clone, Debug, Default)]
pub struct Tail(Arc<Mutex<Kept>>);

#[derive(Debug, Default)]
struct Kept {
    bytes: Vec<u8>,
    written: usize,
}

impl Tail {
    pub fn push(&self, bytes: &[u8]) {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.written = kept.written.saturating_add(bytes.len());
        kept.bytes.extend_from_slice(&bytes[bytes.len().saturating_sub(MOST_BYTES)..]);
        let surplus = kept.bytes.len().saturating_sub(MOST_BYTES);
        kept.bytes.drain(..surplus);
    }

    /// How many bytes have been written since it was last emptied.
    pub fn written(&self) -> usize {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).written
    }

    /// Empties it, and gives the last lines, after a note if there were more.
    pub fn take(&self) -> String {
        let Kept { bytes, written } =
            mem::take(&mut *self.0.lock().unwrap_or_else(PoisonError::into_inner));
        let text = String::from_utf8_lossy(&bytes);
        let lines: Vec<&str> = text.lines().collect();
        let last = lines[lines.len().saturating_sub(MOST_LINES)..].join("\n");
        if written > bytes.len() || lines.len() > MOST_LINES {
            format!("({written} bytes, which end:)\n{last}")
        } else {
            last
        }
    }
}

impl Write for Tail {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.push(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
