//! The first `line` on cards like those of `us75`: the commonest game.
//!
//! Knowing the shapes, this looks up each cell once for its row and diagonals. And in a large hall
//! some row is nearly always full before five balls of any one column are out, so the columns
//! seldom need a look at all.

#![expect(clippy::inline_always, reason = "only inlined code gets its caller's instruction set")]

use super::kernel::{Bytes, Job, VECTORS};
use super::lanes::{LANES, Lanes};
use crate::Pattern;
use crate::cell::Mask;

const FREE: (usize, usize) = (2, 2);

/// Each column's lowest ball, if the pattern is all the lines of a 5×5 card whose centre alone is free.
pub(super) fn lowest_balls(pattern: &Pattern) -> Option<[u8; 5]> {
    let variant = pattern.variant();
    let shapes = pattern.shapes();
    let fits = (variant.rows(), variant.columns(), shapes.len()) == (5, 5, 12)
        && variant.free() == Mask::from_iter([5 * FREE.0 + FREE.1])
        && shapes.iter().all(|shape| shape.line().is_some());
    fits.then(|| std::array::from_fn(|column| *variant.column_ranges()[column].start()))
}

/// Scores the cards that win first. The others may get too late a call.
#[inline(always)]
pub(super) fn score<L: Lanes>(job: &Job, lowest_balls: [u8; 5], each: &mut [[u8; LANES]]) {
    let tables = lowest_balls.map(|ball| *job.sixteen_from(ball));
    let blocks = job.bytes.as_chunks::<25>().0;
    let mut first = L::splat(u8::MAX);
    for (index, (block, each)) in blocks.iter().zip(each.chunks_mut(VECTORS)).enumerate() {
        let vectors = (0..VECTORS).zip(each);
        match blocks.get(index + 1).filter(|_| job.program.is_large) {
            Some(next) => {
                for (vector, each) in vectors {
                    next.iter().skip(4 * vector).take(4).for_each(|later| L::prefetch(&later.0));
                    first = first.min(across(block, vector, &tables, each));
                }
            }
            None => {
                for (vector, each) in vectors {
                    first = first.min(across(block, vector, &tables, each));
                }
            }
        }
    }

    let limit = L::splat(first.lowest().max(job.floor));
    for (column, table) in tables.iter().enumerate() {
        let called =
            L::load(&[*table, [u8::MAX; 16]].as_flattened().as_chunks().0[0]).at_most(limit);
        if called.count_ones() < 5 - u32::from(column == FREE.1) {
            continue;
        }
        for (block, each) in blocks.iter().zip(each.chunks_mut(VECTORS)) {
            for (vector, each) in (0..VECTORS).zip(each) {
                let mut down = L::splat(0);
                for row in 0..5 {
                    down = down.max(offsets::<L>(block, (row, column), vector).look_up(table));
                }
                *each = down.min(L::load(each)).bytes();
            }
        }
    }
}

/// Writes and returns the first call on which each card has a row or a diagonal.
#[inline(always)]
fn across<L: Lanes>(
    block: &[Bytes; 25],
    vector: usize,
    tables: &[[u8; 16]; 5],
    each: &mut [u8; LANES],
) -> L {
    let mut diagonals = [L::splat(0); 2];
    let rows = [
        row::<L, 0>(block, vector, tables, &mut diagonals),
        row::<L, 1>(block, vector, tables, &mut diagonals),
        row::<L, 2>(block, vector, tables, &mut diagonals),
        row::<L, 3>(block, vector, tables, &mut diagonals),
        row::<L, 4>(block, vector, tables, &mut diagonals),
    ];
    let mut first = diagonals[0].min(diagonals[1]);
    for row in rows {
        first = first.min(row);
    }
    *each = first.bytes();
    first
}

/// The call that fills a row. Its two cells on the diagonals are added to those.
#[inline(always)]
fn row<L: Lanes, const ROW: usize>(
    block: &[Bytes; 25],
    vector: usize,
    tables: &[[u8; 16]; 5],
    [main, anti]: &mut [L; 2],
) -> L {
    let mut calls = [L::splat(0); 5];
    for (column, call) in calls.iter_mut().enumerate() {
        if (ROW, column) != FREE {
            *call = offsets::<L>(block, (ROW, column), vector).look_up(&tables[column]);
        }
    }
    (*main, *anti) = (main.max(calls[ROW]), anti.max(calls[4 - ROW]));
    calls[0].max(calls[1]).max(calls[2].max(calls[3])).max(calls[4])
}

#[inline(always)]
fn offsets<L: Lanes>(block: &[Bytes; 25], (row, column): (usize, usize), vector: usize) -> L {
    L::load(&block[5 * row + column].0.as_chunks().0[vector])
}
