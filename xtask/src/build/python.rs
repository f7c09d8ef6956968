//! Python, on `unittest`.

use std::path::Path;

use super::built::Built;
use crate::history::Snapshot;
use crate::process::CommandLine;

pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

pub fn prepare(folder: &Path, sources: &Snapshot) -> Built {
    // No bytecode (-B): Python would take a stale copy for a file saved twice in one second.
    let python = CommandLine::new(PYTHON).args(["-B", "-u", "-X", "utf8"]).in_folder(folder);
    // With this variable, Python passes over every `assert`.
    let python = python.env_remove("PYTHONOPTIMIZE");

    // The files are named, because discovery passes over a folder with no `__init__.py`.
    let is_test_file = |path: &&String| {
        let name = path.rsplit('/').next().and_then(|name| name.strip_suffix(".py"));
        name.is_some_and(|name| name.starts_with("test")) && !path.contains("site-packages/")
    };
    let files: Vec<&String> = sources.files.keys().filter(is_test_file).collect();
    let tests = match files
        .iter()
        .find(|path| sources.text(path).lines().any(|line| line.starts_with("def test")))
    {
        Some(path) => Err(format!(
            "{path} has a test outside any class, which unittest would never run.\n\
             Make it a method of a unittest.TestCase, or name pytest as `test` in dojo.toml."
        )),
        None if files.is_empty() => Ok(Vec::new()),
        None => Ok(vec![python.clone().args(["-m", "unittest", "-v"]).args(files)]),
    };
    Built { tests, driver: Ok(python.args(["driver.py"])) }
}
