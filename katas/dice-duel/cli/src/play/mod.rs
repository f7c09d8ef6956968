//! A battle at the keyboard. `moves` reads what is typed, and `view` has the words.

mod moves;
mod view;

use std::cell::OnceCell;
use std::io::{BufRead, Read, Write};

use anyhow::{Error, Result, bail, ensure};
use dice_duel::{
    Battle, BattleRepository, Command, Greedy, HandleError, Hero, Refusal, RngDice, Roll, Solution,
    Strategy, handle,
};
use kata_console::files;
use kata_console::seed::Seed;
use kata_console::terminal::{WAITING, one_line, progress};

use self::moves::Move;
pub use self::moves::{VERBS, faces};
use crate::save::{Player, Save};
use crate::sheet;

const LINE_BYTES: u64 = 10_000;

/// Solves a pairing, with a progress bar.
pub fn solve(heroes: [&Hero; 2]) -> Result<Solution> {
    Solution::check(heroes)?;
    let bar = progress(Battle::MAX_TURNS.into()).with_message("turns");
    Ok(Solution::with_progress(heroes, || bar.inc(1)))
}

pub struct Session<'a, R> {
    /// The battle as it was last saved, and who plays it.
    save: Save,
    heroes: [&'a Hero; 2],
    repository: R,
    solution: OnceCell<Solution>,
}

impl<'a, R: BattleRepository> Session<'a, R>
where
    Error: From<R::Error>,
{
    pub fn new(save: Save, heroes: [&'a Hero; 2], repository: R) -> Self {
        Self { save, heroes, repository, solution: OnceCell::new() }
    }

    /// Plays until the battle ends, the player quits or the input runs out. Says whether it ended.
    pub fn play(mut self, input: &mut impl BufRead, out: &mut dyn Write) -> Result<bool> {
        self.repository.save(&self.save.battle)?;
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
                Player::Perfect => Some(self.solution()?.choices(battle)?.remove(0).command),
            };
            let Some(command) = command else { return Ok(false) };
            self.handle(&command, out)?;
        }
        Ok(true)
    }

    fn solution(&self) -> Result<&Solution> {
        if let Some(solution) = self.solution.get() {
            return Ok(solution);
        }
        let solution = solve(self.heroes)?;
        Ok(self.solution.get_or_init(|| solution))
    }

    /// Throws the dice, applies the command, saves, and only then shows what happened.
    fn handle(&mut self, command: &Command, out: &mut dyn Write) -> Result<()> {
        let before = self.save.battle.clone();
        let seed = Seed::new(&self.save.seed);
        let handled = handle(&mut self.repository, before.id(), |battle| {
            // Each throw has a stream of its own, so quitting and resuming changes no die.
            let throws = battle.dice().map_or(0, Roll::throws);
            let stream = 4 * u64::from(battle.turns_played()) + u64::from(throws);
            command.apply(battle, self.heroes, &mut RngDice::new(seed.rng(stream)))
        });
        let (battle, exchange) = match handled {
            Ok(handled) => handled,
            Err(HandleError::Refused(refusal)) => {
                let hero = self.heroes[before.mover().index()];
                return Ok(explain(out, &view::refusal(&refusal, hero))?);
            }
            Err(HandleError::Repository(error)) => return Err(error.into()),
            Err(HandleError::UnknownBattle(id)) => bail!("the battle {id} has gone"),
        };
        self.save.battle = battle;

        view::action(out, &before, self.heroes, command, exchange.as_ref())?;
        view::poisoning(out, &before, &self.save.battle)?;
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
                Ok(Move::Hint) => match self.solution() {
                    Ok(solution) => view::hint(out, battle, hero, &solution.choices(battle)?)?,
                    Err(error) => explain(out, &format!("there is no hint, because {error}"))?,
                },
                Err(why) => explain(out, &why)?,
            }
        }
    }
}

fn explain(out: &mut dyn Write, why: &str) -> std::io::Result<()> {
    writeln!(out, "{WAITING}Try again:{WAITING:#} {}", one_line(why))
}
