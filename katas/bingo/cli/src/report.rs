//! How each card of a file stands, for people and for scripts.

use std::borrow::Cow;
use std::io::{self, Write};
use std::iter;

use bingo::{Card, Cell, Draw, Pattern, Shape};
use kata_console::output::compact_json;
use kata_console::terminal::{GOOD, HEADING, WIDTH, one_line};
use kata_console::words::counted;
use textwrap::core::display_width;

use crate::deck_form::{DeckForm, Kind};
use crate::judged::{JudgedCard, JudgedCards};
use crate::variant::NamedVariant;
use crate::{grid, read};

/// How many of the cards that tie are drawn.
const DRAWN: usize = 6;

/// Cards that have been judged.
pub struct Report {
    pub named_variant: NamedVariant,
    pub pattern: Pattern,
    pub draw: Draw,
    pub cards: JudgedCards,
}

impl Report {
    fn winners(&self) -> Vec<JudgedCard<'_>> {
        let first = self.cards.iter().filter_map(|card| card.won_at).min();
        self.cards.iter().filter(|card| first.is_some() && card.won_at == first).collect()
    }

    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let calls: Vec<u8> = self.draw.calls().iter().map(|ball| ball.number()).collect();
        let winners: Vec<&str> = self.winners().iter().map(|card| card.id).collect();
        write!(
            out,
            "{{\"variant\": {}, \"pattern\": {}, \"calls\": {}, \"winners\": {}, \"cards\": [",
            compact_json(&self.named_variant.name)?,
            compact_json(&self.pattern.to_string())?,
            compact_json(&calls)?,
            compact_json(&winners)?
        )?;
        let grid = DeckForm::new(Kind::Json, &self.named_variant.variant);
        let mut line = Vec::new();
        for (index, card) in self.cards.iter().enumerate() {
            line.clear();
            line.extend(if index > 0 { &b",\n  "[..] } else { b"\n  " });
            Self::add_json(card, &grid, &mut line)?;
            out.write_all(&line)?;
        }
        writeln!(out, "\n]}}")
    }

    fn add_json(card: JudgedCard, grid: &DeckForm, line: &mut Vec<u8>) -> io::Result<()> {
        let won = card.shapes.iter().flat_map(Shape::cells).filter(|_| card.has_rows());
        let mut cells: Vec<[usize; 2]> = won.map(|Cell { row, column }| [row, column]).collect();
        cells.sort_unstable();
        cells.dedup();

        line.extend(b"{\"id\":");
        line.extend(compact_json(&card.id)?.as_bytes());
        line.extend(b",\"won_at\":");
        serde_json::to_writer(&mut *line, &card.won_at)?;
        line.extend(b",\"needs\":");
        serde_json::to_writer(&mut *line, card.needs)?;
        line.extend(b",\"cells\":");
        serde_json::to_writer(&mut *line, &cells)?;
        line.extend(b",\"grid\":");
        grid.add_cells(card.cells(), line);
        line.extend(if card.has_rows() { &b"]]}"[..] } else { b"null}" });
        Ok(())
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

        let widths = self.cards.iter().map(|card| shown(card.id).1);
        let widest = widths.max().unwrap_or(0).min(40);
        let mut digits = itoa::Buffer::new();
        let mut line = String::new();
        for card in self.cards.iter() {
            let (id, width) = shown(card.id);
            line.clear();
            line += &id;
            line.extend(iter::repeat_n(' ', widest.saturating_sub(width) + 2));
            if let Some(call) = card.won_at {
                writeln!(out, "{line}{GOOD}complete on call {call}{}{GOOD:#}", self.with(card))?;
                continue;
            }
            line.extend(["needs ", digits.format(card.needs.len()), ":"]);
            for &number in card.needs {
                line.extend([" ", digits.format(number)]);
            }
            line.push('\n');
            out.write_all(line.as_bytes())?;
        }
        Ok(())
    }

    fn write_winners(&self, out: &mut dyn Write) -> io::Result<()> {
        let winners = self.winners();
        let Some(call) = winners.first().and_then(|card| card.won_at) else {
            return writeln!(out, "No card has won.\n");
        };
        let when = format!("on call {call} (ball {})", self.draw.calls()[call - 1]);
        let sentence = match winners[..] {
            [card] => format!("{} wins {when}{}", one_line(&read::name(card.id)), self.with(card)),
            _ => format!("{} share the win {when}", counted(winners.len(), "card")),
        };
        writeln!(out, "{GOOD}{sentence}.{GOOD:#}\n")?;
        let pictures: Vec<_> =
            winners.iter().filter_map(|&card| self.picture(card)).take(DRAWN).collect();
        write!(out, "{}", grid::gallery(&pictures, WIDTH))
    }

    /// `None` if the card's rows are not known.
    fn picture(&self, judged: JudgedCard) -> Option<Vec<String>> {
        let variant = &self.named_variant.variant;
        let cells: Vec<Option<i32>> = judged.cells().map(|cell| cell.map(i32::from)).collect();
        let rows: Vec<_> = cells.chunks(variant.columns()).collect();
        let card = Card::as_printed(variant, &rows).ok()?;
        let drawing = grid::card(&card, &self.draw, judged.shapes);
        Some([vec![one_line(&read::name(judged.id))], drawing].concat())
    }

    /// Which lines a card won with, as the end of a sentence.
    fn with(&self, card: JudgedCard) -> String {
        bingo_night::names::with_lines(&self.named_variant.variant, card.shapes)
    }
}

/// An id as it is shown, and its width. Most are plain digits, which need no work.
fn shown(id: &str) -> (Cow<'_, str>, usize) {
    if id.bytes().all(|byte| byte.is_ascii_digit()) {
        return (id.into(), id.len());
    }
    let text = one_line(id);
    let width = display_width(&text);
    (text.into(), width)
}
