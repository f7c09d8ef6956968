//! `jelly levels`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use jelly_vs_tower::Stage;
use kata_console::output::{Format, print, write_json};
use kata_console::terminal::{HEADING, one_line, plain};
use serde_json::json;

use crate::files::level::Level;
use crate::files::{BUILT_IN, BuiltIn, Source};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Show the waves of this level: meadow, summit, spiral or a file
    level: Option<PathBuf>,
    /// Print the level's file, to start your own from
    #[arg(long, requires = "level", conflicts_with = "format")]
    file: bool,
    /// Print a built-in level's winning plan
    #[arg(long, requires = "level", conflicts_with_all = ["format", "file"])]
    plan: bool,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

struct Summary {
    name: String,
    waves: usize,
    slots: usize,
    about: String,
    stage: Stage,
}

pub fn run(args: &Args) -> Result<()> {
    let sources = match &args.level {
        Some(typed) => vec![Source::level(typed)?],
        None => BUILT_IN.iter().map(|level| Source::new(level.name, level.level)).collect(),
    };
    if args.plan {
        let built_in = args.level.as_deref().and_then(BuiltIn::named);
        let plan = built_in.context("only a built-in level comes with a plan")?.plan;
        return print(|out| write!(out, "{plan}"));
    } else if args.file {
        return print(|out| write!(out, "{}", plain(&sources[0].text)));
    }
    let levels: Vec<Summary> = sources.iter().map(summary).collect::<Result<_>>()?;
    print(|out| match (args.format, &args.level) {
        (Format::Json, _) => {
            let row = |Summary { name, waves, slots, about, .. }: &Summary| json!({ "name": name, "waves": waves, "slots": slots, "about": about });
            write_json(out, &json!({ "levels": levels.iter().map(row).collect::<Vec<_>>() }))
        }
        (Format::Text, Some(_)) => write_waves(out, &levels[0]),
        (Format::Text, None) => {
            writeln!(out, "{HEADING}Level   Waves  Slots{HEADING:#}")?;
            levels.iter().try_for_each(|Summary { name, waves, slots, about, .. }| {
                writeln!(out, "{name:6}  {waves:5}  {slots:5}  {about}")
            })
        }
    })
}

fn summary(source: &Source) -> Result<Summary> {
    let stage = Level::read(source)?.stage()?.clone();
    // A comment on the first line describes the level.
    let about = source.text.lines().next().and_then(|line| line.strip_prefix('#'));
    Ok(Summary {
        name: source.name.clone(),
        waves: stage.waves().len(),
        slots: stage.map().slots().len(),
        about: about.unwrap_or_default().trim().to_owned(),
        stage,
    })
}

fn write_waves(out: &mut dyn Write, level: &Summary) -> io::Result<()> {
    let Summary { name, slots, about, stage, .. } = level;
    writeln!(out, "{HEADING}{}{HEADING:#}  {}", one_line(name), one_line(about))?;
    writeln!(out, "Lives {}, gold {}, slots {slots}\n", stage.lives(), stage.gold())?;
    writeln!(out, "{HEADING}Wave  Jellies  Colour    Health  Speed  Reward{HEADING:#}")?;
    for (number, wave) in (1..).zip(stage.waves()) {
        for group in &wave.groups {
            writeln!(
                out,
                "{number:4}  {:7}  {:8}  {:6}  {:5}  {:6}",
                group.count,
                group.color,
                group.health.points(),
                group.speed,
                group.reward
            )?;
        }
    }
    Ok(())
}
