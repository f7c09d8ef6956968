//! `jelly gate`.

use std::process::ExitCode;

use anyhow::Result;
use kata_console::output::{Format, print, write_json};
use kata_console::terminal::tell;
use serde_json::json;

use super::options::LevelArg;
use crate::files::level::NoGate;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    level: LevelArg,
    /// How to write the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let map = match args.level.load() {
        Err(error) if error.is::<NoGate>() => {
            tell(&error.to_string());
            if args.format == Format::Json {
                _ = print(|out| {
                    write_json(out, &json!({ "x": null, "y": null, "distance": null }))
                });
            }
            return Ok(ExitCode::FAILURE);
        }
        level => level?.map,
    };
    let gate = map.gate();
    let figures = [gate.centre.x, gate.centre.y, gate.distance, map.road().length()];
    // Rounding errors are far below a billionth.
    let [x, y, distance, length] = figures.map(|value| (value * 1e9).round() / 1e9);
    print(|out| match args.format {
        Format::Json => {
            write_json(out, &json!({ "x": x, "y": y, "distance": distance, "road_length": length }))
        }
        Format::Text => {
            let [x, y, distance, short] =
                [x, y, distance, length - distance].map(|value| (value * 1e3).round() / 1e3);
            let end = if short > 0.0 {
                format!("{short} before its end")
            } else {
                "at its end".to_owned()
            };
            writeln!(out, "The gate stands at ({x}, {y}): {distance} along the road, {end}.")
        }
    })?;
    Ok(ExitCode::SUCCESS)
}
