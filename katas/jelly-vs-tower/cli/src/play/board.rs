//! The map in character cells, each of which is about twice as tall as it is wide.

#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "cells are few, and casts saturate"
)]

use std::f64::consts::TAU;

use jelly_vs_tower::{Castle, Color, Level, Map, Point};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color as Ink, Modifier, Style};

use super::Session;

/// A colour's own shape, and its ink.
pub fn mark(color: Color) -> (char, Style) {
    let (shape, ink) = match color {
        Color::Blue => ('●', Ink::LightBlue),
        Color::Red => ('▲', Ink::LightRed),
        Color::BlueRed => ('◆', Ink::LightMagenta),
    };
    (shape, Style::new().fg(ink).add_modifier(Modifier::BOLD))
}

/// The largest part of `room` that has the field's shape.
pub fn area(map: &Map, room: Rect) -> Rect {
    let field = map.sizes().field;
    let shape = 2.0 * field.width / field.height;
    let width =
        ((f64::from(room.height) * shape).round() as u16).clamp(room.width.min(8), room.width);
    let height = ((f64::from(width) / shape).round() as u16).clamp(room.height.min(3), room.height);
    Rect { width, height, ..room }
}

struct Board<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    map: &'a Map,
}

pub fn draw(buffer: &mut Buffer, area: Rect, session: &Session<'_>) {
    let game = session.game();
    let stage = session.game().stage();
    let mut board = Board { buffer, area, map: stage.map() };
    let slots = stage.map().slots();
    board.road();
    for (slot, &centre) in slots.iter().enumerate() {
        let tower = game.post(slot).map(jelly_vs_tower::Post::tower);
        if slot == session.slot || tower.is_some() && session.shows_all_ranges {
            board
                .range(centre, stage.range(tower.map_or(Level::One, jelly_vs_tower::Tower::level)));
        }
    }
    let castle = stage.map().castle();
    board.castle(castle);
    for shot in session.playthrough.shots().iter().filter(|shot| shot.killed) {
        board.put(shot.position, "*", Style::new().yellow().bold());
    }
    // The chosen slot comes last, so that no other hides it.
    let chosen = (session.slot < slots.len()).then_some(session.slot);
    for slot in (0..slots.len()).chain(chosen) {
        let (label, style) = match game.post(slot).map(jelly_vs_tower::Post::tower) {
            Some(tower) => (
                format!("[{}{}]", mark(tower.color()).0, tower.level().number()),
                mark(tower.color()).1,
            ),
            None => (format!("({})", slot + 1), Style::new().green()),
        };
        board.put(slots[slot], &label, if slot == session.slot { style.reversed() } else { style });
    }
    for walker in game.walkers().iter().rev().filter(|walker| !castle.hides(walker.progress())) {
        let (shape, style) = mark(walker.jelly().color());
        let is_hit = session.playthrough.shots().iter().any(|shot| shot.jelly == walker.index());
        board.put(
            walker.position(),
            &shape.to_string(),
            if is_hit { style.reversed() } else { style },
        );
    }
}

impl Board<'_> {
    /// The column and row of a point on the field.
    fn place(&self, at: Point) -> Option<(u16, u16)> {
        let field = self.map.sizes().field;
        let along = |share: f64, cells: u16| {
            (0.0..=1.0).contains(&share).then(|| ((share * f64::from(cells)) as u16).min(cells - 1))
        };
        let column = along(at.x / field.width, self.area.width)?;
        let row = along(at.y / field.height, self.area.height)?;
        Some((self.area.x + column, self.area.y + row))
    }

    fn cell(&mut self, at: Point) -> Option<&mut Cell> {
        let place = self.place(at)?;
        self.buffer.cell_mut(place)
    }

    /// Writes text that is centred on a point, or as nearly as the edges allow.
    fn put(&mut self, at: Point, text: &str, style: Style) {
        let Some((column, row)) = self.place(at) else { return };
        let width = text.chars().count() as u16;
        let left = column
            .saturating_sub(width / 2)
            .min(self.area.right().saturating_sub(width))
            .max(self.area.x);
        self.buffer.set_stringn(
            left,
            row,
            text,
            self.area.width.into(),
            Style::reset().patch(style),
        );
    }

    fn road(&mut self) {
        let road = self.map.road();
        let field = self.map.sizes().field;
        let cell = field.width / f64::from(self.area.width);
        let way = self.map.castle().entrance;
        let steps = (4.0 * way / cell).clamp(1.0, 100_000.0) as u32;
        for step in 0..=steps {
            let at = road.at(way * f64::from(step) / f64::from(steps));
            // Two cells across look as thick as one cell down.
            for x in [at.x - cell / 2.0, at.x, at.x + cell / 2.0] {
                self.put(Point::new(x, at.y), "░", Style::new().yellow().dim());
            }
        }
    }

    fn range(&mut self, centre: Point, range: f64) {
        let steps = 4 * u32::from(self.area.width);
        for step in 0..steps {
            let (down, across) = (TAU * f64::from(step) / f64::from(steps)).sin_cos();
            if let Some(cell) =
                self.cell(Point::new(centre.x + range * across, centre.y + range * down))
            {
                let symbol = if matches!(cell.symbol(), "░" | "▒") { "▒" } else { "·" };
                cell.set_symbol(symbol).set_style(Style::reset().cyan());
            }
        }
    }

    fn castle(&mut self, Castle { centre, size, door, .. }: Castle) {
        // A little inside, since the gate may touch the field's edge.
        let corner = |side: f64| {
            self.place(Point::new(centre.x + side * size.width, centre.y + side * size.height))
        };
        let (Some((left, top)), Some((right, bottom))) = (corner(-0.45), corner(0.45)) else {
            return;
        };
        let door = self
            .place(door)
            .map(|(column, row)| (column.clamp(left, right), row.clamp(top, bottom)));
        for (column, row) in
            (left..=right).flat_map(|column| (top..=bottom).map(move |row| (column, row)))
        {
            let is_door = door == Some((column, row));
            let is_notch = row == top && (column - left) % 2 == 1 && column < right;
            let symbol = if is_door {
                "∩"
            } else if is_notch {
                "▄"
            } else {
                "█"
            };
            self.buffer[(column, row)].set_symbol(symbol).set_style(Style::reset());
        }
    }
}
