//! Cards, books and caller's sheets as a PDF.

mod area;
mod caller;
mod document;
mod font;
mod leaf;

use anyhow::{Result, ensure};
use bingo::{Card, Deck, HouseRule, Variant};
use clap::ValueEnum;
use kata_console::words::grouped;

use self::area::Area;
use self::caller::CallerSheet;
use self::document::{Document, MARGIN};
use self::leaf::{Frame, Labels};
use crate::{GamePlan, State, books};

/// The most cards in one PDF.
pub const MOST_CARDS: usize = 100_000;

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum CallerSheets {
    /// After the cards
    Last,
    /// Without the cards
    Only,
    /// Leave them out
    None,
}

/// How the cards of several games make books.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Binding {
    /// Each book has pages of its own, and needs no cutting
    Pages,
    /// Each page has one game of several books: staple a page for each game, then cut them apart
    Stacks,
}

#[derive(Debug, Default)]
pub struct Options {
    pub paper: Paper,
    pub per_page: Option<usize>,
    pub caller_sheets: Option<CallerSheets>,
    /// A TrueType or OpenType file, to use in place of the built-in font.
    pub font: Option<Vec<u8>>,
}

pub struct Printed {
    pub pdf: Vec<u8>,
    pub pages: usize,
}

/// A deck that is part of no night.
pub fn deck(deck: &Deck, title: &str, options: &Options) -> Result<Printed> {
    let variant = deck.variant();
    let mut press = Press::new(variant, deck.len(), 4, options)?;
    let mark = deck.card(1).map(|first| books::mark(&first)).unwrap_or_default();
    let labels =
        Labels { title, game: String::new(), aim: String::new(), mark, colour: leaf::colour(0) };
    let mut leaves =
        (1..).zip(deck.cards()).map(|(id, card): (usize, Card)| (id.to_string(), card, &labels));
    for _ in 0..deck.len().div_ceil(press.per_page()) {
        press.cards(&leaves.by_ref().take(press.per_page()).collect::<Vec<_>>())?;
    }
    let prizes = variant.prizes().iter().map(ToString::to_string).collect();
    press.caller_sheet(&CallerSheet {
        variant,
        labels: &labels,
        prizes,
        rule: None,
        commitment: None,
    })?;
    press.finish(title)
}

/// A night's books, or those in a list of `cards`, and a caller's sheet for each game.
pub fn night(
    state: &State,
    cards: Option<&str>,
    binding: Option<Binding>,
    options: &Options,
) -> Result<Printed> {
    let (books, title) = (state.books(), &state.programme().title);
    let chosen =
        cards.map_or_else(|| Ok((0..books.printed()).collect()), |cards| state.select(cards))?;
    let on_phones = books.ids.list(chosen.range(books.printed()..).copied());
    ensure!(on_phones.is_empty(), "cards that are kept for phones are never printed: {on_phones}");
    let chosen: Vec<usize> = chosen.into_iter().collect();

    let labels = |game: usize| Labels {
        title,
        game: state.label(game),
        aim: aim(&state.programme().games[game]),
        mark: books.mark(game),
        colour: leaf::colour(game),
    };
    let games: Vec<Labels> = (0..state.games().len()).map(labels).collect();
    let every_game =
        [Labels { game: "For every game".to_owned(), aim: String::new(), ..labels(0) }];
    let leaves = if books.differ_by_game() || games.len() == 1 { &games[..] } else { &every_game };
    let is_stacked = binding.map_or(leaves.len() == 1 || books.variant.strip() > 1, |binding| {
        binding == Binding::Stacks
    });
    let usual = match leaves.len() {
        2 if !is_stacked => 2,
        5.. if !is_stacked => 6,
        _ => 4,
    };
    let mut press = Press::new(&books.variant, chosen.len() * leaves.len(), usual, options)?;
    if cards.is_some() && options.caller_sheets.is_none() {
        press.caller_sheets = CallerSheets::None;
    }

    let leaf = |game: usize, book: usize| {
        Ok((books.ids.name(book).to_owned(), books.card(game, book)?, &leaves[game]))
    };
    let (per_page, in_order) = (press.per_page(), (0..leaves.len()).collect::<Vec<_>>());
    let (books_at_once, games_at_once) = if is_stacked { (per_page, 1) } else { (1, per_page) };
    // A reprint of part of a strip does not run on into the next, so that no page mixes two.
    let strip = if per_page == books.variant.strip() { per_page } else { usize::MAX };
    for some_books in
        chosen.chunk_by(|a, b| a / strip == b / strip).flat_map(|run| run.chunks(books_at_once))
    {
        for some_games in in_order.chunks(games_at_once) {
            let page = some_books
                .iter()
                .flat_map(|&book| some_games.iter().map(move |&game| leaf(game, book)));
            press.cards(&page.collect::<Result<Vec<_>>>()?)?;
        }
    }
    for (game, labels) in games.iter().enumerate() {
        press.caller_sheet(&CallerSheet {
            variant: &books.variant,
            labels,
            prizes: state.prizes(game).into_iter().map(|prize| prize.title).collect(),
            rule: Some(match state.programme().games[game].rule {
                HouseRule::LastBall => {
                    "A claim is good only if the last ball called is in the pattern."
                }
                _ => "A claim is good at any time until the prize is closed.",
            }),
            commitment: Some(&state.setup().secrets[game].commitment),
        })?;
    }
    press.finish(title)
}

/// What a player must fill, and by when.
fn aim(game: &GamePlan) -> String {
    let patterns: Vec<&str> = game
        .prizes
        .iter()
        .map(
            |prize| if prize.pattern.contains('/') { "the caller's shape" } else { &prize.pattern },
        )
        .collect();
    let more = if patterns.len() > 3 { ", …" } else { "" };
    let rule = if game.rule == HouseRule::LastBall { ". Claim on the last ball" } else { "" };
    format!("For {}{more}{rule}", patterns[..patterns.len().min(3)].join(", ").replace('-', " "))
}

/// Adds pages to a document, laid out for one variant.
struct Press<'a> {
    document: Document<'a>,
    caller_sheets: CallerSheets,
    upright: [f32; 2],
    sheet: Sheet,
}

/// A page's size, and its rows and columns of cards.
#[derive(Clone, Copy)]
struct Sheet {
    size: [f32; 2],
    rows: usize,
    columns: usize,
}

impl<'a> Press<'a> {
    /// Unless the user has chosen, a page holds a strip or the `usual` number of cards.
    fn new(variant: &Variant, cards: usize, usual: usize, options: &'a Options) -> Result<Self> {
        ensure!(
            cards <= MOST_CARDS || options.caller_sheets == Some(CallerSheets::Only),
            "a PDF holds up to {} cards, not {}",
            grouped(MOST_CARDS),
            grouped(cards)
        );
        let upright = match options.paper {
            Paper::A4 => [595.28, 841.89],
            Paper::Letter => [612.0, 792.0],
        };
        let strip = Some(variant.strip()).filter(|strip| (2..=8).contains(strip));
        let per_page = options.per_page.or(strip).unwrap_or(usual);
        ensure!((1..=8).contains(&per_page), "a page holds 1 to 8 cards");
        let sheet = if variant.has_blanks() && strip == Some(per_page) {
            Sheet { size: upright, rows: per_page, columns: 1 }
        } else {
            Sheet::best(variant, upright, per_page)
        };
        Ok(Self {
            document: Document::new(options.font.as_deref())?,
            caller_sheets: options.caller_sheets.unwrap_or(CallerSheets::Last),
            upright,
            sheet,
        })
    }

    fn per_page(&self) -> usize {
        self.sheet.rows * self.sheet.columns
    }

    fn cards(&mut self, leaves: &[(String, Card, &Labels)]) -> Result<()> {
        if self.caller_sheets == CallerSheets::Only {
            return Ok(());
        }
        let Sheet { size, rows, columns } = self.sheet;
        self.document.page(size, |page, area| {
            page.cut_lines(area, rows, columns);
            let mut slots = leaves.iter().zip(area.cells(rows, columns));
            slots.try_for_each(|((id, card, labels), slot)| {
                Frame::new(card.variant(), slot, !labels.aim.is_empty())
                    .draw(page, card, id, labels)
            })
        })
    }

    fn caller_sheet(&mut self, sheet: &CallerSheet) -> Result<()> {
        if self.caller_sheets == CallerSheets::None {
            return Ok(());
        }
        self.document.page(self.upright, |page, area| sheet.draw(page, area))
    }

    fn finish(self, title: &str) -> Result<Printed> {
        let pages = self.document.pages();
        ensure!(pages > 0, "there is nothing to print");
        Ok(Printed { pdf: self.document.finish(title)?, pages })
    }
}

impl Sheet {
    /// The arrangement with the largest numbers. The page is turned on its side only for a clear gain.
    fn best(variant: &Variant, [width, height]: [f32; 2], cards: usize) -> Self {
        let grids = (1..=cards).filter(|&rows| cards.is_multiple_of(rows));
        let sheets = grids.flat_map(|rows| {
            [[width, height], [height, width]].map(|size| Self {
                size,
                rows,
                columns: cards / rows,
            })
        });
        let merit = |&Self { size: [width, height], rows, columns }: &Self| {
            let area = Area { x: 0.0, y: 0.0, width, height }.inset(MARGIN, MARGIN);
            let size = area
                .cells(rows, columns)
                .next()
                .map_or(0.0, |slot| Frame::new(variant, slot, false).size);
            size * if width < height { 1.1 } else { 1.0 }
        };
        sheets.max_by(|a, b| merit(a).total_cmp(&merit(b))).expect("one row is an arrangement")
    }
}
