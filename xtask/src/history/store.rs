//! Snapshots on disk: each file once, under the SHA-256 of its bytes.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path};

use anyhow::{Context, Result, ensure};
use kata_console::files;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::snapshot::Source;
use super::{History, Snapshot, VERSION};
use crate::disk;

const OBJECTS: &str = "objects";

/// The files of a snapshot. It is stored as an object too.
#[derive(Serialize, Deserialize)]
struct Listing {
    version: u32,
    files: BTreeMap<String, Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    object: String,
    executable: bool,
}

/// The SHA-256 of some bytes, in hexadecimal.
pub fn digest(bytes: &[u8]) -> String {
    let nibbles = Sha256::digest(bytes).into_iter().flat_map(|byte| [byte >> 4, byte & 15]);
    nibbles.filter_map(|nibble| char::from_digit(nibble.into(), 16)).collect()
}

impl History {
    pub(super) fn store(&self, snapshot: &Snapshot) -> Result<String> {
        let objects = self.prepare()?.join(OBJECTS);
        let put = |bytes: &[u8]| -> Result<String> {
            let name = digest(bytes);
            if !fs::read(objects.join(&name)).is_ok_and(|stored| stored == bytes) {
                files::write(&objects.join(&name), bytes)?;
            }
            Ok(name)
        };
        let mut listing = BTreeMap::new();
        for (path, source) in &snapshot.files {
            listing.insert(
                path.clone(),
                Entry { object: put(&source.bytes)?, executable: source.executable },
            );
        }
        put(&serde_json::to_vec(&Listing { version: VERSION, files: listing })?)
    }

    /// A whole snapshot, or an error if any part of it is damaged.
    pub fn load(&self, name: &str) -> Result<Snapshot> {
        let json = self.object(name)?;
        disk::check_version(&json, VERSION)?;
        let listing: Listing =
            serde_json::from_slice(&json).context("the snapshot's listing is damaged")?;
        let mut snapshot = Snapshot::default();
        for (path, Entry { object, executable }) in listing.files {
            let stays_inside = Path::new(&path).components().all(
                |part| matches!(part, Component::Normal(name) if name != ".git" && name != ".dojo"),
            );
            ensure!(stays_inside, "the snapshot names a file outside the attempt: {path}");
            let bytes = self.object(&object).with_context(|| path.clone())?;
            snapshot.files.insert(path, Source { bytes, executable });
        }
        Ok(snapshot)
    }

    fn object(&self, name: &str) -> Result<Vec<u8>> {
        ensure!(
            name.bytes().all(|byte| byte.is_ascii_hexdigit()),
            "{name:?} is not the name of a snapshot"
        );
        let path = self.folder.join(OBJECTS).join(name);
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(digest(&bytes) == name, "{} is damaged", path.display());
        Ok(bytes)
    }
}
