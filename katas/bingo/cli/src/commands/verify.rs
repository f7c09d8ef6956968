//! `bingo verify`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use bingo_night::Source;
use bingo_night::transcript::{Hashes, Received, Verified, read_hash};
use kata_console::files;
use kata_console::output::{Format, exit_code, write_json};
use kata_console::terminal::{BAD, GOOD, HEADING, VerdictOutput, one_line, paragraph};
use kata_console::words::counted;
use serde_json::json;

use super::game::show::write_prizes;

/// The largest game's transcript, indented, takes under half of this.
const MEGABYTES: u64 = 250;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The game's transcript; - is standard input
    file: PathBuf,
    /// The hash that was shown before the first ball
    #[arg(long, value_name = "HASH", value_parser = read_hash)]
    commitment: Option<String>,
    /// The hash that was shown when the game ended
    #[arg(long, value_name = "HASH", value_parser = read_hash)]
    closing: Option<String>,
    /// How to write the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let transcript = read(&args.file)?;
    let shown = Hashes { commitment: args.commitment.clone(), closing: args.closing.clone() };
    let verdict = transcript.verify(&shown).map_err(|error| format!("{error:#}"));

    let mut out = VerdictOutput::default();
    match (&verdict, args.format) {
        (Ok(game), Format::Text) => write_game(&mut out, game, &shown)?,
        (Err(why), Format::Text) => {
            writeln!(out, "{BAD}The transcript fails:{BAD:#} {}.", one_line(why))?
        }
        (Ok(game), Format::Json) => {
            let mut json = json!(game);
            json["verified"] = json!(true);
            json["compared"] = json!({ "commitment": shown.commitment.is_some(), "closing": shown.closing.is_some() });
            write_json(&mut out, &json)?;
        }
        (Err(why), Format::Json) => {
            write_json(&mut out, &json!({ "verified": false, "why": why }))?
        }
    }
    out.flush()?;
    Ok(exit_code(verdict.is_ok()))
}

fn read(path: &Path) -> Result<Received> {
    let name = files::name(path);
    let check_start = |start: &[u8]| Received::check_start(&files::decode_lossily(start));
    let bytes = files::read_checked(path, MEGABYTES, check_start)?;
    Received::read(&files::plain_text(&bytes, &name)?)
        .with_context(|| format!("cannot read {name}"))
}

fn write_game(out: &mut dyn Write, game: &Verified, shown: &Hashes) -> io::Result<()> {
    let name = game.name.as_ref().map(|name| format!(": {name}")).unwrap_or_default();
    writeln!(
        out,
        "{HEADING}{}{HEADING:#}",
        one_line(&format!("{}, game {}{name}", game.title, game.game))
    )?;
    writeln!(out, "{}, {}", counted(game.cards, "card"), counted(game.calls.len(), "call"))?;
    write_prizes(out, &game.prizes, &[])?;
    game.remarks
        .iter()
        .try_for_each(|remark| writeln!(out, "  On record: {}", one_line(remark)))?;
    for (name, hash, given) in [
        ("Commitment", &game.commitment, &shown.commitment),
        ("Closing hash", &game.closing, &shown.closing),
    ] {
        let state = if given.is_some() { "as shown" } else { "NOT COMPARED" };
        // The room may have been shown the hash of an addition, which covers the commitment.
        writeln!(out, "{name}, {state}\n  {}", given.as_ref().unwrap_or(hash))?;
    }

    writeln!(out, "\n{GOOD}The transcript replays, and every award was good.{GOOD:#}")?;
    let mut findings = vec![match (game.source, &game.phrase) {
        (Some(Source::Drawn), Some(phrase)) => {
            format!("The balls follow from the committed seed and the phrase \"{}\".", one_line(phrase))
        }
        (Some(Source::Drawn), None) => {
            "The balls follow from the committed seed. No phrase was mixed in, so the host could have chosen it.".to_owned()
        }
        (Some(Source::Typed), _) => "The balls were typed in, so this says nothing of how they were drawn.".to_owned(),
        (None, _) => "No ball was called.".to_owned(),
    }];
    if shown.commitment.is_none() || shown.closing.is_none() {
        findings.push("Anyone can make a transcript that replays. It is the real game only if both hashes are those that the room was shown: compare them, or give --commitment and --closing.".to_owned());
    }
    findings.iter().try_for_each(|finding| writeln!(out, "{}", paragraph(finding, "")))
}
