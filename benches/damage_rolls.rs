//! Damage rolls through the crate's random source, beside the plain roll on the same generator.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use jelly_vs_tower::{Color, Level, RngSource, roll_damage};
use kata_benches::plain_roll;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const ROLLS: usize = 1 << 16;

/// A tower's colour and level, and a jelly's colour.
type Matchup = (Color, Level, Color);

fn main() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let any_matchup =
        |_| (pick(&Color::ALL, &mut rng), pick(&Level::ALL, &mut rng), pick(&Color::ALL, &mut rng));

    let mut criterion = Criterion::default().configure_from_args();
    compare(&mut criterion, "one matchup", &vec![(Color::Blue, Level::Two, Color::Blue); ROLLS]);
    compare(&mut criterion, "random matchups", &(0..ROLLS).map(any_matchup).collect::<Vec<_>>());
    criterion.final_summary();
}

fn pick<T: Copy>(choices: &[T], rng: &mut impl Rng) -> T {
    *choices.choose(rng).expect("there are choices")
}

fn compare(criterion: &mut Criterion, name: &str, matchups: &[Matchup]) {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut source = RngSource::new(rng.clone());
    let mut with_source = || -> u32 {
        black_box(matchups)
            .iter()
            .map(|&(tower, level, jelly)| roll_damage(tower, level, jelly, &mut source).points())
            .sum()
    };
    let mut plain = || -> u32 {
        black_box(matchups)
            .iter()
            .map(|&(tower, level, jelly)| plain_roll::roll(tower, level, jelly, &mut rng))
            .sum()
    };
    // They spend the generator's bits differently, so only the totals can agree: to within 1%.
    let (ours, theirs) = (with_source(), plain());
    assert!(ours.abs_diff(theirs) < theirs / 100, "{ours} against {theirs}");

    let mut group = criterion.benchmark_group(name);
    group.throughput(Throughput::Elements(ROLLS as u64));
    group.bench_function("RngSource", |b| b.iter(&mut with_source));
    group.bench_function("plain roll", |b| b.iter(&mut plain));
    group.finish();
}
