//! `duel play`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use dice_duel::{Battle, Hero, MemoryRepository, Solution};
use kata_console::seed::SeedArg;
use kata_console::terminal::{one_line, tell};
use kata_console::{files, suggest};

use crate::catalogue::Catalogue;
use crate::file_store::FileStore;
use crate::play::Session;
use crate::save::{Player, Save};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The hero who starts: an id or a file [default: anvil]
    first: Option<String>,
    /// The other [default: tempo]
    second: Option<String>,
    /// Who plays each side: human, greedy or perfect [default: human,perfect]
    #[arg(long, value_name = "FIRST,SECOND", value_parser = players)]
    players: Option<[Player; 2]>,
    /// Save the battle here after every command. If the file exists, its battle goes on
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Start a new battle in place of the saved one
    #[arg(long, requires = "save")]
    force: bool,
    #[command(flatten)]
    seed: SeedArg,
}

pub fn players(text: &str) -> Result<[Player; 2], String> {
    let (first, second) =
        text.split_once(',').ok_or("expected two players, as in greedy,perfect")?;
    let [first, second] =
        [first, second].map(|typed| suggest::choice("player", typed, Player::value_variants()));
    Ok([first?, second?])
}

pub fn run(args: &Args, catalogue: &mut Catalogue) -> Result<()> {
    let path = args.save.as_deref();
    ensure!(path.is_none_or(|path| path != "-"), "--save needs a file's name");
    path.map_or(Ok(()), |path| files::check_ending(path, &["json"]))?;
    let mut named = |typed: Option<&str>| typed.map(|typed| catalogue.hero(typed)).transpose();
    let [first, second] = [named(args.first.as_deref())?, named(args.second.as_deref())?];

    let mut save = if let Some(path) = path.filter(|path| path.exists() && !args.force) {
        let saved = Save::load(path)?;
        let [own, other] = saved.battle.heroes();
        ensure!(
            first.is_none_or(|hero| hero.id() == own)
                && second.is_none_or(|hero| hero.id() == other)
                && args.seed.allows(&saved.seed),
            "{} holds another battle, of {own} against {other}; leave out the heroes and the seed to go on, or add --force to replace it",
            path.display()
        );
        tell(&format!("Going on with the battle in {}", path.display()));
        Save { players: args.players.unwrap_or(saved.players), ..saved }
    } else {
        let usual = |index: usize| &catalogue.entries[index].hero;
        Save {
            battle: Battle::between([
                first.as_ref().unwrap_or(usual(0)),
                second.as_ref().unwrap_or(usual(1)),
            ]),
            players: args.players.unwrap_or([Player::Human, Player::Perfect]),
            seed: args.seed.settle()?.text().to_owned(),
        }
    };
    let heroes = save.battle.heroes().each_ref().map(|id| catalogue.hero(id.as_str()));
    let [first, second] = heroes.map(|hero| hero.context("the saved battle cannot go on"));
    let heroes = [&first?, &second?];
    if save.players.contains(&Player::Perfect) {
        Solution::check(heroes)
            .context("there is no perfect player; try --players human,greedy")?;
    }
    let as_saved = save.battle.clone();
    if save.battle.outcome().is_none() {
        save.battle.rebalance(heroes)?;
    }
    if save.battle != as_saved {
        tell(
            "A hero's health or poison has changed since the save, and the battle has changed to fit.",
        );
    }
    let mut out = anstream::stdout();
    if !play(save, heroes, path, &mut out)? {
        let how = path.map(|path| {
            let heroes = catalogue.paths.iter().map(|file| [" --heroes ", &quoted(file)].concat());
            format!("To go on: duel play --save {}{}", quoted(path), heroes.collect::<String>())
        });
        writeln!(out, "{}", one_line(how.as_deref().unwrap_or("The battle was not saved.")))?;
    }
    Ok(())
}

/// Plays with the battle in a file, or else in memory. Says whether it ended.
fn play(save: Save, heroes: [&Hero; 2], path: Option<&Path>, out: &mut dyn Write) -> Result<bool> {
    let input = &mut io::stdin().lock();
    let Some(path) = path else {
        return Session::new(save, heroes, MemoryRepository::default()).play(input, out);
    };
    let store = FileStore::new(path, save.players, &save.seed);
    Session::new(Save { battle: save.battle.with_id(store.id()), ..save }, heroes, store)
        .play(input, out)
}

/// A path as one word of a command.
fn quoted(path: &Path) -> String {
    let text = path.display().to_string();
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || "._-/:".contains(c));
    if is_plain { text } else { format!("'{}'", text.replace('\'', "'\"'\"'")) }
}
