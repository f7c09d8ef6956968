//! The combat log. It is written as it happens, since a fight or a game may be very long.

use std::io::{self, Write};

use jelly_vs_tower::{Damage, Hit, PlannedGame, RandomSource, Shot, Walker};
use kata_console::output::{Format, compact_json};
use kata_console::terminal::{BAD, GOOD, HEADING, one_line};
use serde_json::{Value, json};

use crate::files::plan::describe;

pub struct Log<'a> {
    out: &'a mut dyn Write,
    format: Format,
    is_empty: bool,
}

/// A hit, in the arena or on the road.
struct Attack<'a> {
    tower: &'a str,
    jelly: &'a str,
    damage: Damage,
    killed: bool,
    strike: Damage,
    destroyed: bool,
}

impl Attack<'_> {
    fn line(&self) -> String {
        let &Self { tower, jelly, damage, killed, strike, destroyed } = self;
        let [tower, jelly] = [tower, jelly].map(one_line);
        let mut parts = vec![format!("{tower} hits {jelly} for {damage}")];
        parts.extend(killed.then(|| format!(", {GOOD}and kills it{GOOD:#}")));
        if strike.points() > 0 {
            parts.push(format!("; {jelly} strikes back for {strike}"));
            parts.extend(destroyed.then(|| format!(", {BAD}and destroys {tower}{BAD:#}")));
        }
        parts.concat()
    }

    fn fields(&self) -> Value {
        let &Self { tower, jelly, damage, killed, strike, destroyed } = self;
        let mut fields =
            json!({ "tower": tower, "jelly": jelly, "damage": damage.points(), "killed": killed });
        if strike.points() > 0 {
            fields["strike"] = strike.points().into();
            fields["destroyed"] = destroyed.into();
        }
        fields
    }
}

impl<'a> Log<'a> {
    /// In JSON, this starts a document with the field `log`.
    pub fn start(out: &'a mut dyn Write, format: Format) -> io::Result<Self> {
        if format == Format::Json {
            write!(out, "{{\"log\": [")?;
        }
        Ok(Self { out, format, is_empty: true })
    }

    /// In JSON, this ends the document with the fields of `rest`.
    pub fn finish(self, rest: &Value) -> io::Result<()> {
        if self.format == Format::Text {
            return Ok(());
        }
        writeln!(self.out, "\n], {}", &compact_json(rest)?["{".len()..])
    }

    pub fn hit(&mut self, hit: &Hit) -> io::Result<()> {
        let &Hit { round, damage, killed, strike, destroyed, .. } = hit;
        let [tower, jelly] = [hit.tower.as_str(), hit.jelly.as_str()];
        self.attack(round, &Attack { tower, jelly, damage, killed, strike, destroyed })
    }

    /// Plays a game to its end, and writes all that happens.
    pub fn game(
        &mut self,
        played: &mut PlannedGame,
        dice: &mut impl RandomSource,
    ) -> io::Result<()> {
        let mut orders = 0;
        let mut dropped = 0;
        let mut waves = 0;
        while let Ok(happened) = played.round(dice) {
            let round = played.game().rounds_played().into();
            for step in &played.obeyed()[orders..] {
                let order = describe(step.order);
                self.entry(round, &format!("you {order}"), json!({ "order": order }))?;
            }
            for step in &played.dropped()[dropped..] {
                let order = describe(step.order);
                let line = format!("you cannot {order}, because its tower has been destroyed");
                self.entry(round, &line, json!({ "dropped": order }))?;
            }
            for wave in waves + 1..=played.game().waves_begun() {
                let line = format!("{HEADING}wave {wave} begins{HEADING:#}");
                self.entry(round, &line, json!({ "wave": wave }))?;
            }
            happened.leaks.iter().try_for_each(|walker| self.leak(round, walker))?;
            happened.shots.iter().try_for_each(|shot| self.shot(round, shot))?;
            orders = played.obeyed().len();
            dropped = played.dropped().len();
            waves = played.game().waves_begun();
        }
        Ok(())
    }

    fn leak(&mut self, round: u64, walker: &Walker) -> io::Result<()> {
        let jelly = walker.jelly().id().as_str();
        let line = format!("{jelly} {BAD}reaches the gate{BAD:#}");
        self.entry(round, &line, json!({ "leak": jelly }))
    }

    fn shot(&mut self, round: u64, shot: &Shot) -> io::Result<()> {
        let &Shot { damage, killed, strike, destroyed, .. } = shot;
        let tower = &format!("t{}", shot.slot + 1);
        let jelly = &format!("j{}", shot.jelly + 1);
        self.attack(round, &Attack { tower, jelly, damage, killed, strike, destroyed })
    }

    /// Nearly every entry is one of these, so only the form that is written is worked out.
    fn attack(&mut self, round: u64, attack: &Attack<'_>) -> io::Result<()> {
        match self.format {
            Format::Text => self.write_line(round, &attack.line()),
            Format::Json => self.write_fields(round, attack.fields()),
        }
    }

    fn entry(&mut self, round: u64, line: &str, fields: Value) -> io::Result<()> {
        match self.format {
            Format::Text => self.write_line(round, line),
            Format::Json => self.write_fields(round, fields),
        }
    }

    fn write_line(&mut self, round: u64, line: &str) -> io::Result<()> {
        writeln!(self.out, "round {round}: {line}")
    }

    fn write_fields(&mut self, round: u64, mut fields: Value) -> io::Result<()> {
        fields["round"] = round.into();
        let comma = if self.is_empty { "" } else { "," };
        self.is_empty = false;
        write!(self.out, "{comma}\n  {}", compact_json(&fields)?)
    }
}
