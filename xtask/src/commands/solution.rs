//! `dojo solution`: writes a kata's worked solution out as an attempt.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use kata_console::suggest;

use crate::attempt::Attempt;
use crate::katas;
use crate::language::Language;
use crate::program;
use crate::settings::Settings;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The kata
    name: String,
    /// rust, python or typescript
    #[arg(long, default_value = "rust")]
    language: String,
    /// The folder to write it to, which must be new or empty
    #[arg(long)]
    dir: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    let exercise = katas::find(&args.name)?;
    let kata = &*exercise.kata;
    ensure!(!kata.starters().is_empty(), "{} has no worked solution", kata.name());
    let language = &Language::named(&args.language)?;
    if language.starter(kata).is_none() {
        let known = kata.starters().iter().map(|starter| starter.language);
        return Err(suggest::unknown("language", language.name(), known));
    }
    ensure!(
        !Attempt::exists_after_recovery(&args.dir)?,
        "{} holds an attempt already; choose another --dir",
        args.dir.display()
    );
    let settings = Settings::new(kata.name(), language.name());
    let folder = Attempt::create_solved(&args.dir, &exercise, language, &settings)?.label;

    let (tests, driver) = language.places(kata);
    let mut out = anstream::stdout();
    writeln!(out, "The worked solution is in {folder}.")?;
    writeln!(out, "Its tests are in {tests}, and {driver} connects it to the steps.")?;
    writeln!(out, "To run it, use `{} practice` with the same --dir.", program())?;
    Ok(())
}
