//! `duel heroes`.

use anyhow::Result;
use dice_duel::{Ability, Face, Tier};
use kata_console::output::{Format, print, write_json};
use kata_console::terminal::{HEADING, one_line, plain};
use serde_json::{Value, json};

use crate::catalogue::Catalogue;
use crate::hero_file::Entry;
use crate::save::StoredPoison;
use crate::sheet;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Show the sheet of this hero: an id or a file
    hero: Option<String>,
    /// Print the hero's file, to start your own from
    #[arg(long, requires = "hero", conflicts_with = "format")]
    file: bool,
    /// How to write the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: &Args, catalogue: &mut Catalogue) -> Result<()> {
    let one = args.hero.as_deref().map(|typed| catalogue.find(typed)).transpose()?;
    let entries = one.map_or(&catalogue.entries[..], |index| &catalogue.entries[index..=index]);
    print(|out| match (args.format, one) {
        (Format::Json, _) => {
            write_json(out, &json!({ "heroes": entries.iter().map(as_json).collect::<Value>() }))
        }
        (Format::Text, Some(index)) if args.file => {
            write!(out, "{}", plain(&catalogue.texts[index]))
        }
        (Format::Text, Some(_)) => sheet::write(out, &entries[0].hero),
        (Format::Text, None) => {
            let width =
                entries.iter().map(|entry| entry.hero.id().as_str().len()).max().unwrap_or(0);
            entries.iter().try_for_each(|Entry { hero, about }| {
                writeln!(out, "{HEADING}{:width$}{HEADING:#}  {}", hero.id(), one_line(about))
            })
        }
    })
}

fn as_json(Entry { hero, about }: &Entry) -> Value {
    let tier = |tier: &Tier| {
        json!({
            "needs": sheet::requirement(&tier.requirement),
            "damage": tier.effect.damage,
            "heal": tier.effect.heal,
            "undefendable": tier.effect.undefendable,
            "poison": tier.effect.poison.map(StoredPoison::from),
        })
    };
    let ability = |ability: &Ability| json!({ "id": ability.id, "tiers": ability.tiers.iter().map(tier).collect::<Value>() });
    let amounts = |amounts: &[(String, u8)]| amounts.iter().cloned().collect::<Value>();
    let defence = hero.defence();
    json!({
        "id": hero.id().as_str(),
        "about": about,
        "health": hero.health().points(),
        "faces": Face::ALL.map(|face| hero.symbol(face)),
        "abilities": hero.abilities().iter().map(ability).collect::<Value>(),
        "defence": {
            "dice": defence.dice,
            "prevent": amounts(&defence.prevent),
            "heal": amounts(&defence.heal),
            "hit_back": amounts(&defence.hit_back),
        },
    })
}
