//! Cards with their results, packed so that a million take little memory.

use std::ops::Range;

use bingo::{Ball, Card, Shape, Standing};

#[derive(Default)]
pub struct JudgedCards {
    ends: Vec<Ends>,
    ids: String,
    /// Each card's cells in reading order. It is empty for a card whose rows are not known.
    cells: Vec<u8>,
    needs: Vec<u8>,
    /// The shapes that each card won with.
    shapes: Vec<Shape>,
}

/// Where one card's parts end in the lists above.
#[derive(Clone, Copy, Default)]
struct Ends {
    id: usize,
    cells: usize,
    needs: usize,
    shapes: usize,
    won_at: Option<u8>,
}

/// No ball has this number.
const NO_NUMBER: u8 = u8::MAX;

#[derive(Clone, Copy)]
pub struct JudgedCard<'a> {
    pub id: &'a str,
    pub won_at: Option<usize>,
    cells: &'a [u8],
    pub needs: &'a [u8],
    pub shapes: &'a [Shape],
}

impl JudgedCards {
    /// `card` is `None` if its rows are not known.
    pub fn push(&mut self, id: &str, card: Option<&Card>, standing: &Standing) {
        self.ids.push_str(id);
        for row in card.into_iter().flat_map(Card::rows) {
            self.cells.extend(row.iter().map(|cell| cell.map_or(NO_NUMBER, Ball::number)));
        }
        self.needs.extend(standing.needs().iter().map(|ball| ball.number()));
        self.shapes.extend(standing.shapes());
        self.ends.push(Ends {
            id: self.ids.len(),
            cells: self.cells.len(),
            needs: self.needs.len(),
            shapes: self.shapes.len(),
            won_at: standing.won_at().and_then(|call| call.try_into().ok()),
        });
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = JudgedCard<'_>> {
        let starts = [Ends::default()].into_iter().chain(self.ends.iter().copied());
        starts.zip(&self.ends).map(|(start, end)| {
            let part = |of: fn(&Ends) -> usize| -> Range<usize> { of(&start)..of(end) };
            JudgedCard {
                id: &self.ids[part(|ends| ends.id)],
                won_at: end.won_at.map(usize::from),
                cells: &self.cells[part(|ends| ends.cells)],
                needs: &self.needs[part(|ends| ends.needs)],
                shapes: &self.shapes[part(|ends| ends.shapes)],
            }
        })
    }
}

impl JudgedCard<'_> {
    pub fn has_rows(&self) -> bool {
        !self.cells.is_empty()
    }

    pub fn cells(&self) -> impl Iterator<Item = Option<u8>> {
        self.cells.iter().map(|&number| (number != NO_NUMBER).then_some(number))
    }
}
