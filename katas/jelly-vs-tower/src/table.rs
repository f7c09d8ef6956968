//! The damage table, and the roll that uses it.

use crate::random::Sealed;
use crate::{Color, Damage, DamageRange, Level, RandomSource};

/// A row of the table: levels 1 to 4.
type Row = [DamageRange; 4];

const OWN_COLOR: Row = [range(2, 5), range(5, 9), range(9, 12), range(12, 15)];
const OTHER_COLOR: Row = [range(0, 0), range(1, 1), range(2, 2), range(3, 3)];
const BLUE_RED_TOWER: Row = [range(2, 2), range(2, 4), range(4, 6), range(6, 8)];

/// By the tower's colour, and then for a blue jelly and a red one.
static TABLE: [[Row; 2]; 3] =
    [[OWN_COLOR, OTHER_COLOR], [OTHER_COLOR, OWN_COLOR], [BLUE_RED_TOWER; 2]];

const fn range(low: u8, high: u8) -> DamageRange {
    DamageRange::new(low, high)
}

/// Rolls the damage that a tower of this colour and level does to a jelly of that colour.
///
/// A range takes one draw from `source`, and a fixed value takes none. A [`Color::BlueRed`] jelly
/// is rolled for as blue and then as red, and takes the higher.
#[inline]
pub fn roll_damage(
    tower: Color,
    level: Level,
    jelly: Color,
    source: &mut (impl RandomSource + ?Sized),
) -> Damage {
    let mut against = |color: Color| source.roll(cell(tower, level, color), Sealed);
    match jelly {
        Color::BlueRed => against(Color::Blue).max(against(Color::Red)),
        Color::Blue | Color::Red => against(jelly),
    }
}

/// Whether the luckiest roll does any damage.
pub(crate) fn can_hurt(tower: Color, level: Level, jelly: Color) -> bool {
    let hurts = |color: Color| cell(tower, level, color).high().points() > 0;
    match jelly {
        Color::BlueRed => hurts(Color::Blue) || hurts(Color::Red),
        Color::Blue | Color::Red => hurts(jelly),
    }
}

/// The table's cell for a blue or a red jelly.
#[inline]
fn cell(tower: Color, level: Level, jelly: Color) -> DamageRange {
    TABLE[tower as usize][jelly as usize][level.index()]
}
