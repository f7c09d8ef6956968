//! Win detection on bit masks, beside a grid scan.

use std::hint::black_box;

use bingo::{Ball, Caller, Card, Game, Variant};
use criterion::{BatchSize, Criterion, Throughput};
use kata_benches::grid_scan::{self, GridCard};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

const CARDS: usize = 1024;

/// Enough different draws that the processor cannot learn their branches.
const DRAWS: usize = 32;

fn main() {
    let variant = Variant::us75();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let cards: Vec<Card> = (0..CARDS).map(|_| Card::random(&variant, &mut rng)).collect();
    let draws: Vec<Vec<Ball>> =
        (0..DRAWS).map(|_| Caller::new(&variant, &mut rng).collect()).collect();

    let mut criterion = Criterion::default().configure_from_args();
    has_it_won(&mut criterion, &cards, &draws);
    first_winners(&mut criterion, &cards, &draws);
    criterion.final_summary();
}

/// Asks cards for their win after 30 calls, when about one in seven has one.
fn has_it_won(criterion: &mut Criterion, cards: &[Card], draws: &[Vec<Ball>]) {
    let mut marked = Vec::new();
    for draw in draws {
        for mut card in cards.iter().cloned() {
            for &ball in &draw[..30] {
                card.mark(ball).expect("the ball is of the card's variant");
            }
            marked.push(card);
        }
    }
    let grids: Vec<GridCard> = marked.iter().map(GridCard::from).collect();
    assert!(marked.iter().map(Card::win).eq(grids.iter().map(GridCard::win)));

    let mut group = criterion.benchmark_group("has it won");
    group.throughput(Throughput::Elements(marked.len() as u64));
    group.bench_function("masks", |b| {
        b.iter(|| marked.iter().for_each(|card| _ = black_box(card.win())))
    });
    group.bench_function("grid scan", |b| {
        b.iter(|| grids.iter().for_each(|card| _ = black_box(card.win())))
    });
    group.finish();
}

/// Plays whole games, up to the first win.
fn first_winners(criterion: &mut Criterion, cards: &[Card], draws: &[Vec<Ball>]) {
    let games = vec![Game::new(cards.to_vec()); DRAWS];
    let halls = vec![cards.iter().map(GridCard::from).collect::<Vec<_>>(); DRAWS];
    let numbers: Vec<Vec<u8>> =
        draws.iter().map(|draw| draw.iter().map(|ball| ball.number()).collect()).collect();

    let with_masks = |games: &mut Vec<Game>| -> Vec<Vec<usize>> {
        let winners =
            games.iter_mut().zip(draws).map(|(game, draw)| game.play(draw.iter().copied()));
        winners.map(|winners| winners.iter().map(|winner| winner.index()).collect()).collect()
    };
    let with_grids = |halls: &mut Vec<Vec<GridCard>>| -> Vec<Vec<usize>> {
        halls
            .iter_mut()
            .zip(&numbers)
            .map(|(hall, calls)| grid_scan::first_win(hall, calls, |card| card.win().is_some()).1)
            .collect()
    };
    assert_eq!(with_masks(&mut games.clone()), with_grids(&mut halls.clone()));

    let mut group = criterion.benchmark_group("first winners");
    group.throughput(Throughput::Elements((CARDS * DRAWS) as u64)).sample_size(30);
    group.bench_function("masks", |b| {
        b.iter_batched_ref(|| games.clone(), with_masks, BatchSize::PerIteration)
    });
    group.bench_function("grid scan", |b| {
        b.iter_batched_ref(|| halls.clone(), with_grids, BatchSize::PerIteration)
    });
    group.finish();
}
