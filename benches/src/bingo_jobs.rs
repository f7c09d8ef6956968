//! Bingo's speed targets. Each contest first checks that its sides give the same answers.

use std::hint::black_box;
use std::rc::Rc;
use std::time::Duration;

use bingo::{Award, Ball, Caller, Deck, Draw, Hall, HallOdds, Pattern, Simulation, Tally, Variant};
use kata_console::threads::Threads;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::call_numbers;
use crate::grid_scan::{self, GridCard};
use crate::job::{Contest, Job, Target, timed};

/// Enough different draws that the processor cannot learn their branches.
const DRAWS: u32 = 64;

/// A winning call, and the indices of the cards that win on it.
trait Answer {
    fn parts(&self) -> (usize, &[usize]);
}

impl Answer for Award {
    fn parts(&self) -> (usize, &[usize]) {
        (self.call(), self.indices())
    }
}

impl Answer for (usize, Vec<usize>) {
    fn parts(&self) -> (usize, &[usize]) {
        (self.0, &self.1)
    }
}

/// Every contest, each set up only when it is reached.
pub fn contests() -> impl Iterator<Item = Contest> {
    let is_small = |name: &&str| *name != "blackout" && pattern(name).shapes().len() <= 12;
    let others: [fn() -> Contest; 5] = [million, strips, one_card_games, two_threads, exact_odds];
    Pattern::names().filter(is_small).map(first_win).chain(others.into_iter().map(|make| make()))
}

fn rng() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(1)
}

fn pattern(name: &str) -> Pattern {
    Pattern::new(&Variant::us75(), name).expect("every name fits us75")
}

/// A deck and some draws, shared by the sides of a contest.
struct Games {
    deck: Deck,
    hall: &'static Hall,
    draws: Vec<Vec<u8>>,
}

impl Games {
    fn new(cards: u32, draws: u32) -> Rc<Self> {
        let variant = Variant::us75();
        let mut rng = rng();
        let deck = Deck::deal(&variant, cards as usize, &mut rng).expect("there are so many");
        let draw = |_| Caller::new(&variant, &mut rng).map(Ball::number).collect();
        let hall = Box::leak(Box::new(Hall::from(&deck)));
        Rc::new(Self { hall, deck, draws: (0..draws).map(draw).collect() })
    }

    fn items(&self) -> u32 {
        u32::try_from(self.deck.len() * self.draws.len()).expect("a few million")
    }

    /// A job that judges each draw from its bare numbers.
    fn job<A: Answer>(
        self: &Rc<Self>,
        name: &'static str,
        pattern: &Pattern,
        mut judge: impl FnMut(&[u8]) -> A + 'static,
    ) -> Job {
        self.check(pattern, &mut judge);
        let games = Rc::clone(self);
        Job::new(name, self.items(), move || {
            games.draws.iter().for_each(|calls| _ = black_box(judge(calls)))
        })
    }

    fn check<A: Answer>(&self, pattern: &Pattern, mut judge: impl FnMut(&[u8]) -> A) {
        let mut ours = by_hall(self.hall, pattern);
        self.draws.iter().for_each(|calls| assert_eq!(judge(calls).parts(), ours(calls).parts()));
    }

    /// Wiping the marks between games is not timed.
    fn grid_scan(
        self: &Rc<Self>,
        pattern: &Pattern,
        has_won: impl Fn(&GridCard) -> bool + 'static,
    ) -> Job {
        let clean: Vec<GridCard> = self.deck.cards().map(|card| GridCard::from(&card)).collect();
        self.check(pattern, |calls| grid_scan::first_win(&mut clean.clone(), calls, &has_won));
        let games = Rc::clone(self);
        let run = move || {
            let game = |calls: &Vec<u8>| {
                let mut cards = clean.clone();
                timed(|| grid_scan::first_win(&mut cards, calls, &has_won))
            };
            games.draws.iter().map(game).sum::<Duration>()
        };
        Job { name: "grid scan", items: self.items(), run: Box::new(run) }
    }
}

fn by_hall(hall: &'static Hall, pattern: &Pattern) -> impl FnMut(&[u8]) -> Award + use<> {
    let variant = Variant::us75();
    let race = hall.race(pattern).expect("both are us75");
    move |calls| {
        let draw = Draw::new(&variant, calls.iter().copied()).expect("a caller gave them");
        race.first_win(&draw).expect("every ball is called")
    }
}

fn first_win(name: &str) -> Contest {
    let games = Games::new(1024, DRAWS);
    let pattern = pattern(name);
    let targets = if name == "line" {
        let cards: Vec<[u8; 25]> =
            games.deck.cards().map(|card| call_numbers::numbers(&card)).collect();
        let scalar = move |calls: &[u8]| call_numbers::first_win(&cards, calls);
        let portable = Box::leak(Box::new(games.hall.clone().without_vectors()));
        vec![
            Target::Faster(300.0, games.grid_scan(&pattern, |card| card.win().is_some())),
            Target::Faster(15.0, games.job("scalar call numbers", &pattern, scalar)),
            Target::Beside(games.job("portable path", &pattern, by_hall(portable, &pattern))),
        ]
    } else {
        let cells = |shape: &bingo::Shape| shape.cells().map(|at| 5 * at.row + at.column).collect();
        let shapes: Vec<Vec<usize>> = pattern.shapes().iter().map(cells).collect();
        vec![Target::Faster(100.0, games.grid_scan(&pattern, move |card| card.has_any(&shapes)))]
    };
    let ours = games.job("hall", &pattern, by_hall(games.hall, &pattern));
    Contest { name: format!("first {name} among 1,024 cards"), item: "card", ours, targets }
}

fn million() -> Contest {
    let games = Games::new(1_000_000, 8);
    let line = pattern("line");
    let cards: Vec<[u8; 25]> =
        games.deck.cards().map(|card| call_numbers::numbers(&card)).collect();
    games.check(&line, |calls| call_numbers::first_win(&cards, calls));

    let size = u32::try_from(games.hall.size_in_bytes()).expect("a few megabytes");
    let words: Vec<u64> = (0..u64::from(size / 8)).collect();
    let draws = games.draws.len();
    let read = move || {
        (0..draws)
            .for_each(|_| _ = black_box(black_box(&words).iter().fold(0, |all, word| all ^ word)))
    };
    Contest {
        name: "first line among 1,000,000 cards".to_owned(),
        item: "card",
        ours: games.job("hall", &line, by_hall(games.hall, &line)),
        targets: vec![
            Target::Within(1.5, Job::new("reading as many bytes", games.items(), read)),
            Target::Bytes(32.0, f64::from(size) / 1e6),
        ],
    }
}

fn strips() -> Contest {
    let variant = Variant::uk90();
    let mut rng = rng();
    let ours = Job::new("deck", 10_000, move || Deck::deal(&variant, 60_000, &mut rng));
    Contest {
        name: "uk90 strips".to_owned(),
        item: "strip",
        ours,
        targets: vec![Target::Rate(500_000.0)],
    }
}

/// Plays games as `bingo simulate` does, starting its threads each time.
fn simulate(cards: usize, games: u32, threads: usize) -> impl Fn() -> Tally {
    let simulation = Simulation::new(&pattern("line"), cards, games.into(), &mut rng())
        .expect("it is within the limits");
    move || {
        bingo_cli::threads::play(&simulation, Threads::new(threads), |_| ()).expect("cards abound")
    }
}

fn one_card_games() -> Contest {
    let ours = Job::new("simulation", 300_000, simulate(1, 300_000, 1));
    Contest {
        name: "one-card games".to_owned(),
        item: "game",
        ours,
        targets: vec![Target::Rate(3e6)],
    }
}

fn two_threads() -> Contest {
    let one = simulate(200, 300_000, 1);
    let two = simulate(200, 300_000, 2);
    assert_eq!(one(), two());
    Contest {
        name: "200-card games".to_owned(),
        item: "game",
        ours: Job::new("two threads", 300_000, two),
        targets: vec![Target::Faster(1.8, Job::new("one thread", 300_000, one))],
    }
}

fn exact_odds() -> Contest {
    let line = pattern("line");
    let ours = Job::new("odds", 1, move || HallOdds::new(&line, 1_000_000));
    Contest {
        name: "exact line odds".to_owned(),
        item: "hall",
        ours,
        targets: vec![Target::Rate(2.0)],
    }
}
