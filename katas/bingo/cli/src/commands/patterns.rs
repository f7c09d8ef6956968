//! `bingo patterns`.

use std::slice;

use anyhow::Result;
use bingo::Pattern;
use kata_console::output::{Format, print, write_json};
use kata_console::terminal::{HEADING, WIDTH};
use serde_json::{Value, json};

use super::options::{VariantArg, patterns};
use crate::grid;
use crate::variant::pattern;

/// How many shapes of each pattern are drawn in the list of them all.
const SHOWN: usize = 12;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Names or pictures; crazy-NAME is NAME in any quarter turn [default: all that fit the variant]
    #[arg(value_parser = patterns(), hide_possible_values = true)]
    patterns: Vec<String>,
    #[command(flatten)]
    variant: VariantArg,
    /// How to write the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: &Args) -> Result<()> {
    let variant = args.variant.load()?.variant;
    let (patterns, shown): (Vec<Pattern>, usize) = if args.patterns.is_empty() {
        (Pattern::names().filter_map(|name| Pattern::new(&variant, name).ok()).collect(), SHOWN)
    } else {
        let named = args.patterns.iter().map(|text| pattern(&variant, slice::from_ref(text)));
        (named.collect::<Result<_>>()?, usize::MAX)
    };
    print(|out| match args.format {
        Format::Json => {
            write_json(out, &json!({ "patterns": patterns.iter().map(as_json).collect::<Value>() }))
        }
        Format::Text => writeln!(
            out,
            "{}",
            patterns.iter().map(|pattern| as_text(pattern, shown)).collect::<String>().trim_end()
        ),
    })
}

fn as_json(pattern: &Pattern) -> Value {
    let shapes: Value = pattern.shapes().iter().map(ToString::to_string).collect();
    json!({ "name": pattern.to_string(), "shapes": shapes })
}

fn as_text(pattern: &Pattern, shown: usize) -> String {
    let count = pattern.shapes().len();
    let any = match &*pattern.to_string() {
        "early-five" => ": any five numbers, such as these".to_owned(),
        "corners" => ": the first and last number of the top and bottom rows".to_owned(),
        _ if count > 1 => format!(": any of {count} shapes"),
        _ => String::new(),
    };
    let pictures: Vec<Vec<String>> = pattern.shapes().iter().take(shown).map(grid::shape).collect();
    let more = if count > shown {
        format!("and {} more: see bingo patterns {pattern}\n\n", count - shown)
    } else {
        String::new()
    };
    format!("{HEADING}{pattern}{any}{HEADING:#}\n{}{more}", grid::gallery(&pictures, WIDTH))
}
