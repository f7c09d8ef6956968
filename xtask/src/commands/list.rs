//! `dojo list`: the katas and their steps.

use std::io::{self, Write};
use std::sync::Arc;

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
    let katas = katas::find_or_all(args.name.as_deref())?;
    let shelf =
        katas::shelf().filter(|_| args.name.is_none()).map(|name| Ok(katas::built_in(name)?.kata));
    let shelf: Vec<Arc<Kata>> = shelf.collect::<Result<_>>()?;
    if args.format == Format::Json {
        let [katas, shelf] =
            [katas, shelf].map(|list| list.iter().map(|kata| to_json(kata)).collect::<Vec<_>>());
        return Ok(write_json(&mut io::stdout(), &json!({ "katas": katas, "shelf": shelf }))?);
    }
    let mut out = anstream::stdout();
    write_text(&mut out, &katas)?;
    if !shelf.is_empty() {
        writeln!(out, "\n{HEADING}Shorter katas, which have no reference solution{HEADING:#}")?;
    }
    for kata in shelf {
        writeln!(
            out,
            "  {:19}{:>8}  {}",
            kata.name(),
            counted(kata.steps().len(), "step"),
            kata.summary()
        )?;
    }
    Ok(())
}

fn write_text(out: &mut dyn Write, katas: &[Arc<Kata>]) -> io::Result<()> {
    for (index, kata) in katas.iter().enumerate() {
        let gap = if index == 0 { "" } else { "\n" };
        writeln!(out, "{gap}{HEADING}{}{HEADING:#}  {}", kata.name(), kata.summary())?;
        for ChosenStep { number, step, scenarios, .. } in all_steps(kata) {
            let count = counted(scenarios.len(), "scenario");
            let bonus = if step.is_bonus() { ", bonus" } else { "" };
            writeln!(out, "{number:4}  {:15} {:27} {count:>12}{bonus}", step.name(), step.title())?;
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
