//! `dojo new-kata`: writes a small kata that works, to be changed into one's own.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use kata_console::files;

use super::start::name_of_project;
use crate::katas::{BRIEF_FILE, KATA_FILE};
use crate::{disk, program};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The folder to write it to, which must be new or empty. Its name becomes the kata's
    dir: PathBuf,
}

const BRIEF: &str = "# Greeting\n\nWrite a function that greets someone by their name.\n";

pub fn run(args: &Args) -> Result<()> {
    let folder = args.dir.display();
    let is_free = !args.dir.exists() || disk::names_in(&args.dir)?.is_empty();
    ensure!(is_free, "{folder} is not empty; choose another folder");
    let kata = include_str!("new_kata.toml").replace("KATA_NAME", &name_of_project(&args.dir)?);
    files::write(&args.dir.join(BRIEF_FILE), BRIEF)?;
    files::write(&args.dir.join(KATA_FILE), kata)?;

    // A name alone would mean the built-in kata, if there is one.
    let dot = if args.dir.components().count() == 1 && args.dir.is_relative() { "./" } else { "" };
    let quote = if folder.to_string().contains(' ') { "\"" } else { "" };
    let path = format!("{quote}{dot}{folder}{quote}");
    let program = program();
    let mut out = anstream::stdout();
    writeln!(
        out,
        "Wrote {KATA_FILE} and {BRIEF_FILE} in {folder}. Change them into your own kata."
    )?;
    writeln!(out, "To check it: {program} check-kata {path}")?;
    writeln!(out, "To try it:   {program} practice {path} --language python")?;
    Ok(())
}
