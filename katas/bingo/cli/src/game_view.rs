//! A game in progress, for someone to watch.

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use anyhow::Result;
use bingo::{Award, Ball, Deck, Draw, Hall, Pattern};
use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::terminal::{self, Clear, ClearType};
use kata_console::terminal::{GOOD, HEADING, QUIET, WIDTH, one_line};
use kata_console::words::{counted, grouped};
use textwrap::core::display_width;

use crate::grid;

/// The most cards that are drawn, or named in a tie.
const SHOWN: usize = 12;

pub struct GameView<'a> {
    pub deck: &'a Deck,
    pub hall: &'a Hall,
    pub prizes: &'a [Pattern],
    /// How each prize will be won.
    pub wins: &'a [Award],
    pub seed: &'a str,
    /// The calls so far. There is at least one before anything is shown.
    pub draw: Draw,
}

impl GameView<'_> {
    /// The prizes that the last call won.
    pub fn won_now(&self) -> impl Iterator<Item = (&Pattern, &Award)> {
        self.prizes.iter().zip(self.wins).filter(|(_, win)| win.call() == self.calls())
    }

    /// Adds the last call, and what it won, to a log.
    pub fn announce(&self) -> Result<()> {
        let mut out = anstream::stdout();
        let waiting = match self.hall.race(self.open_prize())?.one_away(&self.draw) {
            cards if cards > 0 && self.won_now().next().is_none() => {
                format!("  ({} one away)", grouped(cards))
            }
            _ => String::new(),
        };
        writeln!(out, "Call {}: {}{waiting}", self.calls(), self.last_ball())?;
        for (prize, win) in self.won_now() {
            let pictures = self.pictures(prize, win.indices())?;
            write!(out, "\n{}\n\n{}", result(prize, win), grid::gallery(&pictures, WIDTH))?;
        }
        Ok(())
    }

    /// Draws the game over the last drawing, with as much as fits the window.
    pub fn redraw(&self) -> Result<()> {
        let size = terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0);
        let (width, height) =
            size.map_or((80, 24), |(width, height)| (width.into(), height.into()));
        let mut lines = self.headlines()?;
        let cards = grid::bands(&self.nearest_cards()?, width);
        let board = self.board();
        // The cards matter more than the board.
        let has_room = |lines: &[String], more: usize| lines.len() + more + 1 < height;
        if has_room(&lines, board.len() + 1 + cards[0].len()) {
            lines.extend([String::new()].into_iter().chain(board));
        }
        for band in cards {
            if has_room(&lines, band.len()) {
                lines.extend([String::new()].into_iter().chain(band));
            }
        }

        let is_plain = AutoStream::choice(&io::stdout()) == ColorChoice::Never;
        let mut out = io::stdout().lock();
        if self.calls() == 1 {
            // Scrolls away what was on the screen, instead of wiping it.
            write!(out, "{}", "\n".repeat(height))?;
        }
        queue!(out, MoveTo(0, 0))?;
        for line in lines.iter().take(height - 1) {
            let bare = anstream::adapter::strip_str(line).to_string();
            let line = if is_plain || display_width(&bare) > width {
                &bare.chars().take(width).collect()
            } else {
                line
            };
            queue!(out, Clear(ClearType::UntilNewLine))?;
            writeln!(out, "{line}")?;
        }
        queue!(out, Clear(ClearType::FromCursorDown))?;
        Ok(out.flush()?)
    }

    fn calls(&self) -> usize {
        self.draw.calls().len()
    }

    fn last_ball(&self) -> String {
        let variant = self.deck.variant();
        let ball = self.draw.calls()[self.calls() - 1];
        let column =
            variant.column_ranges().iter().position(|range| range.contains(&ball.number()));
        column
            .and_then(|column| variant.letter(column))
            .map_or(ball.to_string(), |letter| format!("{letter} {ball}"))
    }

    /// The prize that the last call was for.
    fn open_prize(&self) -> &Pattern {
        &self.prizes[self.wins.iter().take_while(|win| win.call() < self.calls()).count()]
    }

    fn headlines(&self) -> Result<Vec<String>> {
        let cards = counted(self.deck.len(), "card");
        let seed = one_line(self.seed);
        let mut lines = vec![format!(
            "{HEADING}Call {}: {:<6}{HEADING:#} {QUIET}{cards}, seed {seed}{QUIET:#}",
            self.calls(),
            self.last_ball()
        )];
        for (prize, win) in self.prizes.iter().zip(self.wins) {
            if win.call() > self.calls() {
                lines.push(format!(
                    "{prize}: {} one away",
                    grouped(self.hall.race(prize)?.one_away(&self.draw))
                ));
                break;
            }
            lines.push(result(prize, win));
        }
        Ok(lines)
    }

    /// Every ball, with those not yet called as dots.
    fn board(&self) -> Vec<String> {
        let balls: Vec<Ball> = self.deck.variant().balls().collect();
        let show = |&ball: &Ball| match self.draw.call_of(ball) {
            Some(call) if call == self.calls() => {
                format!("{HEADING}{:>4}{HEADING:#}", format!(">{ball}"))
            }
            Some(_) => format!("{ball:4}"),
            None => format!("{QUIET}   .{QUIET:#}"),
        };
        balls.chunks(15).map(|row| row.iter().map(show).collect()).collect()
    }

    /// The winners or, until there are some, the cards that need the fewest numbers.
    fn nearest_cards(&self) -> Result<Vec<Vec<String>>> {
        if let Some((prize, win)) = self.won_now().last() {
            return self.pictures(prize, win.indices());
        }
        let mut cards: Vec<(usize, usize)> =
            self.hall.race(self.open_prize())?.needs(&self.draw).zip(0..).collect();
        cards.sort_unstable();
        let nearest: Vec<usize> = cards.iter().take(SHOWN).map(|&(_, index)| index).collect();
        self.pictures(self.open_prize(), &nearest)
    }

    fn pictures(&self, prize: &Pattern, indices: &[usize]) -> Result<Vec<Vec<String>>> {
        let cards = indices
            .iter()
            .take(SHOWN)
            .filter_map(|index| Some((index + 1, self.deck.card(index + 1)?)));
        let picture = |(number, card)| {
            let standing = prize.standing(&card, &self.draw)?;
            let title = match standing.needs().len() {
                0 => format!("{GOOD}No. {number} wins{GOOD:#}"),
                numbers => format!("No. {number} needs {numbers}"),
            };
            Ok([vec![title], grid::card(&card, &self.draw, standing.shapes())].concat())
        };
        cards.map(picture).collect()
    }
}

fn result(prize: &Pattern, win: &Award) -> String {
    let numbers: Vec<String> =
        win.indices().iter().take(SHOWN).map(|index| (index + 1).to_string()).collect();
    let who = match win.indices().len() {
        1 => format!("card {} wins", numbers[0]),
        2..=SHOWN => format!("cards {} share it", numbers.join(", ")),
        cards => format!("{} share it", counted(cards, "card")),
    };
    format!("{GOOD}{prize}: {who} on call {}{GOOD:#}", win.call())
}
