//! The patterns that have names.

use super::ByTicket;
use super::shape::read_picture;
use crate::cell::Mask;
use crate::{PatternError, Variant, WinPattern};

pub(super) struct NamedPattern {
    pub(super) name: &'static str,
    needs: Needs,
    make_shapes: fn(&Variant) -> Vec<Mask>,
}

/// The kind of card that a pattern is for.
#[derive(Clone, Copy)]
enum Needs {
    Anything,
    TwoLines,
    NoBlanks,
    TwoByTwo,
    Square,
    FiveByFive,
    LineWithoutFree,
    MiddleRow,
    Ticket(ByTicket),
}

pub(super) const NAMED: &[NamedPattern] = &[
    named("line", Needs::Anything, |v| lines(v, |_| true)),
    named("row", Needs::Anything, |v| lines(v, |line| matches!(line, WinPattern::Row(_)))),
    named("column", Needs::NoBlanks, |v| lines(v, |line| matches!(line, WinPattern::Column(_)))),
    named("diagonal", Needs::Square, diagonals),
    named("two-lines", Needs::TwoLines, two_lines),
    named("hard-way", Needs::LineWithoutFree, hard_way),
    named("four-corners", Needs::NoBlanks, |v| union(corner_blocks(v, 1))),
    named("postage-stamp", Needs::TwoByTwo, |v| corner_blocks(v, 2)),
    named("x", Needs::Square, |v| union(diagonals(v))),
    named("large-frame", Needs::NoBlanks, large_frame),
    named("small-frame", Needs::FiveByFive, |v| picture(v, "...../.XXX./.X.X./.XXX./.....")),
    named("l", Needs::FiveByFive, |v| picture(v, "X..../X..../X..../X..../XXXXX")),
    named("t", Needs::FiveByFive, |v| picture(v, "XXXXX/..X../..X../..X../..X..")),
    named("kite", Needs::FiveByFive, |v| picture(v, "....X/...X./..X../XX.../XX...")),
    named("six-pack", Needs::FiveByFive, |v| [blocks(v, 2, 3), blocks(v, 3, 2)].concat()),
    named("nine-pack", Needs::FiveByFive, |v| blocks(v, 3, 3)),
    named("top-line", Needs::Anything, |v| row(v, 0)),
    named("middle-line", Needs::MiddleRow, |v| row(v, v.rows() / 2)),
    named("bottom-line", Needs::Anything, |v| row(v, v.rows() - 1)),
    // The shapes of these two are only examples.
    named("early-five", Needs::Ticket(ByTicket::EarlyFive), five_scattered),
    named("corners", Needs::Ticket(ByTicket::Corners), |v| union(corner_blocks(v, 1))),
    named("full-house", Needs::Anything, everything),
    named("blackout", Needs::Anything, everything),
];

const fn named(
    name: &'static str,
    needs: Needs,
    make_shapes: fn(&Variant) -> Vec<Mask>,
) -> NamedPattern {
    NamedPattern { name, needs, make_shapes }
}

impl NamedPattern {
    pub(super) fn by_ticket(&self) -> Option<ByTicket> {
        if let Needs::Ticket(by_ticket) = self.needs { Some(by_ticket) } else { None }
    }

    pub(super) fn shapes(&self, variant: &Variant) -> Result<Vec<Mask>, PatternError> {
        let rows = variant.rows();
        let columns = variant.columns();
        let no_blanks = !variant.has_blanks();
        let (fits, needs) = match self.needs {
            Needs::Anything => (true, "a card"),
            Needs::TwoLines => (variant.cell_count() > 1, "a card with two lines"),
            Needs::NoBlanks => (no_blanks, "a card without blanks"),
            Needs::TwoByTwo => {
                (no_blanks && rows.min(columns) >= 2, "2×2 cells or more, without blanks")
            }
            Needs::Square => (no_blanks && rows == columns, "a square card without blanks"),
            Needs::FiveByFive => {
                (no_blanks && (rows, columns) == (5, 5), "a 5×5 card without blanks")
            }
            Needs::LineWithoutFree => {
                (no_blanks && (rows, columns) == (5, 5), "a 5×5 card with a line of five numbers")
            }
            Needs::MiddleRow => (rows >= 3 && rows % 2 == 1, "a card with a middle row"),
            Needs::Ticket(ByTicket::EarlyFive) => {
                (variant.has_blanks() && variant.numbers() >= 5, "a ticket, such as uk90's")
            }
            Needs::Ticket(ByTicket::Corners) => (
                variant.has_blanks() && rows >= 2 && variant.numbers_per_row() >= Some(2),
                "a ticket, such as uk90's; other cards have four-corners",
            ),
        };
        let shapes = if fits { (self.make_shapes)(variant) } else { Vec::new() };
        if shapes.is_empty() {
            Err(PatternError::DoesNotFit { name: self.name, needs })
        } else {
            Ok(shapes)
        }
    }
}

fn lines(variant: &Variant, wanted: fn(WinPattern) -> bool) -> Vec<Mask> {
    variant.lines().iter().filter(|&&(line, _)| wanted(line)).map(|&(_, cells)| cells).collect()
}

fn row(variant: &Variant, row: usize) -> Vec<Mask> {
    vec![block(variant, row, 0, 1, variant.columns())]
}

fn five_scattered(variant: &Variant) -> Vec<Mask> {
    vec![(0..5).map(|fifth| (2 * fifth + 1) * variant.cell_count() / 10).collect()]
}

fn diagonals(variant: &Variant) -> Vec<Mask> {
    lines(variant, |line| matches!(line, WinPattern::DiagonalMain | WinPattern::DiagonalAnti))
}

fn two_lines(variant: &Variant) -> Vec<Mask> {
    let lines = lines(variant, |_| true);
    let with_later =
        |(i, &first): (usize, &Mask)| lines[i + 1..].iter().map(move |&second| first | second);
    lines.iter().enumerate().flat_map(with_later).collect()
}

/// The lines that do not pass through a free space.
fn hard_way(variant: &Variant) -> Vec<Mask> {
    let mut lines = lines(variant, |_| true);
    lines.retain(|&line| line.without(variant.free()) == line);
    lines
}

fn large_frame(variant: &Variant) -> Vec<Mask> {
    let rows = variant.rows();
    let columns = variant.columns();
    let inside = block(variant, 1, 1, rows.saturating_sub(2), columns.saturating_sub(2));
    vec![block(variant, 0, 0, rows, columns).without(inside)]
}

/// One shape with the cells of all these.
fn union(shapes: Vec<Mask>) -> Vec<Mask> {
    vec![shapes.into_iter().fold(Mask::default(), |all, shape| all | shape)]
}

fn everything(variant: &Variant) -> Vec<Mask> {
    vec![(0..variant.cell_count()).collect()]
}

fn picture(variant: &Variant, text: &str) -> Vec<Mask> {
    vec![read_picture(variant, text).expect("the card is of the picture's size")]
}

fn corner_blocks(variant: &Variant, side: usize) -> Vec<Mask> {
    let bottom = variant.rows() - side;
    let right = variant.columns() - side;
    let corners = [(0, 0), (0, right), (bottom, 0), (bottom, right)];
    corners.map(|(top, left)| block(variant, top, left, side, side)).into()
}

/// A block of this size in every place where it fits.
fn blocks(variant: &Variant, rows: usize, columns: usize) -> Vec<Mask> {
    let in_row = |top| {
        (0..=variant.columns() - columns).map(move |left| block(variant, top, left, rows, columns))
    };
    (0..=variant.rows() - rows).flat_map(in_row).collect()
}

fn block(variant: &Variant, top: usize, left: usize, rows: usize, columns: usize) -> Mask {
    let starts = (top..top + rows).map(|row| row * variant.columns() + left);
    starts.flat_map(|start| start..start + columns).collect()
}
