//! How each card of a file stands, for people and for scripts.

use std::collections::BTreeSet;
use std::io::{self, Write};

use bingo::{Draw, Pattern, Shape, Standing};
use kata_console::output::compact_json;
use kata_console::terminal::{GOOD, HEADING, WIDTH, one_line};
use kata_console::words::counted;
use serde::Serialize;
use textwrap::core::display_width;

use crate::grid;
use crate::read::Entry;
use crate::variant::NamedVariant;

/// How many of the cards that tie are drawn.
const DRAWN: usize = 6;

/// Cards that have been judged.
pub struct Report {
    pub named_variant: NamedVariant,
    pub pattern: Pattern,
    pub draw: Draw,
    pub cards: Vec<(Entry, Standing)>,
}

#[derive(Serialize)]
struct CardJson<'a> {
    id: &'a str,
    won_at: Option<usize>,
    needs: Vec<u8>,
    cells: BTreeSet<[usize; 2]>,
    grid: Option<Vec<Vec<Option<u8>>>>,
}

impl Report {
    fn first_call(&self) -> Option<usize> {
        self.cards.iter().filter_map(|(_, standing)| standing.won_at()).min()
    }

    fn winners(&self) -> Vec<&(Entry, Standing)> {
        let first = self.first_call();
        self.cards
            .iter()
            .filter(|(_, standing)| first.is_some() && standing.won_at() == first)
            .collect()
    }

    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let calls: Vec<u8> = self.draw.calls().iter().map(|ball| ball.number()).collect();
        let winners: Vec<&str> =
            self.winners().iter().map(|(entry, _)| entry.id.as_str()).collect();
        write!(
            out,
            "{{\"variant\": {}, \"pattern\": {}, \"calls\": {}, \"winners\": {}, \"cards\": [",
            compact_json(&self.named_variant.name)?,
            compact_json(&self.pattern.to_string())?,
            compact_json(&calls)?,
            compact_json(&winners)?
        )?;
        for (index, (entry, standing)) in self.cards.iter().enumerate() {
            let won = standing.shapes().iter().flat_map(Shape::cells).filter(|_| entry.has_rows);
            let card = CardJson {
                id: &entry.id,
                won_at: standing.won_at(),
                needs: standing.needs().iter().map(|ball| ball.number()).collect(),
                cells: won.map(|cell| [cell.row, cell.column]).collect(),
                grid: entry.has_rows.then(|| bingo_night::grid(&entry.card)),
            };
            write!(out, "{}\n  {}", if index > 0 { "," } else { "" }, compact_json(&card)?)?;
        }
        writeln!(out, "\n]}}")
    }

    pub fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let cards = counted(self.cards.len(), "card");
        let calls = counted(self.draw.calls().len(), "call");
        writeln!(
            out,
            "{HEADING}{} among {cards} ({}), after {calls}{HEADING:#}\n",
            self.pattern,
            one_line(&self.named_variant.name)
        )?;
        self.write_winners(out)?;

        let id = |entry: &Entry| one_line(&entry.id);
        let widest = self
            .cards
            .iter()
            .map(|(entry, _)| display_width(&id(entry)))
            .max()
            .unwrap_or(0)
            .min(40);
        for (entry, standing) in &self.cards {
            let id = id(entry);
            write!(out, "{id}{:1$}  ", "", widest.saturating_sub(display_width(&id)))?;
            if let Some(call) = standing.won_at() {
                writeln!(out, "{GOOD}complete on call {call}{}{GOOD:#}", self.with(standing))?;
            } else {
                write!(out, "needs {}:", standing.needs().len())?;
                standing.needs().iter().try_for_each(|ball| write!(out, " {ball}"))?;
                writeln!(out)?;
            }
        }
        Ok(())
    }

    fn write_winners(&self, out: &mut dyn Write) -> io::Result<()> {
        let Some(call) = self.first_call() else { return writeln!(out, "No card has won.\n") };
        let winners = self.winners();
        let when = format!("on call {call} (ball {})", self.draw.calls()[call - 1]);
        match winners[..] {
            [(entry, standing)] => writeln!(
                out,
                "{GOOD}{} wins {when}{}.{GOOD:#}\n",
                one_line(&entry.name()),
                self.with(standing)
            )?,
            _ => writeln!(
                out,
                "{GOOD}{} share the win {when}.{GOOD:#}\n",
                counted(winners.len(), "card")
            )?,
        }
        let picture = |(entry, standing): &&(Entry, Standing)| {
            [vec![one_line(&entry.name())], grid::card(&entry.card, &self.draw, standing.shapes())]
                .concat()
        };
        let pictures: Vec<Vec<String>> =
            winners.iter().filter(|(entry, _)| entry.has_rows).take(DRAWN).map(picture).collect();
        write!(out, "{}", grid::gallery(&pictures, WIDTH))
    }

    /// Which lines a card won with, as the end of a sentence.
    fn with(&self, standing: &Standing) -> String {
        bingo_night::names::with_lines(&self.named_variant.variant, standing.shapes())
    }
}
