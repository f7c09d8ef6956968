//! `jelly levels`.

use anyhow::Result;
use kata_console::args::Offering;
use kata_console::output::{Format, print, write_json};
use kata_console::suggest;
use kata_console::terminal::HEADING;
use serde_json::json;

use crate::files::level::Level;
use crate::files::{BUILT_IN, BuiltIn, Source};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Print this level's file
    #[arg(value_parser = Offering(names().collect()))]
    name: Option<String>,
    /// Print its winning plan instead
    #[arg(long, requires = "name")]
    plan: bool,
    #[arg(long, value_enum, default_value_t, conflicts_with = "name")]
    format: Format,
}

fn names() -> impl Iterator<Item = &'static str> {
    BUILT_IN.iter().map(|level| level.name)
}

pub fn run(args: &Args) -> Result<()> {
    if let Some(name) = &args.name {
        let found = BuiltIn::named(name.as_ref())
            .ok_or_else(|| suggest::unknown("level", name, names()))?;
        return print(|out| {
            out.write_all(if args.plan { found.plan } else { found.level }.as_bytes())
        });
    }
    let mut rows = Vec::new();
    for found in BUILT_IN {
        let level = Level::read(&Source::new(found.name, found.level))?;
        // Each file starts with a comment that describes it.
        let about = found.level.lines().next().unwrap_or_default().trim_start_matches("# ");
        rows.push((found.name, level.stage()?.waves().len(), level.map.slots().len(), about));
    }
    print(|out| {
        if args.format == Format::Json {
            let row = |&(name, waves, slots, about)| json!({ "name": name, "waves": waves, "slots": slots, "about": about });
            return write_json(out, &json!({ "levels": rows.iter().map(row).collect::<Vec<_>>() }));
        }
        writeln!(out, "{HEADING}Level   Waves  Slots{HEADING:#}")?;
        rows.iter().try_for_each(|(name, waves, slots, about)| {
            writeln!(out, "{name:6}  {waves:5}  {slots:5}  {about}")
        })
    })
}
