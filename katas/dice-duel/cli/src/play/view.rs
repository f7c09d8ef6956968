//! A battle in words.

use std::io::{self, Write};

use dice_duel::{
    Battle, Choice, Command, Exchange, Face, Hand, Hero, Offer, Outcome, Poison, Refusal, Side,
};
use kata_console::terminal::{BAD, GOOD, HEADING, QUIET};
use kata_console::words::{counted, percent};

use crate::save::{Player, Save};
use crate::sheet;

/// How many characters a health bar has.
const BAR: usize = 25;

/// A side's hero, with its number if both sides have the same.
fn name(battle: &Battle, side: Side) -> String {
    let [first, second] = battle.heroes();
    let id = &battle.heroes()[side.index()];
    if first == second { format!("{id} {}", side.index() + 1) } else { id.to_string() }
}

pub fn prompt(battle: &Battle) -> String {
    let moves = match battle.dice() {
        None => "roll",
        Some(roll) if roll.rerolls_left() > 0 => "keep, reroll, use, pass, hint",
        Some(_) => "use, pass, hint",
    };
    format!("{} {QUIET}({moves}){QUIET:#}", name(battle, battle.mover()))
}

/// Both health bars, and then whose turn it is or how the battle ended.
pub fn health(out: &mut dyn Write, save: &Save) -> io::Result<()> {
    let battle = &save.battle;
    let sides = Side::ALL;
    let width = sides.map(|side| name(battle, side).len()).into_iter().fold(0, usize::max);
    let digits =
        if battle.health().iter().any(|health| health.full().points() > 99) { 3 } else { 2 };
    writeln!(out)?;
    for side in sides {
        let health = battle.health()[side.index()];
        let player = save.players[side.index()];
        let [points, full] = [health, health.full()].map(|health| usize::from(health.points()));
        let filled = (BAR * points).div_ceil(full);
        let style = if 10 * points > 3 * full { GOOD } else { BAD };
        let poison = battle.poison()[side.index()];
        let poison =
            poison.map(|poison| format!("  {BAD}poisoned{BAD:#} {}", sheet::poison(poison)));
        let bar = "█".repeat(filled);
        let rest = "·".repeat(BAR - filled);
        writeln!(
            out,
            "{:width$}  {style}{bar}{style:#}{rest} {health:digits$}  {QUIET}{player}{QUIET:#}{}",
            name(battle, side),
            poison.unwrap_or_default()
        )?;
    }
    let turns = counted(battle.turns_played(), "turn");
    let news = match battle.outcome() {
        Some(Outcome::Won(side)) => format!("{} wins after {turns}.", name(battle, side)),
        Some(Outcome::Draw) => format!("It is a draw after {turns}."),
        None => format!("Turn {}: {}", battle.turns_played() + 1, name(battle, battle.mover())),
    };
    writeln!(out, "{HEADING}{news}{HEADING:#}")
}

/// The dice, if there are any. A person also sees their letters, and the abilities that they meet.
pub fn dice(out: &mut dyn Write, save: &Save, heroes: [&Hero; 2]) -> io::Result<()> {
    let Some(roll) = save.battle.dice() else { return Ok(()) };
    let mover = save.battle.mover().index();
    let dice = roll.hand().faces().map(|face| format!("[{}] ", sheet::face(heroes[mover], face)));
    writeln!(out, "  Throw {}: {HEADING}{}{HEADING:#}", roll.throws(), dice.concat().trim_end())?;
    if save.players[mover] != Player::Human {
        return Ok(());
    }
    if roll.rerolls_left() > 0 {
        let letters =
            ('a'..).zip(&dice).map(|(letter, die)| format!("{letter:0$}", die.chars().count()));
        writeln!(
            out,
            "{:12}{QUIET}{}{QUIET:#}",
            "",
            letters.collect::<Vec<_>>().concat().trim_end()
        )?;
    }
    let mut offers = heroes[mover].offers(roll.hand()).peekable();
    if offers.peek().is_none() {
        writeln!(out, "  These meet no ability.")?;
    }
    offers.try_for_each(|offer| {
        writeln!(out, "  {GOOD}{}{GOOD:#}: {}", offer.ability().id, sheet::effect(offer.effect()))
    })
}

fn kept(hand: Hand, thrown: &[usize]) -> Vec<Face> {
    let positions = (0..Hand::DICE).filter(|position| !thrown.contains(position));
    let mut kept: Vec<Face> = positions.map(|position| hand.faces()[position]).collect();
    kept.sort();
    kept
}

/// What a command did to the battle as it was `before`.
pub fn action(
    out: &mut dyn Write,
    before: &Battle,
    heroes: [&Hero; 2],
    command: &Command,
    exchange: Option<&Exchange>,
) -> io::Result<()> {
    let mover = name(before, before.mover());
    let other = before.mover().other();
    match (command, before.dice(), exchange) {
        (Command::Reroll(thrown), Some(roll), _) => {
            writeln!(out, "  {mover} keeps {}.", sheet::faces(&kept(roll.hand(), thrown)))
        }
        (Command::Pass, ..) => writeln!(out, "  {mover} passes."),
        (Command::Use(id), _, Some(Exchange { effect, defence, guard, .. })) => {
            let damage = u16::from(effect.damage) - guard.prevent;
            let [attacker, defender] =
                [before.mover(), other].map(|side| before.health()[side.index()]);
            let poisoning = before.poison()[before.mover().index()].map_or(0, Poison::damage);
            let attacker_healed =
                attacker.healed(guard.hit_back + u16::from(poisoning), effect.heal.into());
            let defender_healed = defender.healed(damage, guard.heal);

            let hit = (effect.damage > 0).then(|| sheet::damage(*effect));
            let poisons = effect.poison.map(|poison| format!("poisons {}", sheet::poison(poison)));
            let done = [hit, healing(attacker_healed, effect.heal.into()), poisons];
            writeln!(out, "  {mover} uses {id}: {}.", listed(done))?;
            if defence.is_empty() {
                return Ok(());
            }
            let dice: Vec<String> = defence
                .iter()
                .map(|&face| format!("[{}]", sheet::face(heroes[other.index()], face)))
                .collect();
            let done = [
                (guard.prevent > 0).then(|| format!("prevents {}", guard.prevent)),
                healing(defender_healed, guard.heal),
                (guard.hit_back > 0).then(|| format!("hits back for {}", guard.hit_back)),
            ];
            let defender = name(before, other);
            writeln!(out, "  {defender} defends with {}: {}.", dice.join(" "), listed(done))
        }
        _ => Ok(()),
    }
}

/// What the mover's poison did, if their turn has just ended.
pub fn poisoning(out: &mut dyn Write, before: &Battle, after: &Battle) -> io::Result<()> {
    let mover = before.mover();
    let poison = before.poison()[mover.index()].filter(|_| after.mover() != mover);
    let Some(poison) = poison else { return Ok(()) };
    writeln!(out, "  {} takes {} damage from poison.", name(before, mover), poison.damage())
}

/// What a fighter really gained, of the healing that the dice `offered`.
fn healing(healed: u16, offered: u16) -> Option<String> {
    let why = if healed < offered { " (health is full)" } else { "" };
    (offered > 0).then(|| format!("heals {healed}{why}"))
}

fn listed(parts: impl IntoIterator<Item = Option<String>>) -> String {
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    if parts.is_empty() { "no help".to_owned() } else { parts.join(", ") }
}

/// A refusal in the keyboard's terms.
pub fn refusal(refusal: &Refusal, hero: &Hero) -> String {
    match refusal {
        Refusal::RepeatedPosition { .. } => "name each die once".to_owned(),
        Refusal::NoPositions => "say which dice, as in reroll a c".to_owned(),
        Refusal::NotMet { id, .. } => {
            let tiers = hero
                .abilities()
                .iter()
                .filter(|ability| ability.id == *id)
                .flat_map(|ability| &ability.tiers);
            let needs: Vec<String> =
                tiers.map(|tier| sheet::requirement(&tier.requirement)).collect();
            format!("{id} needs {}", needs.join(" or "))
        }
        other => other.to_string(),
    }
}

/// The best choices with their scores, and what the best hold can lead to.
pub fn hint(
    out: &mut dyn Write,
    battle: &Battle,
    hero: &Hero,
    choices: &[Choice],
) -> io::Result<()> {
    let Some(roll) = battle.dice() else { return Ok(()) };
    writeln!(out, "  Your chance to win, with half that of a draw, if both then play perfectly:")?;
    let stop = choices.iter().position(|choice| !matches!(choice.command, Command::Reroll(_)));
    for (rank, choice) in
        choices.iter().enumerate().filter(|&(rank, _)| rank < 3 || Some(rank) == stop)
    {
        let typed = match &choice.command {
            Command::Reroll(thrown) => format!("keep {}", sheet::faces(&kept(roll.hand(), thrown))),
            Command::Use(id) => format!("use {id}"),
            _ => "pass".to_owned(),
        };
        writeln!(
            out,
            "  {:7.2}%  {typed}{}",
            100.0 * choice.worth,
            if rank == 0 { "  <- best" } else { "" }
        )?;
    }
    let Some(Command::Reroll(thrown)) = choices.first().map(|best| &best.command) else {
        return Ok(());
    };
    let throw = |hands: Vec<[Face; Hand::DICE]>, &position: &usize| {
        let with = |faces: [Face; Hand::DICE]| {
            Face::ALL
                .map(|face| std::array::from_fn(|at| if at == position { face } else { faces[at] }))
        };
        hands.into_iter().flat_map(with).collect()
    };
    let hands = thrown.iter().fold(vec![roll.hand().faces()], throw);
    writeln!(out, "  With that hold, the very next throw offers:")?;
    let offers: Vec<Offer> =
        hands.iter().flat_map(|&faces| hero.offers(Hand::new(faces))).collect();
    for ability in hero.abilities() {
        for (index, tier) in ability.tiers.iter().enumerate() {
            let is_it = |offer: &&Offer| offer.ability() == ability && offer.tier() == index;
            let hits = offers.iter().filter(is_it).count();
            if hits > 0 {
                #[expect(clippy::cast_precision_loss, reason = "there are at most 6⁵ hands")]
                let chance = percent(hits as f64 / hands.len() as f64);
                writeln!(out, "  {chance:>8}  {}: {}", ability.id, sheet::effect(tier.effect))?;
            }
        }
    }
    Ok(())
}
