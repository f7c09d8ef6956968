//! An empty folder in which a user works.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use super::attempt::CACHE;
use super::live::Live;
use super::{Run, command, run};

pub struct Home(TempDir);

impl Home {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let home = Self(tempfile::Builder::new().prefix("dojo test ").tempdir().unwrap());
        for (file, text) in files {
            home.write(file, text);
        }
        home
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), bytes).unwrap();
    }

    /// Replaces the first `from` in a file.
    #[track_caller]
    pub fn edit(&self, file: &str, from: &str, to: &str) {
        let text = self.read(file);
        assert!(text.contains(from), "no {from:?} in {file}:\n{text}");
        self.write(file, text.replacen(from, to, 1));
    }

    /// The program with these arguments, which are split at spaces.
    pub fn command(&self, args: &str) -> Command {
        let mut command = command(&args.split(' ').collect::<Vec<_>>());
        command.current_dir(self.0.path());
        command.env("DOJO_CACHE", &*CACHE).env("CARGO_NET_OFFLINE", "true");
        command
    }

    pub fn dojo(&self, args: &str) -> Run {
        run(&mut self.command(args), b"")
    }

    pub fn live(&self, args: &str) -> Live {
        Live::start(self.command(args))
    }
}
