//! `duel table`.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use dice_duel::{Battle, Hero, Side, Solution};
use kata_console::output::{Format, print, write_json};
use kata_console::terminal::{HEADING, progress};
use kata_console::threads::Threads;
use serde_json::json;

use super::solve::as_json;
use crate::catalogue::Catalogue;
use crate::solved::{Chances, Slot};

/// The most heroes in one table. Solving all their pairings takes about an hour.
const MAX_HEROES: usize = 50;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Ids or files [default: every hero]
    #[arg(value_name = "HERO")]
    names: Vec<String>,
    #[command(flatten)]
    threads: Threads,
    /// How to write the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

struct Table {
    heroes: Vec<Hero>,
    /// For each pair of different heroes, the first of whom starts.
    solved: Vec<([usize; 2], Chances)>,
}

pub fn run(args: &Args, catalogue: &mut Catalogue) -> Result<()> {
    let heroes: Vec<Hero> = if args.names.is_empty() {
        catalogue.entries.iter().map(|entry| entry.hero.clone()).collect()
    } else {
        args.names.iter().map(|typed| catalogue.hero(typed)).collect::<Result<_>>()?
    };
    let count = heroes.len();
    ensure!((2..=MAX_HEROES).contains(&count), "a table has 2 to {MAX_HEROES} heroes, not {count}");
    let pairs: Vec<[usize; 2]> = (0..count * count)
        .map(|cell| [cell / count, cell % count])
        .filter(|[a, b]| a != b)
        .collect();

    let heroes_of = |pair: [usize; 2]| pair.map(|index| &heroes[index]);
    let mut solved = Vec::new();
    let mut unsolved = Vec::new();
    for pair in pairs {
        Solution::check(heroes_of(pair))?;
        let slot = Slot::of(heroes_of(pair));
        match slot.read() {
            Some(chances) => solved.push((pair, chances)),
            None => unsolved.push((pair, slot)),
        }
    }

    let bar = progress(unsolved.len() as u64 * u64::from(Battle::MAX_TURNS)).with_message("turns");
    let solve = |index: u64| {
        let (pair, ref slot) = unsolved[usize::try_from(index)?];
        let chances = Solution::with_progress(heroes_of(pair), || bar.inc(1)).chances().into();
        slot.write(chances);
        Ok((pair, chances))
    };
    solved.extend(args.threads.spread(
        unsolved.len() as u64,
        |indices| indices.map(solve).collect(),
        |a: Vec<_>, b| [a, b].concat(),
    )?);
    solved.sort_by_key(|&(pair, _)| pair);
    drop(bar);
    let table = Table { heroes, solved };
    print(|out| match args.format {
        Format::Text => table.write(out),
        Format::Json => write_json(out, &table.json()),
    })
}

impl Table {
    /// A hero's mean score in the pairings with another, or with any.
    fn score(&self, hero: usize, against: Option<usize>) -> f64 {
        let own = |&(pair, chances): &([usize; 2], Chances)| {
            let side = Side::ALL.into_iter().find(|side| pair[side.index()] == hero)?;
            against.is_none_or(|other| pair.contains(&other)).then(|| chances.scores[side.index()])
        };
        let (sum, count) = self
            .solved
            .iter()
            .filter_map(own)
            .fold((0.0, 0.0), |(sum, count), score| (sum + score, count + 1.0));
        sum / count
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let width = self.heroes.iter().map(|hero| hero.id().as_str().len()).fold(7, usize::max);
        writeln!(
            out,
            "Each row's score against each column under perfect play, averaged over who starts.\n"
        )?;
        write!(out, "{HEADING}{:width$}", "")?;
        self.heroes.iter().try_for_each(|hero| write!(out, "  {:>width$}", hero.id()))?;
        writeln!(out, "  {:>width$}{HEADING:#}", "Overall")?;
        for (row, hero) in self.heroes.iter().enumerate() {
            write!(out, "{HEADING}{:width$}{HEADING:#}", hero.id())?;
            for against in (0..self.heroes.len()).map(Some).chain([None]) {
                let cell = if against == Some(row) {
                    "-".to_owned()
                } else {
                    format!("{:.1}%", 100.0 * self.score(row, against))
                };
                write!(out, "  {cell:>width$}")?;
            }
            writeln!(out)?;
        }
        Ok(())
    }

    fn json(&self) -> serde_json::Value {
        let hero = |(row, hero): (usize, &Hero)| {
            let scores = (0..self.heroes.len())
                .map(|other| (other != row).then(|| self.score(row, Some(other))));
            json!({ "id": hero.id().as_str(), "scores": scores.collect::<Vec<_>>(), "overall": self.score(row, None) })
        };
        let pairings = self
            .solved
            .iter()
            .map(|&(pair, chances)| as_json(pair.map(|index| &self.heroes[index]), chances));
        let heroes: Vec<_> = self.heroes.iter().enumerate().map(hero).collect();
        json!({ "heroes": heroes, "pairings": pairings.collect::<Vec<_>>() })
    }
}
