//! `cargo xtask` first builds the runner without its `full` feature, which has the grammars and the
//! room. A command that needs them starts again in a build that has them.

use std::process::{Command, ExitCode};
use std::{env, fmt};

use anyhow::{Context, Result};
use kata_console::terminal::tell;

#[derive(Debug)]
pub struct NeedsFullBuild;

impl fmt::Display for NeedsFullBuild {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("this dojo was built without its `full` feature")
    }
}

impl std::error::Error for NeedsFullBuild {}

pub fn require() -> Result<(), NeedsFullBuild> {
    if cfg!(feature = "full") { Ok(()) } else { Err(NeedsFullBuild) }
}

/// Has cargo build the whole runner, and run it with this process's arguments.
pub fn run_instead() -> Result<ExitCode> {
    let whole = env::current_exe()?.with_file_name(format!("dojo{}", env::consts::EXE_SUFFIX));
    if !whole.exists() {
        tell("This needs more of the runner. Building it takes a few minutes, once…");
    }
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "run",
        "--quiet",
        "--profile=xtask",
        "--manifest-path",
        env!("CARGO_MANIFEST_PATH"),
        "--",
    ]);
    // This process has archived the attempt already.
    cargo.args(env::args_os().skip(1).filter(|arg| arg != "--fresh"));
    let status = cfg_select! {
        unix => { Err(std::os::unix::process::CommandExt::exec(&mut cargo)) }
        _ => { cargo.status() }
    };
    let status: std::process::ExitStatus = status.context("cannot start cargo")?;
    Ok(ExitCode::from(status.code().and_then(|code| u8::try_from(code).ok()).unwrap_or(2)))
}
