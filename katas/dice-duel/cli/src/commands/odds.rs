//! `duel odds`.

use std::io::{self, Write};

use anyhow::Result;
use clap::ArgGroup;
use dice_duel::{Chance, Face, Hand, Hero, Odds, Roll};
use kata_console::output::{Format, print, write_json};
use kata_console::terminal::HEADING;
use kata_console::words::percent;
use serde_json::{Value, json};

use crate::catalogue::Catalogue;
use crate::sheet;

#[derive(Debug, clap::Args)]
#[command(group = ArgGroup::new("wanted").required(true).args(["goal", "hero"]))]
pub struct Args {
    /// alike:N (at least N equal numbers), straight:N (at least N in sequence) or full-house
    #[arg(long, value_parser = goal)]
    goal: Option<Goal>,
    /// Give the odds of each ability of this hero: an id or a file
    #[arg(long)]
    hero: Option<String>,
    /// The five dice that you have, such as 1,2,3,3,3 [default: before the first roll]
    #[arg(long, value_parser = hand)]
    dice: Option<Hand>,
    /// How many rerolls are left
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(0..=2))]
    rerolls: u8,
    /// How to write the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Debug)]
enum Goal {
    Alike(usize),
    Straight(usize),
    FullHouse,
}

/// A chance and, if there are dice, those to keep.
struct Answer(Chance, Option<Vec<Face>>);

pub fn run(args: &Args, catalogue: &mut Catalogue) -> Result<()> {
    if let Some(typed) = &args.hero {
        let hero = catalogue.hero(typed)?;
        return print(|out| args.write_hero(out, &hero));
    }
    let answer = args.answer(|hand| match args.goal {
        Some(Goal::Alike(count)) => hand.most_alike() >= count,
        Some(Goal::Straight(length)) => hand.longest_straight() >= length,
        Some(Goal::FullHouse) | None => hand.is_full_house(),
    });
    print(|out| match (args.format, &answer) {
        (Format::Json, _) => write_json(out, &answer.json()),
        (Format::Text, Answer(chance, keep)) => {
            let keep = keep.as_ref().map(|keep| format!(", if you keep {}", sheet::faces(keep)));
            writeln!(out, "{} ({chance}){}", percent(chance.to_f64()), keep.unwrap_or_default())
        }
    })
}

impl Args {
    fn answer(&self, goal: impl Fn(Hand) -> bool) -> Answer {
        let odds = Odds::new(goal);
        match self.dice.and_then(|hand| Roll::new(hand, Roll::MAX_THROWS - self.rerolls).ok()) {
            Some(roll) => {
                let hold = odds.best_hold(roll);
                Answer(hold.chance(), Some(hold.faces().to_vec()))
            }
            None => Answer(odds.within_throws(self.rerolls + 1).expect("0 to 2 rerolls"), None),
        }
    }

    /// A row for each tier, and one for any of an ability's tiers.
    fn write_hero(&self, out: &mut dyn Write, hero: &Hero) -> io::Result<()> {
        let mut abilities = Vec::new();
        let mut rows = Vec::new();
        for ability in hero.abilities() {
            let any = self.answer(|hand| {
                ability.tiers.iter().any(|tier| hero.meets(&tier.requirement, hand))
            });
            let mut document = any.json();
            let mut tiers = Vec::new();
            for tier in &ability.tiers {
                let needs = sheet::requirement(&tier.requirement);
                let answer = self.answer(|hand| hero.meets(&tier.requirement, hand));
                let mut one = answer.json();
                one["needs"] = needs.as_str().into();
                tiers.push(one);
                rows.push((format!("{}: {needs}", ability.id), answer));
            }
            if rows[rows.len() - tiers.len()..].iter().all(|row| row.1.0 < any.0) {
                rows.push((format!("{}: any of those", ability.id), any));
            }
            (document["id"], document["tiers"]) = (ability.id.as_str().into(), tiers.into());
            abilities.push(document);
        }
        if self.format == Format::Json {
            return write_json(out, &json!({ "hero": hero.id().as_str(), "abilities": abilities }));
        }
        let width = rows.iter().map(|row| row.0.chars().count()).max().unwrap_or(0);
        let keep = if self.dice.is_some() { "Keep       " } else { "" };
        writeln!(
            out,
            "{HEADING}{:width$}  Chance  {keep}Exactly{HEADING:#}",
            "If you play for it"
        )?;
        rows.iter().try_for_each(|(name, Answer(chance, keep))| {
            let keep =
                keep.as_ref().map(|keep| format!("{:11}", sheet::faces(keep))).unwrap_or_default();
            writeln!(out, "{name:width$}  {:>6}  {keep}{chance}", percent(chance.to_f64()))
        })
    }
}

impl Answer {
    fn json(&self) -> Value {
        let mut document =
            json!({ "probability": self.0.to_f64(), "fraction": self.0.to_string() });
        if let Some(keep) = &self.1 {
            document["keep"] = keep.iter().map(|face| face.number()).collect();
        }
        document
    }
}

fn goal(text: &str) -> Result<Goal, &'static str> {
    let text = text.trim().to_lowercase().replace([' ', '_'], "-");
    let count = |count: &str| count.parse().ok().filter(|count| (1..=Hand::DICE).contains(count));
    let goal = match text.split_once(':') {
        Some(("alike", dice)) => count(dice).map(Goal::Alike),
        Some(("straight", dice)) => count(dice).map(Goal::Straight),
        _ => (text == "full-house").then_some(Goal::FullHouse),
    };
    goal.ok_or("expected alike:N or straight:N, with N from 1 to 5, or full-house")
}

fn hand(text: &str) -> Result<Hand, String> {
    let faces = crate::play::faces(text)?;
    let count = faces.len();
    faces.try_into().map(Hand::new).map_err(|_| format!("expected five dice, not {count}"))
}
