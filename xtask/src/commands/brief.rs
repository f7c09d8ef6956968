//! `dojo brief`: what a kata asks for.

use std::io::Write;

use anyhow::Result;

use crate::katas;
use crate::selection::StepChoice;
use crate::terminal::{HEADING, paragraph, program};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The kata
    name: String,
    #[command(flatten)]
    choice: StepChoice,
    /// Show the steps' hints too
    #[arg(long)]
    hints: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let katas = [katas::named(&args.name)?];
    let steps = args.choice.choose(&katas, None)?;
    let mut out = anstream::stdout();
    if args.choice.steps.is_empty() {
        writeln!(out, "{}", katas[0].brief())?;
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
    let (program, name) = (program(), katas[0].name());
    writeln!(out, "To build it: {program} practice {name}")?;
    Ok(())
}
