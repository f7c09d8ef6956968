//! A prize on paper: a picture of its pattern, its name and its worth.

use anyhow::Result;
use bingo::{Cell, Pattern};

use super::area::{Area, as_f32};
use super::document::{Colour, Page, TextStyle};
use crate::names;

const UNMARKED: Colour = [0.86; 3];

pub struct PrintedPrize {
    pub pattern: Pattern,
    pub worth: Option<String>,
    /// Whether the prize before it is for the same pattern.
    pub is_next: bool,
}

impl PrintedPrize {
    pub fn draw(&self, page: &mut Page, mut area: Area, colour: Colour, size: f32) -> Result<()> {
        let text = self.pattern.to_string();
        let variant = self.pattern.variant();
        let (rows, columns) = (variant.rows(), variant.columns());
        // A name says what the other shapes are. Pictures have no name, so each is drawn.
        let pictures = if text.contains('/') && text.contains(" or ") { 4 } else { 1 };
        let shapes = &self.pattern.shapes()[..self.pattern.shapes().len().min(pictures)];
        let cell_width = (area.height / as_f32(rows))
            .min(0.42 * area.width / as_f32(shapes.len() * (columns + 1)));
        for shape in shapes {
            let place = area.take_left(cell_width * as_f32(columns) + size * 0.5);
            let picture = Area {
                x: place.x,
                ..place.centred(cell_width * as_f32(columns), cell_width * as_f32(rows))
            };
            let is_marked = |index: usize| {
                shape.cells().any(|cell| cell == Cell::new(index / columns, index % columns))
            };
            for (marked, colour) in [(false, UNMARKED), (true, colour)] {
                let cells = picture
                    .cells(rows, columns)
                    .enumerate()
                    .filter(|(index, _)| is_marked(*index) == marked);
                page.fill_all(
                    cells.map(|(_, cell)| cell.inset(cell_width * 0.07, cell_width * 0.07)),
                    colour,
                );
            }
        }
        area.take_right(4.0);
        let name = names::pattern(&text);
        let name = if self.is_next {
            format!("Next {}", name.trim_start_matches("Any ").to_lowercase())
        } else {
            name
        };
        let Some(worth) = &self.worth else {
            return page.fitted(&name, area, TextStyle::bold(size));
        };
        let size = size.min(area.height * 0.46);
        page.text(&name, area.take_top(area.height / 2.0), TextStyle::bold(size))?;
        page.fitted(worth, area, TextStyle::regular(size))
    }
}
