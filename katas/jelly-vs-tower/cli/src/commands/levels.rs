//! `jelly levels`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use jelly_vs_tower::{Group, Stage, Wave};
use kata_console::output::{Format, print, write_json};
use kata_console::terminal::{HEADING, one_line, plain};
use serde_json::{Value, json};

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
    /// How to write the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

struct Summary {
    /// The name or path that stands for the level in a command.
    id: String,
    name: String,
    about: String,
    stage: Stage,
}

pub fn run(args: &Args) -> Result<()> {
    if args.plan {
        let built_in = args.level.as_deref().and_then(BuiltIn::named);
        let plan = built_in.context("only a built-in level comes with a plan")?.plan;
        return print(|out| write!(out, "{plan}"));
    }
    let sources = match &args.level {
        Some(typed) => vec![Source::level(typed)?],
        None => BUILT_IN.iter().map(BuiltIn::source).collect(),
    };
    if args.file {
        return print(|out| write!(out, "{}", plain(&sources[0].text)));
    }
    let levels: Vec<Summary> = sources.iter().map(summary).collect::<Result<_>>()?;
    print(|out| match (args.format, &args.level) {
        (Format::Json, _) => {
            write_json(out, &json!({ "levels": levels.iter().map(as_json).collect::<Value>() }))
        }
        (Format::Text, Some(_)) => write_waves(out, &levels[0]),
        (Format::Text, None) => {
            writeln!(out, "{HEADING}Level   Waves  Slots{HEADING:#}")?;
            levels.iter().try_for_each(|Summary { id, about, stage, .. }| {
                let waves = stage.waves().len();
                let slots = stage.map().slots().len();
                writeln!(out, "{id:6}  {waves:5}  {slots:5}  {about}")
            })
        }
    })
}

fn summary(source: &Source) -> Result<Summary> {
    let level = Level::load(source)?;
    let stage = level.stage()?.clone();
    Ok(Summary { id: source.name.clone(), name: level.name, about: level.about, stage })
}

fn as_json(Summary { id, name, about, stage }: &Summary) -> Value {
    let group = |group: &Group| {
        json!({
            "color": group.color.to_string(),
            "count": group.count,
            "health": group.health.points(),
            "speed": group.speed,
            "reward": group.reward,
            "strike": group.strike.points(),
        })
    };
    let wave = |wave: &Wave| {
        let jellies: Value = wave.groups.iter().map(group).collect();
        json!({ "delay": wave.delay, "gap": wave.gap, "jellies": jellies })
    };
    json!({
        "id": id,
        "name": name,
        "about": about,
        "lives": stage.lives(),
        "gold": stage.gold(),
        "tower_health": stage.tower_health().points(),
        "slots": stage.map().slots().iter().map(|slot| [slot.x, slot.y]).collect::<Vec<_>>(),
        "waves": stage.waves().iter().map(wave).collect::<Value>(),
    })
}

fn write_waves(
    out: &mut dyn Write,
    Summary { name, about, stage, .. }: &Summary,
) -> io::Result<()> {
    let slots = stage.map().slots().len();
    writeln!(out, "{HEADING}{}{HEADING:#}  {}", one_line(name), one_line(about))?;
    write!(out, "Lives {}, gold {}, slots {slots}", stage.lives(), stage.gold())?;
    if stage.has_strikes() {
        write!(out, ", tower health {}", stage.tower_health().points())?;
    }
    writeln!(out, "\n")?;
    let if_strikes =
        |text: String| if stage.has_strikes() { format!("  {text:>6}") } else { String::new() };
    let strike = if_strikes("Strike".to_owned());
    writeln!(out, "{HEADING}Wave  Jellies  Colour    Health  Speed  Reward{strike}{HEADING:#}")?;
    for (number, wave) in (1..).zip(stage.waves()) {
        for group in &wave.groups {
            writeln!(
                out,
                "{number:4}  {:7}  {:8}  {:6}  {:5}  {:6}{}",
                group.count,
                group.color,
                group.health.points(),
                group.speed,
                group.reward,
                if_strikes(group.strike.to_string())
            )?;
        }
    }
    Ok(())
}
