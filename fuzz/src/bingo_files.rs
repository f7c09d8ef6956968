//! What `bingo` reads.

use bingo::{Ball, Card, Deck, Draw, Hall, Pattern, Variant};
use bingo_cli::programme::ProgrammeFile;
use bingo_cli::read;
use bingo_night::transcript::Received;
use bingo_night::{Books, Currency, Nicknames, Words, names};
use kata_console::seed::Seed;

pub fn cards(text: &str) {
    if let Ok(file) = read::cards(text, "cards", None, read::Settings::default()) {
        assert!(
            file.entries.iter().all(|entry| *entry.card.variant() == file.named_variant.variant)
        );
    }
}

pub fn calls(text: &str) {
    for variant in [Variant::us75(), Variant::uk90()] {
        for is_file in [true, false] {
            _ = read::calls(text, &variant, is_file, None);
        }
    }
}

pub fn pattern(text: &str) {
    for bingo_cli::variant::NamedVariant { variant, .. } in
        bingo_cli::variant::NamedVariant::built_in()
    {
        if let Ok(pattern) = bingo_cli::variant::pattern(&variant, &[text.to_owned()]) {
            assert_eq!(Pattern::new(&variant, &pattern.to_string()), Ok(pattern));
        }
    }
}

/// Any variant deals legal cards, and the hall judges them as the plain rule does.
pub fn variant(text: &str) {
    let Ok(variant) = bingo_cli::variant::parse("a variant", text) else { return };
    let mut rng = Seed::new(text).rng(0);
    let deck = Deck::deal(&variant, variant.strip(), &mut rng).expect("every variant has a strip");
    for card in deck.cards() {
        let numbers = |row: &[Option<Ball>]| row.iter().map(|cell| cell.map(i32::from)).collect();
        let rows: Vec<Vec<_>> = card.rows().map(numbers).collect();
        assert_eq!(Card::new(&variant, &rows), Ok(card));
    }
    let hall = Hall::from(&deck);
    let draw = Draw::random(&variant, &mut rng);
    for prize in variant.prizes() {
        let plainly = deck.cards().map(|card| prize.standing(&card, &draw).unwrap().won_at());
        assert!(hall.race(&prize).unwrap().won_at(&draw).eq(plainly));
    }
}

pub fn programme(text: &str) {
    if let Ok(file) = ProgrammeFile::parse("programme", text) {
        _ = file.variant();
        if let Ok(programme) = file.read(&Variant::us75()) {
            assert!(programme.games.iter().all(|game| !game.prizes.is_empty()));
        }
    }
}

/// Whoever forges a transcript can make its hashes fit, so they are passed over.
pub fn transcript(text: &str) {
    _ = Received::read(text).and_then(|received| received.must_replay());
}

/// An amount, a ball, some cards' ids, or a list of words or nicknames.
pub fn typed(text: &str) {
    let currency = Currency { symbol: "£".to_owned(), decimals: 2 };
    if let Ok(amount) = currency.read(text) {
        assert_eq!(currency.read(&currency.show(amount)).ok(), Some(amount));
    }
    let variant = Variant::us75();
    _ = names::read_ball(&variant, text);
    _ = Nicknames::read(text, &variant);
    _ = Words::read(text).and_then(|words| words.variant(3, 1));
    let ids = Books::deal(&variant, 12, 0, 1, &Seed::new("a")).unwrap().ids;
    if let Ok(books) = ids.select(text) {
        assert_eq!(ids.select(&ids.list(books.iter().copied())).ok(), Some(books));
    }
}
