//! Many damage rolls at once, for simulations. The chances are those of [`roll_damage`].
//!
//! Every roll's outcomes divide evenly into 180 equally likely cases. So a roll is one lookup of a
//! digit in base 180, and one random word gives seven such digits.

use std::array;
use std::sync::LazyLock;

use rand::Rng;

use crate::{Color, Damage, DamageRange, Level, RandomSource, roll_damage};

/// A range has 3, 4 or 5 values, and a blue-red jelly may take two draws from 3.
const CASES: usize = 180;
const DIGITS: usize = 7;

/// A tower's colour and level, and a jelly's colour.
type Matchup = (Color, Level, Color);

/// The damage by the tower's colour, the jelly's colour, the level and the case. Any byte is an index
/// of the last, which saves a check.
type Table = [[[[u8; 256]; 4]; 3]; 3];

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let row = |tower, jelly| {
        Level::ALL.map(|level| {
            array::from_fn(|case| {
                let points = roll_damage(tower, level, jelly, &mut Case(case)).points();
                u8::try_from(points).expect("the table's damage is small")
            })
        })
    };
    Color::ALL.map(|tower| Color::ALL.map(|jelly| row(tower, jelly)))
});

/// A source whose draws are the digits of one case's number.
struct Case(usize);

impl RandomSource for Case {
    fn draw(&mut self, range: DamageRange) -> Damage {
        let values: Vec<u32> = (range.low().points()..=range.high().points()).collect();
        let value = values[self.0 % values.len()];
        self.0 /= values.len();
        Damage::new(value)
    }
}

/// Rolls damage for each tower colour, level and jelly colour, several times as fast as
/// [`roll_damage`] would. A seed gives other rolls than it does there.
pub fn roll_in_bulk(
    matchups: &[(Color, Level, Color)],
    rng: &mut (impl Rng + ?Sized),
) -> Vec<Damage> {
    let table: &Table = &TABLE;
    let mut roll_some = |matchups: &[Matchup], rolls: &mut [Damage]| {
        let mut word = fair_word(rng);
        for (&(tower, level, jelly), roll) in matchups.iter().zip(rolls) {
            let (rest, case) = word.carrying_mul(CASES as u64, 0);
            let case = usize::from(case.to_le_bytes()[0]);
            *roll = Damage::new(table[tower as usize][jelly as usize][level.index()][case].into());
            word = rest;
        }
    };
    let mut rolls = vec![Damage::new(0); matchups.len()];
    let (groups, last) = matchups.as_chunks::<DIGITS>();
    let (rolled_groups, rolled_last) = rolls.as_chunks_mut::<DIGITS>();
    for (matchups, rolls) in groups.iter().zip(rolled_groups) {
        roll_some(matchups, rolls);
    }
    roll_some(last, rolled_last);
    rolls
}

/// A word whose first digits are all equally likely. By Lemire's method, about one in 3,000 is not.
fn fair_word(rng: &mut (impl Rng + ?Sized)) -> u64 {
    #[expect(clippy::cast_possible_truncation, reason = "there are few digits")]
    const ALL_DIGITS: u64 = (CASES as u64).pow(DIGITS as u32);
    loop {
        let word = rng.next_u64();
        if word.wrapping_mul(ALL_DIGITS) >= ALL_DIGITS.wrapping_neg() % ALL_DIGITS {
            return word;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;

    fn matchups() -> impl Iterator<Item = Matchup> {
        let with_tower =
            |tower| Level::ALL.map(|level| Color::ALL.map(|jelly| (tower, level, jelly)));
        Color::ALL.into_iter().flat_map(with_tower).flatten()
    }

    /// 3,600 cases divide evenly among any two draws from 3, 4 or 5 values.
    #[test]
    fn the_table_has_exactly_the_chances_of_the_plain_roll() {
        for (tower, level, jelly) in matchups() {
            let mut plain: Vec<Damage> =
                (0..3600).map(|case| roll_damage(tower, level, jelly, &mut Case(case))).collect();
            let cases = &TABLE[tower as usize][jelly as usize][level.index()][..CASES];
            let mut ours: Vec<Damage> =
                cases.repeat(20).into_iter().map(|points| Damage::new(points.into())).collect();
            plain.sort();
            ours.sort();
            assert_eq!(ours, plain);
        }
    }

    /// Each count has a standard deviation of 30.
    #[test]
    fn each_roll_of_a_list_is_fair_whatever_its_place() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut counts = [[0_u32; 4]; 9];
        for _ in 0..4800 {
            let rolls = roll_in_bulk(&[(Color::Blue, Level::One, Color::Blue); 9], &mut rng);
            for (counts, roll) in counts.iter_mut().zip(rolls) {
                counts[roll.points() as usize - 2] += 1;
            }
        }
        assert!(counts.as_flattened().iter().all(|count| count.abs_diff(1200) < 150), "{counts:?}");
    }
}
