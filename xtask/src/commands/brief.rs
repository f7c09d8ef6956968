//! `dojo brief`: what a kata asks for.

use std::io::Write;
use std::slice;

use anyhow::Result;
use kata_console::terminal::{HEADING, paragraph};

use crate::katas;
use crate::program;
use crate::selection::StepChoice;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The kata's name or folder
    name: String,
    #[command(flatten)]
    choice: StepChoice,
    /// Show the steps' hints too
    #[arg(long)]
    hints: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let kata = katas::find(&args.name)?.kata;
    let steps = args.choice.choose(slice::from_ref(&kata), None)?;
    let mut out = anstream::stdout();
    if args.choice.steps.is_empty() {
        writeln!(out, "{}", kata.brief())?;
    }
    for chosen in steps {
        writeln!(out, "{HEADING}## {}{HEADING:#}\n", chosen.heading())?;
        for part in chosen.step.rule().lines() {
            writeln!(out, "{}\n", paragraph(part, ""))?;
        }
        for (number, hint) in (1..).zip(chosen.step.hints()).filter(|_| args.hints) {
            writeln!(out, "{}\n", paragraph(&format!("Hint {number}: {hint}"), "  "))?;
        }
    }
    let program = program();
    let name = katas::built_in_name(&args.name).unwrap_or(&args.name);
    writeln!(out, "To build it: {program} practice {name}")?;
    Ok(())
}
