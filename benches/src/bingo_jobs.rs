//! Bingo's speed targets. Each contest first checks that its sides give the same answers.

use std::hint::black_box;
use std::rc::Rc;
use std::time::Duration;

use bingo::{Award, Ball, Deck, Draw, Hall, HallOdds, Pattern, Simulation, Tally, Variant};
use kata_console::threads::Threads;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::grid_scan::{self, GridCard};
use crate::job::{Contest, Job, Target, timed};
use crate::twelve_lines::TwelveLines;
use crate::{call_numbers, card_jobs};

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
    let names = ["line", "four-corners", "postage-stamp", "two-lines", "six-pack", "blackout"];
    let others: [fn() -> Contest; 13] = [
        portable,
        drawn_lines,
        from_bare_numbers,
        million,
        one_draw,
        card_jobs::has_it_won,
        card_jobs::mark_and_ask,
        card_jobs::whole_games,
        tickets,
        strips,
        one_card_games,
        two_threads,
        exact_odds,
    ];
    names.into_iter().map(first_win).chain(others.into_iter().map(|make| make()))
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
    /// The same, as the hall takes them.
    checked_draws: Vec<Draw>,
}

impl Games {
    fn new(cards: u32, draws: u32) -> Rc<Self> {
        Self::of(&Variant::us75(), cards, draws)
    }

    fn of(variant: &Variant, cards: u32, draws: u32) -> Rc<Self> {
        let mut rng = rng();
        let deck = Deck::deal(variant, cards as usize, &mut rng).expect("there are so many");
        let checked_draws: Vec<Draw> =
            (0..draws).map(|_| Draw::random(variant, &mut rng)).collect();
        let numbers = |draw: &Draw| draw.calls().iter().copied().map(Ball::number).collect();
        let hall = Box::leak(Box::new(Hall::from(&deck)));
        Rc::new(Self {
            hall,
            deck,
            draws: checked_draws.iter().map(numbers).collect(),
            checked_draws,
        })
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
        let race = self.hall.race(pattern).expect("both are of one variant");
        for (calls, draw) in self.draws.iter().zip(&self.checked_draws) {
            let ours = race.first_win(draw).expect("every ball is called");
            assert_eq!(judge(calls).parts(), ours.parts());
        }
    }

    fn by_hall(self: &Rc<Self>, name: &'static str, hall: &'static Hall, pattern: &Pattern) -> Job {
        let race = hall.race(pattern).expect("both are of one variant");
        let usual = self.hall.race(pattern).expect("both are of one variant");
        assert!(
            self.checked_draws.iter().all(|draw| race.first_win(draw) == usual.first_win(draw))
        );
        let games = Rc::clone(self);
        Job::new(name, self.items(), move || {
            games.checked_draws.iter().for_each(|draw| _ = black_box(race.first_win(draw)))
        })
    }

    fn numbers(&self) -> Vec<[u8; 25]> {
        self.deck.cards().map(|card| call_numbers::numbers(&card)).collect()
    }

    fn scan_for_lines(self: &Rc<Self>) -> Job {
        self.grid_scan(&pattern("line"), |card| card.win().is_some())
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

fn first_win(name: &str) -> Contest {
    let games = Games::new(1024, DRAWS);
    let pattern = pattern(name);
    let targets = if name == "line" {
        let cards = games.numbers();
        let scalar = move |calls: &[u8]| call_numbers::first_win(&cards, calls);
        vec![
            Target::Faster(600.0, games.scan_for_lines()),
            Target::Beside(games.job("scalar call numbers", &pattern, scalar)),
        ]
    } else {
        let cells = |shape: &bingo::Shape| shape.cells().map(|at| 5 * at.row + at.column).collect();
        let shapes: Vec<Vec<usize>> = pattern.shapes().iter().map(cells).collect();
        vec![Target::Faster(300.0, games.grid_scan(&pattern, move |card| card.has_any(&shapes)))]
    };
    let ours = games.by_hall("hall", games.hall, &pattern);
    Contest { name: format!("first {name} among 1,024 cards"), item: "card", ours, targets }
}

fn portable() -> Contest {
    let games = Games::new(1024, DRAWS);
    let hall = Box::leak(Box::new(games.hall.clone().without_vectors()));
    Contest {
        name: "first line without AVX2 or AVX-512".to_owned(),
        item: "card",
        ours: games.by_hall("hall", hall, &pattern("line")),
        targets: vec![Target::Faster(300.0, games.scan_for_lines())],
    }
}

/// Neither side uses AVX2 or AVX-512.
fn drawn_lines() -> Contest {
    let games = Games::new(1024, DRAWS);
    let pictures = pattern("line").shapes().iter().map(ToString::to_string).collect::<Vec<_>>();
    let drawn = Pattern::any(&Variant::us75(), pictures).expect("they are pictures");
    let hall = Box::leak(Box::new(games.hall.clone().without_vectors()));
    let fixed = TwelveLines::new(&games.numbers());
    let fixed = games.job("twelve fixed lines", &drawn, move |calls| fixed.first_win(calls));
    Contest {
        name: "first of twelve lines that are given as data".to_owned(),
        item: "card",
        ours: games.by_hall("hall", hall, &drawn),
        targets: vec![Target::Within(2.0, fixed)],
    }
}

/// The other contests give the hall a `Draw`. This one also times making it, which checks every call.
fn from_bare_numbers() -> Contest {
    let games = Games::new(1024, DRAWS);
    let line = pattern("line");
    let race = games.hall.race(&line).expect("both are of one variant");
    let variant = Variant::us75();
    let ours = games.job("hall", &line, move |calls| {
        let draw = Draw::new(&variant, calls.iter().copied()).expect("a caller gave them");
        race.first_win(&draw).expect("every ball is called")
    });
    Contest {
        name: "first line, from bare numbers".to_owned(),
        item: "card",
        ours,
        targets: vec![Target::Beside(games.scan_for_lines())],
    }
}

fn million() -> Contest {
    let games = Games::new(1_000_000, 32);
    let line = pattern("line");
    let cards = games.numbers();
    games.check(&line, |calls| call_numbers::first_win(&cards, calls));

    let size = u32::try_from(games.hall.size_in_bytes()).expect("a few megabytes");
    let words: Vec<u64> = (0..25_000_000 / 8).collect();
    let read = move || black_box(&words).iter().fold(0, |all, word| all ^ word);
    Contest {
        name: "first line among 1,000,000 cards".to_owned(),
        item: "card",
        ours: games.by_hall("hall", games.hall, &line),
        targets: vec![
            Target::Within(0.4, Job::new("reading 25 bytes a card", 1_000_000, read)),
            Target::Bytes(64.0, f64::from(size) / 1e6),
        ],
    }
}

/// What a hall costs if it is built for one draw.
fn one_draw() -> Contest {
    let games = Games::new(1024, DRAWS);
    let baseline = games.scan_for_lines();
    let line = pattern("line");
    let ours = Job::new("hall", games.items(), move || {
        for draw in &games.checked_draws {
            black_box(Hall::from(&games.deck).race(&line).map(|race| race.first_win(draw)).ok());
        }
    });
    Contest {
        name: "building a hall for each first line".to_owned(),
        item: "card",
        ours,
        targets: vec![Target::Beside(baseline)],
    }
}

fn tickets() -> Contest {
    let variant = Variant::uk90();
    let games = Games::of(&variant, 1024, DRAWS);
    let line = Pattern::new(&variant, "line").expect("it fits");
    let cards: Vec<_> = games.deck.cards().collect();
    let judged = line.clone();
    let one_at_a_time = games.job("one ticket at a time", &line, move |calls| {
        let draw = Draw::new(&variant, calls.iter().copied()).expect("a caller gave them");
        let won_at = |card| judged.standing(card, &draw).ok()?.won_at();
        let calls: Vec<usize> = cards.iter().filter_map(won_at).collect();
        let first = calls.iter().copied().min().unwrap_or(0);
        (first, (0..calls.len()).filter(|&card| calls[card] == first).collect::<Vec<_>>())
    });
    Contest {
        name: "first line among 1,024 tickets".to_owned(),
        item: "ticket",
        ours: games.by_hall("hall", games.hall, &line),
        targets: vec![Target::Beside(one_at_a_time)],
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
