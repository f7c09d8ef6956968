//! `dojo practice`: starts or resumes an attempt, and checks it on every save or just once.

use std::env;
use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Result;
use kata_console::output::Format;
use kata_console::terminal::tell;

use super::once;
use super::start::StartArgs;
use crate::full_build;
use crate::practice::{self, Options, Rotation, Rules};
use crate::room::RoomUrl;

#[derive(Debug, clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent flags")]
pub struct Args {
    #[command(flatten)]
    start: StartArgs,
    /// Leave out the bonus steps
    #[arg(long)]
    core: bool,
    /// Check your tests and every step once, and exit
    #[arg(long, conflicts_with_all = ["poll", "plain", "mob", "predict", "tcr", "room"])]
    once: bool,
    /// Have --once list and explain every scenario, not just those up to the first miss
    #[arg(long, short, requires = "once")]
    verbose: bool,
    /// How --once writes its verdicts
    #[arg(long, value_enum, default_value_t, requires = "once")]
    format: Format,
    /// Look for saves five times a second, for drives that do not announce them
    #[arg(long)]
    poll: bool,
    /// Print lines and read commands as lines, as when there is no terminal
    #[arg(long)]
    plain: bool,
    /// Take turns at the keyboard, in this order
    #[arg(long, value_name = "NAME,NAME", value_delimiter = ',', value_parser = name)]
    mob: Vec<String>,
    /// How long a turn lasts
    #[arg(long, value_name = "MINUTES", default_value = "5", value_parser = super::arguments::minutes, requires = "mob")]
    turn: Duration,
    /// After each save, say whether your tests will be red or green before you see it
    #[arg(long)]
    predict: bool,
    /// Keep green, and revert red to the last green run
    #[arg(long)]
    tcr: bool,
    /// Send your verdicts, and no code, to the room with this link
    #[arg(long, value_name = "URL")]
    room: Option<RoomUrl>,
    /// Your name in the room [default: the names in --mob, or your user name]
    #[arg(long = "name", value_name = "NAME", value_parser = name, requires = "room")]
    name_in_room: Option<String>,
}

fn name(text: &str) -> Result<String, &'static str> {
    let name = text.trim();
    let is_fine = (1..=40).contains(&name.chars().count()) && !name.contains(char::is_control);
    is_fine.then(|| name.to_owned()).ok_or("a name is 1 to 40 characters on one line")
}

impl Args {
    fn name_in_room(&self) -> String {
        let mob = Some(self.mob.join(" & ")).filter(|names| !names.is_empty());
        let user = ["USER", "USERNAME"].iter().find_map(|key| name(&env::var(key).ok()?).ok());
        self.name_in_room.clone().or(mob).or(user).unwrap_or_else(|| "A learner".to_owned())
    }
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let (attempt, _lock) = args.start.open_or_create()?;
    if args.once {
        return once::run(&attempt, args.core, args.verbose, args.format);
    }
    if args.room.is_some() || attempt.settings()?.from_solution {
        full_build::require()?;
    }
    let has_terminal = io::stdin().is_terminal() && kata_console::terminal::is_screen();
    let rotation = Rotation::start(args.mob.clone(), args.turn, Instant::now());
    let options = Options {
        rules: Rules { core: args.core, predict: args.predict, tcr: args.tcr, rotation },
        poll: args.poll,
        plain: args.plain || !has_terminal,
        room: args.room.clone().map(|url| (url, args.name_in_room())),
    };
    practice::run(&attempt, options)?;
    tell(&format!("Your work is in {}. The same command resumes it.", attempt.label));
    Ok(ExitCode::SUCCESS)
}
