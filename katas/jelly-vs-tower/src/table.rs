//! The damage table, and the roll: look up the range, then draw from it.

use crate::{Color, Damage, DamageRange, Level, RandomSource};

/// The least and the most damage at levels 1 to 4.
type Row = [(u32, u32); 4];

/// A blue or red tower against a jelly of its own colour.
const OWN_COLOR: Row = [(2, 5), (5, 9), (9, 12), (12, 15)];
/// A blue or red tower against a jelly of the other colour.
const OTHER_COLOR: Row = [(0, 0), (1, 1), (2, 2), (3, 3)];
/// A blue-red tower against a blue or a red jelly.
const BLUE_RED_TOWER: Row = [(2, 2), (2, 4), (4, 6), (6, 8)];

/// Rolls the damage that a tower of this colour and level does to a jelly of that colour.
///
/// A range takes one draw from `source`, and a fixed value takes none. A [`Color::BlueRed`] jelly
/// is rolled for as blue and then as red, and takes the higher.
pub fn roll_damage(
    tower: Color,
    level: Level,
    jelly: Color,
    source: &mut (impl RandomSource + ?Sized),
) -> Damage {
    if jelly == Color::BlueRed {
        let as_blue = roll(look_up(tower, level, Color::Blue), source);
        let as_red = roll(look_up(tower, level, Color::Red), source);
        return as_blue.max(as_red);
    }
    roll(look_up(tower, level, jelly), source)
}

#[inline]
fn roll(range: DamageRange, source: &mut (impl RandomSource + ?Sized)) -> Damage {
    if range.low() == range.high() {
        return range.low();
    }
    source.draw(range).clamp(range.low(), range.high())
}

/// Whether the highest roll does any damage.
pub(crate) fn can_hurt(tower: Color, level: Level, jelly: Color) -> bool {
    if jelly == Color::BlueRed {
        return can_hurt(tower, level, Color::Blue) || can_hurt(tower, level, Color::Red);
    }
    look_up(tower, level, jelly).high().points() > 0
}

/// The table's range against a blue or a red jelly.
#[inline]
fn look_up(tower: Color, level: Level, jelly: Color) -> DamageRange {
    let row = if tower == Color::BlueRed {
        BLUE_RED_TOWER
    } else if tower == jelly {
        OWN_COLOR
    } else {
        OTHER_COLOR
    };
    let (low, high) = row[level.index()];
    DamageRange::new(low, high)
}
