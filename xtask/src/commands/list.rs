//! `dojo list`: the katas and their steps.

use std::io::{self, Write};

use anyhow::Result;
use kata_console::output::{Format, write_json};
use kata_console::terminal::HEADING;
use kata_console::words::counted;
use kata_harness::{Kata, Scenario};
use serde_json::{Value, json};

use crate::katas;
use crate::selection::{ChosenStep, all_steps};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The kata to list; without it, all of them
    name: Option<String>,
    /// How to write the list
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: &Args) -> Result<()> {
    let katas = katas::named_or_all(args.name.as_deref())?;
    match args.format {
        Format::Text => write_text(&mut anstream::stdout(), katas)?,
        Format::Json => {
            let katas: Vec<Value> = katas.iter().map(to_json).collect();
            write_json(&mut io::stdout(), &json!({ "katas": katas }))?;
        }
    }
    Ok(())
}

fn write_text(out: &mut dyn Write, katas: &[Kata]) -> io::Result<()> {
    for (index, kata) in katas.iter().enumerate() {
        let gap = if index == 0 { "" } else { "\n" };
        writeln!(out, "{gap}{HEADING}{}{HEADING:#}  {}", kata.name(), kata.summary())?;
        for ChosenStep { number, step, scenarios, .. } in all_steps(kata) {
            let count = counted(scenarios.len(), "scenario");
            let bonus = if step.is_bonus() { ", bonus" } else { "" };
            writeln!(out, "{number:4}  {:16}{:28}{count:>12}{bonus}", step.name(), step.title())?;
        }
    }
    Ok(())
}

fn to_json(kata: &Kata) -> Value {
    let steps = kata.steps().iter().map(|step| {
        let scenarios: Vec<&str> = step.scenarios().iter().map(Scenario::name).collect();
        json!({ "name": step.name(), "title": step.title(), "bonus": step.is_bonus(), "scenarios": scenarios })
    });
    json!({ "name": kata.name(), "summary": kata.summary(), "steps": steps.collect::<Vec<_>>() })
}
