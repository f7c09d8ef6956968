//! Cards, books and caller's sheets as a PDF.

mod area;
mod caller;
mod card;
mod document;
mod font;
mod options;
mod prize;
mod writer;

use anyhow::{Result, ensure};
use bingo::{Card, Deck, HouseRule};

use self::caller::CallerSheet;
use self::card::Labels;
pub use self::options::{Binding, CallerSheets, Options, Paper, Selection};
use self::prize::PrintedPrize;
use self::writer::PageWriter;
pub use self::writer::{MOST_CARDS, Printed};
use crate::{State, Words, books};

const USUAL_CARDS_ON_A_PAGE: usize = 4;

/// A deck that is part of no night.
pub fn deck(deck: &Deck, words: &Words, title: &str, options: &Options) -> Result<Printed> {
    let variant = deck.variant();
    let mut writer = PageWriter::new(variant, deck.len(), USUAL_CARDS_ON_A_PAGE, options)?;
    let mark = deck.card(1).map(|first| books::mark(&first)).unwrap_or_default();
    let labels = Labels {
        title,
        game: String::new(),
        prizes: Vec::new(),
        words,
        mark,
        colour: card::colour(0),
    };
    let mut cards =
        (1..).zip(deck.cards()).map(|(id, card): (usize, Card)| (id.to_string(), card, &labels));
    for _ in 0..deck.len().div_ceil(writer.per_page()) {
        writer.cards(&cards.by_ref().take(writer.per_page()).collect::<Vec<_>>())?;
    }
    let prizes: Vec<_> = variant
        .prizes()
        .into_iter()
        .map(|pattern| PrintedPrize { pattern, worth: None, is_next: false })
        .collect();
    writer.caller_sheet(&CallerSheet {
        variant,
        labels: &labels,
        prizes: &prizes,
        rules: Vec::new(),
        skipped: &[],
        commitment: None,
    })?;
    writer.finish(title)
}

/// A night's books, and a caller's sheet for each game.
pub fn night(
    state: &State,
    selection: &Selection,
    binding: Option<Binding>,
    options: &Options,
) -> Result<Printed> {
    let books = state.books();
    let chosen = chosen_books(state, selection)?;
    let games: Vec<usize> = match selection.game {
        Some(number) => vec![state.game_numbered(number)?],
        None => (0..state.games().len()).collect(),
    };
    let by_game: Vec<Labels> = (0..state.games().len()).map(|game| labels(state, game)).collect();
    let for_every_game =
        Labels { game: "For every game".to_owned(), prizes: Vec::new(), ..labels(state, 0) };
    let leaves: Vec<(usize, &Labels)> = if !books.has_one_deck || by_game.len() == 1 {
        games.iter().map(|&game| (game, &by_game[game])).collect()
    } else if selection.game.is_none() || selection.cards.is_some() {
        vec![(0, &for_every_game)]
    } else {
        // The game has no cards of its own.
        Vec::new()
    };

    let is_stacked = binding.map_or(leaves.len() == 1 || books.variant.strip() > 1, |binding| {
        binding == Binding::Stacks
    });
    let usual = if leaves.len() == 2 && !is_stacked { 2 } else { USUAL_CARDS_ON_A_PAGE };
    let mut writer = PageWriter::new(&books.variant, chosen.len() * leaves.len(), usual, options)?;
    if selection.cards.is_some() && options.caller_sheets.is_none() {
        writer.caller_sheets = CallerSheets::None;
    }
    let per_page = writer.per_page();
    let (books_at_once, games_at_once) = if is_stacked { (per_page, 1) } else { (1, per_page) };
    // A reprint of part of a strip does not run on into the next, so that no page mixes two.
    let may_share_a_page = |&a: &usize, &b: &usize| {
        per_page != books.variant.strip() || books.start_of_strip(a) == books.start_of_strip(b)
    };
    let games_of = |book: usize| leaves.iter().filter(move |(game, _)| books.has_card(*game, book));
    let runs = chosen
        .chunk_by(|a, b| may_share_a_page(a, b) && games_of(*a).count() == games_of(*b).count());
    for some_books in runs.flat_map(|run| run.chunks(books_at_once)) {
        for some_games in evenly(&games_of(some_books[0]).collect::<Vec<_>>(), games_at_once) {
            let page = some_books.iter().flat_map(|&book| {
                some_games.iter().map(move |&&(game, labels)| {
                    Ok((books.ids.name(book).to_owned(), books.card(game, book)?, labels))
                })
            });
            writer.cards(&page.collect::<Result<Vec<_>>>()?)?;
        }
    }
    for game in games {
        writer.caller_sheet(&CallerSheet {
            variant: &books.variant,
            labels: &by_game[game],
            prizes: &by_game[game].prizes,
            rules: rules(state, game),
            skipped: &state.games()[game].skipped,
            commitment: Some(&state.setup().secrets[game].commitment),
        })?;
    }
    writer.finish(&state.programme().title)
}

fn chosen_books(state: &State, selection: &Selection) -> Result<Vec<usize>> {
    let books = state.books();
    let Some(cards) = &selection.cards else { return Ok(books.printed().collect()) };
    let (printed, on_phones): (Vec<usize>, Vec<usize>) =
        state.select(cards)?.iter().partition(|&&book| books.is_printed(book));
    ensure!(
        on_phones.is_empty(),
        "cards that are kept for phones are never printed: {}",
        books.ids.list(on_phones)
    );
    Ok(printed)
}

/// The fewest parts of up to `most` items, which differ in size by at most one.
fn evenly<T>(mut items: &[T], most: usize) -> impl Iterator<Item = &[T]> {
    (1..=items.len().div_ceil(most))
        .rev()
        .filter_map(move |parts| items.split_off(..items.len().div_ceil(parts)))
}

fn labels(state: &State, game: usize) -> Labels<'_> {
    let referee = &state.games()[game].referee;
    let prizes = referee.prizes().iter().zip(state.prizes(game)).enumerate();
    let rule = if referee.rule() == HouseRule::LastBall { ". Claim on the last ball" } else { "" };
    Labels {
        title: &state.programme().title,
        game: state.label(game) + rule,
        prizes: prizes
            .map(|(index, (prize, status))| PrintedPrize {
                is_next: index > 0 && referee.prizes()[index - 1].pattern() == prize.pattern(),
                pattern: prize.pattern().clone(),
                worth: status.worth,
            })
            .collect(),
        words: &state.books().words,
        mark: state.books().mark(game),
        colour: card::colour(game),
    }
}

fn rules(state: &State, game: usize) -> Vec<&'static str> {
    let plan = &state.programme().games[game];
    let mut rules = vec![match plan.rule {
        HouseRule::LastBall => "A claim is good only if the last ball called is in the pattern.",
        _ => "A claim is good at any time until the prize is closed.",
    }];
    if plan.together {
        rules.push(
            "The prizes are all open at once. A second prize for one pattern goes to another card.",
        );
    }
    if plan.prizes.iter().any(|prize| prize.pattern == "corners") {
        rules.push("The corner numbers are the first and last numbers of the top and bottom rows.");
    }
    if !state.games()[game].skipped.is_empty() {
        rules.push("No prize uses the grey columns, so their balls are not called.");
    }
    rules
}
