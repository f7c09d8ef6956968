//! TypeScript, on Node's own test runner.

use std::path::Path;

use anyhow::{Result, ensure};

use super::built::{BUILD_TIMEOUT, Built};
use crate::cache;
use crate::history::Snapshot;
use crate::language::Language;
use crate::process::{Cancel, CommandLine, capture};

pub fn prepare(folder: &Path, sources: &Snapshot, cancel: &Cancel) -> Result<Built> {
    if !has_loader(folder) && !node_runs_typescript(folder, cancel)? {
        install_loader(folder, cancel)?;
    }
    // Each file is run by itself: `node --test` counts a file with no tests as a test that passed.
    let node = CommandLine::new("node")
        .args(["--no-warnings", "--import", "./loader.mjs"])
        .in_folder(folder);
    let test_files = sources.files.keys().filter(|path| path.ends_with(".test.ts"));
    let tests = test_files
        .map(|path| node.clone().args(["--test-reporter=spec", &format!("./{path}")]))
        .collect();
    Ok(Built { tests: Ok(tests), driver: Ok(node.args(["driver.ts"])) })
}

fn has_loader(folder: &Path) -> bool {
    folder.join("node_modules/tsx").exists()
}

fn node_runs_typescript(folder: &Path, cancel: &Cancel) -> Result<bool> {
    let ask =
        CommandLine::new("node").args(["-e", "process.exit(process.features.typescript ? 0 : 1)"]);
    Ok(capture(&ask.in_folder(folder), BUILD_TIMEOUT, cancel)?.succeeded())
}

fn install_loader(folder: &Path, cancel: &Cancel) -> Result<()> {
    cache::copy_model_build(&Language::TypeScript, "node_modules", folder);
    if !has_loader(folder) {
        let install = CommandLine::new("npm").args([
            "install",
            "--include=dev",
            "--prefer-offline",
            "--no-audit",
            "--no-fund",
        ]);
        let install = capture(&install.in_folder(folder), BUILD_TIMEOUT, cancel)?;
        ensure!(
            install.succeeded(),
            "Node before 22.18 needs the tsx package, and `npm install` failed:\n{}",
            install.output
        );
    }
    Ok(())
}
