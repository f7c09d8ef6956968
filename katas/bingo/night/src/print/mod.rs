//! Cards, books and caller's sheets as a PDF.

mod area;
mod caller;
mod card;
mod document;
mod font;
mod options;
mod writer;

use anyhow::{Result, ensure};
use bingo::{Card, Deck, HouseRule};

use self::caller::CallerSheet;
use self::card::Labels;
pub use self::options::{Binding, CallerSheets, Options, Paper};
use self::writer::PageWriter;
pub use self::writer::{MOST_CARDS, Printed};
use crate::{GamePlan, State, books};

/// A deck that is part of no night.
pub fn deck(deck: &Deck, title: &str, options: &Options) -> Result<Printed> {
    let variant = deck.variant();
    let mut writer = PageWriter::new(variant, deck.len(), 4, options)?;
    let mark = deck.card(1).map(|first| books::mark(&first)).unwrap_or_default();
    let labels =
        Labels { title, game: String::new(), aim: String::new(), mark, colour: card::colour(0) };
    let mut cards =
        (1..).zip(deck.cards()).map(|(id, card): (usize, Card)| (id.to_string(), card, &labels));
    for _ in 0..deck.len().div_ceil(writer.per_page()) {
        writer.cards(&cards.by_ref().take(writer.per_page()).collect::<Vec<_>>())?;
    }
    let prizes = variant.prizes().iter().map(ToString::to_string).collect();
    writer.caller_sheet(&CallerSheet {
        variant,
        labels: &labels,
        prizes,
        rule: None,
        commitment: None,
    })?;
    writer.finish(title)
}

/// A night's books, or those in a list of `cards`, and a caller's sheet for each game.
pub fn night(
    state: &State,
    cards: Option<&str>,
    binding: Option<Binding>,
    options: &Options,
) -> Result<Printed> {
    let books = state.books();
    let title = &state.programme().title;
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
        colour: card::colour(game),
    };
    let games: Vec<Labels> = (0..state.games().len()).map(labels).collect();
    let every_game =
        [Labels { game: "For every game".to_owned(), aim: String::new(), ..labels(0) }];
    let book_labels =
        if books.differ_by_game() || games.len() == 1 { &games[..] } else { &every_game };
    let is_stacked = binding
        .map_or(book_labels.len() == 1 || books.variant.strip() > 1, |binding| {
            binding == Binding::Stacks
        });
    let usual = match book_labels.len() {
        2 if !is_stacked => 2,
        5.. if !is_stacked => 6,
        _ => 4,
    };
    let mut writer =
        PageWriter::new(&books.variant, chosen.len() * book_labels.len(), usual, options)?;
    if cards.is_some() && options.caller_sheets.is_none() {
        writer.caller_sheets = CallerSheets::None;
    }

    let labelled_card = |game: usize, book: usize| {
        Ok((books.ids.name(book).to_owned(), books.card(game, book)?, &book_labels[game]))
    };
    let per_page = writer.per_page();
    let in_order = (0..book_labels.len()).collect::<Vec<_>>();
    let (books_at_once, games_at_once) = if is_stacked { (per_page, 1) } else { (1, per_page) };
    // A reprint of part of a strip does not run on into the next, so that no page mixes two.
    let strip = if per_page == books.variant.strip() { per_page } else { usize::MAX };
    for some_books in
        chosen.chunk_by(|a, b| a / strip == b / strip).flat_map(|run| run.chunks(books_at_once))
    {
        for some_games in in_order.chunks(games_at_once) {
            let page = some_books
                .iter()
                .flat_map(|&book| some_games.iter().map(move |&game| labelled_card(game, book)));
            writer.cards(&page.collect::<Result<Vec<_>>>()?)?;
        }
    }
    for (game, labels) in games.iter().enumerate() {
        writer.caller_sheet(&CallerSheet {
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
    writer.finish(title)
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
