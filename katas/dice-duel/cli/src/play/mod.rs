//! A battle at the keyboard. `moves` reads what is typed, and `view` has the words.

mod moves;
mod view;

use std::cell::OnceCell;
use std::io::{BufRead, Read, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use dice_duel::{Battle, Command, Greedy, Hero, Refusal, RngDice, Roll, Solution, Strategy};
use kata_console::files;
use kata_console::seed::Seed;
use kata_console::terminal::{WAITING, one_line, progress};

use self::moves::Move;
pub use self::moves::{VERBS, faces};
use crate::save::{Player, Save};
use crate::sheet;

const LINE_BYTES: u64 = 10_000;

/// Solves a pairing, with a progress bar.
pub fn solve(heroes: [&Hero; 2]) -> Solution {
    let bar = progress(Battle::MAX_TURNS.into()).with_message("turns");
    Solution::with_progress(heroes, || bar.inc(1))
}

pub struct Session<'a> {
    save: Save,
    heroes: [&'a Hero; 2],
    path: Option<&'a Path>,
    solution: OnceCell<Solution>,
}

impl<'a> Session<'a> {
    pub fn new(save: Save, heroes: [&'a Hero; 2], path: Option<&'a Path>) -> Self {
        Self { save, heroes, path, solution: OnceCell::new() }
    }

    /// Plays until the battle ends, the player quits or the input runs out. Says whether it ended.
    pub fn play(mut self, input: &mut impl BufRead, out: &mut dyn Write) -> Result<bool> {
        self.path.map_or(Ok(()), |path| self.save.store(path))?;
        self.heroes.iter().try_for_each(|hero| sheet::write(out, hero))?;
        writeln!(out, "Type help for the moves.")?;
        view::health(out, &self.save)?;
        view::dice(out, &self.save, self.heroes)?;
        let greedy = Greedy::new(self.heroes);
        while self.save.battle.outcome().is_none() {
            let battle = &self.save.battle;
            let command = match self.save.players[battle.mover().index()] {
                Player::Human => self.ask(input, out)?,
                _ if battle.dice().is_none() => Some(Command::Roll),
                Player::Greedy => Some(greedy.choices(battle)?.remove(0).command),
                Player::Perfect => Some(self.solution().choices(battle)?.remove(0).command),
            };
            let Some(command) = command else { return Ok(false) };
            self.handle(&command, out)?;
        }
        Ok(true)
    }

    fn solution(&self) -> &Solution {
        self.solution.get_or_init(|| solve(self.heroes))
    }

    /// Throws the dice, applies the command, saves, and only then shows what happened.
    fn handle(&mut self, command: &Command, out: &mut dyn Write) -> Result<()> {
        let before = self.save.clone();
        if let Some(path) = self.path {
            ensure!(
                !path.exists() || Save::load(path)? == before,
                "something else has changed {}; start again to go on from there",
                path.display()
            );
        }
        // Each throw has a stream of its own, so quitting and resuming changes no die.
        let throws = before.battle.dice().map_or(0, Roll::throws);
        let stream = 4 * u64::from(before.battle.turns_played()) + u64::from(throws);
        let mut dice = RngDice::new(Seed::new(&before.seed).rng(stream));
        let exchange = match command.apply(&mut self.save.battle, self.heroes, &mut dice) {
            Ok(exchange) => exchange,
            Err(refusal) => {
                return Ok(explain(
                    out,
                    &view::refusal(&refusal, self.heroes[before.battle.mover().index()]),
                )?);
            }
        };
        self.path.map_or(Ok(()), |path| self.save.store(path))?;

        view::action(out, &before.battle, self.heroes, command, exchange.as_ref())?;
        if self.save.battle.dice().is_none() {
            view::health(out, &self.save)?;
        }
        Ok(view::dice(out, &self.save, self.heroes)?)
    }

    /// The player's next command, or none if they have gone.
    fn ask(&self, input: &mut impl BufRead, out: &mut dyn Write) -> Result<Option<Command>> {
        let battle = &self.save.battle;
        let hero = self.heroes[self.save.battle.mover().index()];
        loop {
            write!(out, "{}> ", view::prompt(battle))?;
            out.flush()?;
            let mut line = Vec::new();
            if input.take(LINE_BYTES).read_until(b'\n', &mut line)? == 0 {
                writeln!(out)?;
                return Ok(None);
            }
            ensure!((line.len() as u64) < LINE_BYTES, "a move is longer than {LINE_BYTES} bytes");
            match moves::read(&files::decode_lossily(&line), battle.dice(), hero) {
                Ok(Move::Play(command)) => return Ok(Some(command)),
                Ok(Move::Quit) => return Ok(None),
                Ok(Move::Help) => write!(out, "{}", moves::HELP)?,
                Ok(Move::Sheets) => {
                    self.heroes.iter().try_for_each(|hero| sheet::write(out, hero))?
                }
                Ok(Move::Hint) if battle.dice().is_none() => {
                    explain(out, &Refusal::NotRolled.to_string())?
                }
                Ok(Move::Hint) => view::hint(out, battle, hero, &self.solution().choices(battle)?)?,
                Err(why) => explain(out, &why)?,
            }
        }
    }
}

fn explain(out: &mut dyn Write, why: &str) -> std::io::Result<()> {
    writeln!(out, "{WAITING}Try again:{WAITING:#} {}", one_line(why))
}
