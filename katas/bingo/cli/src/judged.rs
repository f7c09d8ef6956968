//! Cards with their results, packed so that a million take little memory.

use std::ops::Range;

use bingo::{Ball, Card, Pattern, Shape, Standing};

#[derive(Default)]
pub struct JudgedCards {
    ends: Vec<Ends>,
    ids: String,
    /// Each card's cells in reading order. It is empty for a card whose rows are not known.
    cells: Vec<u8>,
    /// For a card that has won, the places of its shapes in the pattern. For any other, the numbers
    /// that it needs.
    results: Vec<u16>,
}

/// Where one card's parts end in the lists above.
#[derive(Clone, Copy, Default)]
struct Ends {
    id: usize,
    cells: usize,
    results: usize,
    won_at: Option<u8>,
}

/// No ball has this number.
const NO_NUMBER: u8 = u8::MAX;

#[derive(Clone, Copy)]
pub struct JudgedCard<'a> {
    pub id: &'a str,
    pub won_at: Option<usize>,
    cells: &'a [u8],
    results: &'a [u16],
}

impl JudgedCards {
    /// `card` is `None` if its rows are not known.
    pub fn push(&mut self, id: &str, card: Option<&Card>, standing: &Standing, pattern: &Pattern) {
        self.ids.push_str(id);
        for row in card.into_iter().flat_map(Card::rows) {
            self.cells.extend(row.iter().map(|cell| cell.map_or(NO_NUMBER, Ball::number)));
        }
        self.results.extend(standing.needs().iter().map(|ball| u16::from(ball.number())));
        for won in standing.shapes() {
            let mut shapes = (0..=u16::MAX).zip(pattern.shapes());
            self.results.extend(shapes.find(|(_, shape)| *shape == won).map(|(place, _)| place));
        }
        self.ends.push(Ends {
            id: self.ids.len(),
            cells: self.cells.len(),
            results: self.results.len(),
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
                results: &self.results[part(|ends| ends.results)],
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

    pub fn needs(&self) -> &[u16] {
        if self.won_at.is_some() { &[] } else { self.results }
    }

    /// The shapes that it won with.
    pub fn shapes(&self, pattern: &Pattern) -> Vec<Shape> {
        let places = self.results.iter().filter(|_| self.won_at.is_some());
        places.map(|&place| pattern.shapes()[usize::from(place)]).collect()
    }
}
