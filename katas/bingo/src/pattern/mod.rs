//! What a card must fill to win.

mod by_ticket;
mod error;
mod named;
mod shape;
mod standing;

use std::borrow::Cow;
use std::collections::HashSet;
use std::fmt;

pub(crate) use self::by_ticket::ByTicket;
pub use self::error::PatternError;
pub use self::shape::Shape;
pub use self::standing::Standing;
use crate::cell::Mask;
use crate::{Card, Cell, Draw, Variant, ticket};

/// A set of shapes on a variant's card, any one of which wins. It displays as text that
/// [`Pattern::new`] reads back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    variant: Variant,
    name: String,
    shapes: Vec<Shape>,
    pub(crate) by_ticket: Option<ByTicket>,
}

impl Pattern {
    /// The pattern that `text` names or draws.
    ///
    /// - One of the [`names`](Self::names), in any case and with spaces or `_` for `-`.
    /// - A picture such as `X.X/.../X.X`, with `/` or a line break between rows. `X` or `#` is a cell
    ///   to fill, and `.`, `-` or `_` one to leave.
    /// - Either after `crazy-`, for that pattern in any quarter turn.
    /// - Several of those with ` or ` between them, unless one is `early-five` or `corners`.
    ///
    /// # Errors
    ///
    /// If the text is none of those, or the pattern does not fit the variant.
    pub fn new(variant: &Variant, text: &str) -> Result<Self, PatternError> {
        Self::any(variant, [text])
    }

    /// The pattern that wins with any of several, each given as for [`new`](Self::new).
    ///
    /// # Errors
    ///
    /// If there are none, or at the first that `new` would refuse.
    pub fn any(
        variant: &Variant,
        texts: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, PatternError> {
        let mut names = Vec::new();
        let mut shapes = Vec::new();
        let mut seen = HashSet::new();
        let mut by_ticket = None;
        let texts: Vec<_> = texts.into_iter().collect();
        for text in texts.iter().flat_map(|text| text.as_ref().split(" or ")) {
            let (name, masks) = parse(variant, text.trim())?;
            let found = named::NAMED.iter().find(|named| named.name == name);
            by_ticket = by_ticket.or(found.and_then(named::NamedPattern::by_ticket));
            names.push(name);
            for cells in masks.into_iter().filter(|&cells| seen.insert(cells)) {
                let shape = Shape::new(variant, cells);
                if by_ticket.is_none() && could_be_empty(variant, cells) {
                    return Err(PatternError::NoNumber { shape });
                }
                shapes.push(shape);
            }
        }
        if shapes.is_empty() {
            return Err(PatternError::Nothing);
        }
        if by_ticket.is_some() && names.len() > 1 {
            let name = "each of early-five and corners";
            return Err(PatternError::DoesNotFit { name, needs: "a prize of its own" });
        }
        Ok(Self { variant: variant.clone(), name: names.join(" or "), shapes, by_ticket })
    }

    /// The name of every built-in pattern. Not all of them fit every variant.
    pub fn names() -> impl Iterator<Item = &'static str> {
        named::NAMED.iter().map(|named| named.name)
    }

    /// The kind of bingo that this pattern is for.
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// The shapes, each once. There is at least one.
    ///
    /// `early-five` and `corners` have other cells [on each ticket](Self::shapes_on), so their one
    /// shape here is only an example.
    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    /// The shapes with which this card can win. For `early-five` that is the first five of its
    /// numbers to be called, made up with numbers that have not been.
    pub fn shapes_on(&self, card: &Card, draw: &Draw) -> Cow<'_, [Shape]> {
        let Some(by_ticket) = self.by_ticket else { return Cow::Borrowed(&self.shapes) };
        let mut cells: Vec<usize> =
            by_ticket.cells(card.cells(), card.variant().columns()).iter().collect();
        cells.sort_by_key(|&cell| {
            card.cells()[cell].and_then(|ball| draw.call_of(ball)).unwrap_or(usize::MAX)
        });
        cells.truncate(by_ticket.needed());
        Cow::Owned(vec![Shape::new(card.variant(), cells.into_iter().collect())])
    }

    /// Whether any of a card's numbers will do, wherever they stand, as for `early-five`.
    pub fn takes_any_numbers(&self) -> bool {
        self.by_ticket == Some(ByTicket::EarlyFive)
    }

    /// Whether some card needs a number from this column to fill a shape.
    pub fn uses_column(&self, column: usize) -> bool {
        let is_needed = |cell: Cell| cell.column == column && !self.variant.is_free(cell);
        self.by_ticket.is_some() || self.shapes.iter().flat_map(Shape::cells).any(is_needed)
    }

    /// Whether the two differ at most in their names, as `full-house` and `blackout` do.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let cells =
            |pattern: &Self| pattern.shapes.iter().map(|shape| shape.cells).collect::<HashSet<_>>();
        self.by_ticket == other.by_ticket && cells(self) == cells(other)
    }
}

impl Variant {
    /// The usual prizes, in the order in which they are played. There is at least one.
    pub fn prizes(&self) -> Vec<Pattern> {
        let prize = |name: &String| Pattern::new(self, name).expect("a variant's prizes fit it");
        self.prize_names().iter().map(prize).collect()
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}

/// A pattern's name in its standard spelling, and its shapes.
fn parse(variant: &Variant, text: &str) -> Result<(String, Vec<Mask>), PatternError> {
    let Some((_, rest)) =
        text.split_once(['-', '_', ' ']).filter(|(word, _)| word.eq_ignore_ascii_case("crazy"))
    else {
        return parse_upright(variant, text);
    };
    let (name, upright) = parse_upright(variant, rest)?;
    let side = variant.rows();
    if ["early-five", "corners"].contains(&&*name) {
        return Err(PatternError::DoesNotFit { name: "a crazy pattern", needs: "fixed cells" });
    } else if side != variant.columns() {
        return Err(PatternError::DoesNotFit { name: "a crazy pattern", needs: "a square card" });
    }
    let turn_index = |index: usize| {
        let Cell { row, column } = variant.layout().cell_at(index);
        column * side + (side - 1 - row)
    };
    let clockwise = |cells: &Mask| Some(cells.iter().map(turn_index).collect());
    let turns = |cells| std::iter::successors(Some(cells), clockwise).take(4);
    Ok((format!("crazy-{name}"), upright.into_iter().flat_map(turns).collect()))
}

fn parse_upright(variant: &Variant, text: &str) -> Result<(String, Vec<Mask>), PatternError> {
    let name = text.to_ascii_lowercase().replace([' ', '_'], "-");
    if let Some(named) = named::NAMED.iter().find(|named| named.name == name) {
        return Ok((name, named.shapes(variant)?));
    }
    if !shape::is_picture(text) {
        return Err(PatternError::Unknown { name: text.to_owned() });
    }
    let cells = shape::read_picture(variant, text)?;
    Ok((Shape::new(variant, cells).to_string(), vec![cells]))
}

/// Whether some card has no number in these cells.
fn could_be_empty(variant: &Variant, cells: Mask) -> bool {
    match variant.numbers_per_row() {
        Some(numbers) => ticket::can_be_all_blank(variant, numbers, cells),
        None => variant.free().covers(cells),
    }
}
