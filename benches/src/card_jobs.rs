//! The kata's own `Card` and `Game`, beside the grid scan.

use std::hint::black_box;
use std::time::Duration;

use bingo::{Ball, Caller, Card, Game, Variant};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::grid_scan::{self, GridCard};
use crate::job::{Contest, Job, Target, timed};

const CARDS: u32 = 1024;

/// Enough different draws that the processor cannot learn their branches.
const DRAWS: u32 = 32;

fn cards_and_draws() -> (Vec<Card>, Vec<Vec<Ball>>) {
    let variant = Variant::us75();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let cards = (0..CARDS).map(|_| Card::random(&variant, &mut rng)).collect();
    (cards, (0..DRAWS).map(|_| Caller::new(&variant, &mut rng).collect()).collect())
}

/// Asks cards for their win after 30 calls, when about one in seven has one.
pub(crate) fn has_it_won() -> Contest {
    let (cards, draws) = cards_and_draws();
    let mut marked = Vec::new();
    for draw in &draws {
        for mut card in cards.iter().cloned() {
            for &ball in &draw[..30] {
                card.mark(ball).expect("the ball is of the card's variant");
            }
            marked.push(card);
        }
    }
    let grids: Vec<GridCard> = marked.iter().map(GridCard::from).collect();
    assert!(marked.iter().map(Card::win).eq(grids.iter().map(GridCard::win)));

    let ours = move || marked.iter().for_each(|card| _ = black_box(card.win()));
    let scan = move || grids.iter().for_each(|card| _ = black_box(card.win()));
    Contest {
        name: "Card::win alone".to_owned(),
        item: "card",
        ours: Job::new("card", CARDS * DRAWS, ours),
        // It has no target, because a `Card` does most of this work as it is marked.
        targets: vec![Target::Beside(Job::new("grid scan", CARDS * DRAWS, scan))],
    }
}

/// Marks 30 calls on each card, and asks for its win after each mark. Copying the cards is not timed.
pub(crate) fn mark_and_ask() -> Contest {
    let (cards, draws) = cards_and_draws();
    let grids: Vec<GridCard> = cards.iter().map(GridCard::from).collect();
    let mut ours = wins_while_marking(cards, draws.clone(), |card, ball| {
        card.mark(ball).is_ok_and(|cell| cell.is_some()) && card.win().is_some()
    });
    let mut scan = wins_while_marking(grids, draws, |card, ball| {
        card.mark(ball.number()) && card.win().is_some()
    });
    assert_eq!(ours().0, scan().0);
    let items = CARDS * DRAWS;
    let baseline = Job { name: "grid scan", items, run: Box::new(move || scan().1) };
    Contest {
        name: "Card::mark and Card::win".to_owned(),
        item: "card",
        ours: Job { name: "card", items, run: Box::new(move || ours().1) },
        targets: vec![Target::Faster(10.0, baseline)],
    }
}

/// A job that counts the marks after which a card has a win, and times that.
fn wins_while_marking<C: Clone>(
    cards: Vec<C>,
    draws: Vec<Vec<Ball>>,
    wins_with: impl Fn(&mut C, Ball) -> bool,
) -> impl FnMut() -> (usize, Duration) {
    move || {
        let mut wins = 0;
        let play = |draw: &Vec<Ball>| {
            let mut cards = cards.clone();
            timed(|| {
                for card in &mut cards {
                    wins += draw[..30].iter().filter(|&&ball| wins_with(card, ball)).count();
                }
            })
        };
        let time = draws.iter().map(play).sum();
        (wins, time)
    }
}

/// Plays whole games, up to the first win. Copying the cards is not timed.
pub(crate) fn whole_games() -> Contest {
    let (cards, draws) = cards_and_draws();
    let grids: Vec<GridCard> = cards.iter().map(GridCard::from).collect();
    let numbers: Vec<Vec<u8>> =
        draws.iter().map(|draw| draw.iter().map(|ball| ball.number()).collect()).collect();
    let scan = |grids: &mut [GridCard], calls: &[u8]| {
        grid_scan::first_win(grids, calls, |card| card.win().is_some())
    };
    for (draw, calls) in draws.iter().zip(&numbers) {
        let winners = Game::new(cards.clone()).play(draw.iter().copied());
        assert!(winners.iter().map(|winner| winner.index()).eq(scan(&mut grids.clone(), calls).1));
    }

    let play = move |draw: &Vec<Ball>| {
        let mut game = Game::new(cards.clone());
        timed(|| game.play(draw.iter().copied()))
    };
    let play_on_grids = move |calls: &Vec<u8>| {
        let mut grids = grids.clone();
        timed(|| scan(&mut grids, calls))
    };
    let items = CARDS * DRAWS;
    let baseline = Job {
        name: "grid scan",
        items,
        run: Box::new(move || numbers.iter().map(&play_on_grids).sum()),
    };
    Contest {
        name: "Game::play".to_owned(),
        item: "card",
        ours: Job { name: "game", items, run: Box::new(move || draws.iter().map(&play).sum()) },
        targets: vec![Target::Faster(10.0, baseline)],
    }
}
