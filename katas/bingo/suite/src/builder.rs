//! Sets up a card and its calls, and states the expected result.

use std::array;

use kata_harness::{Check, require};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use crate::contract::{Error, Grid, Line, Marks, Pattern, PatternRequest, PlayRequest, Request};
use crate::drawing;
use crate::lines::{self, Cell, FREE_SPACE};

/// A legal card, and the numbers called on it so far.
#[derive(Clone)]
pub(crate) struct CardBuilder {
    grid: Grid,
    calls: Vec<i32>,
}

impl CardBuilder {
    /// The card in the brief. It holds both ends of every column's range.
    pub(crate) fn new() -> Self {
        Self::with_columns([
            [3, 15, 7, 1, 11],
            [22, 16, 29, 30, 19],
            [41, 31, 33, 45, 38],
            [50, 60, 46, 55, 52],
            [68, 75, 61, 72, 64],
        ])
    }

    /// Another card, the same for the same seed.
    pub(crate) fn dealt(seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        Self::with_columns(array::from_fn(|column| {
            let mut numbers: Vec<i32> = lines::column_range(column).collect();
            numbers.shuffle(&mut rng);
            array::from_fn(|row| numbers[row])
        }))
    }

    /// The free space covers the middle number.
    fn with_columns(columns: [[i32; 5]; 5]) -> Self {
        let number = |row: usize, column: usize| {
            ((row, column) != FREE_SPACE).then_some(columns[column][row])
        };
        Self {
            grid: array::from_fn(|row| array::from_fn(|column| number(row, column))),
            calls: Vec::new(),
        }
    }

    pub(crate) fn call(mut self, numbers: impl IntoIterator<Item = i32>) -> Self {
        self.calls.extend(numbers);
        self
    }

    /// Calls those of the numbers that have not been called.
    pub(crate) fn call_new(mut self, numbers: impl IntoIterator<Item = i32>) -> Self {
        for number in numbers {
            if !self.calls.contains(&number) {
                self.calls.push(number);
            }
        }
        self
    }

    /// Calls the numbers in these cells, but none twice.
    pub(crate) fn call_cells(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        let grid = self.grid;
        self.call_new(cells.into_iter().filter_map(|(row, column)| grid[row][column]))
    }

    pub(crate) fn call_line(self, line: Line) -> Self {
        self.call_cells(lines::cells_of(line))
    }

    pub(crate) fn call_picture(self, picture: &str) -> Self {
        self.call_cells(lines::pictured(picture))
    }

    /// Calls every number that the card does not have.
    pub(crate) fn call_all_misses(self) -> Self {
        let grid = self.grid;
        self.call((1..=75).filter(|&number| !grid.as_flattened().contains(&Some(number))))
    }

    /// Calls `count` numbers at random. The same seed gives the same calls.
    pub(crate) fn call_at_random(self, count: usize, seed: u64) -> Self {
        let mut numbers: Vec<i32> = (1..=75).collect();
        numbers.shuffle(&mut ChaCha8Rng::seed_from_u64(!seed));
        self.call(numbers.into_iter().take(count))
    }

    /// Gives the calls so far in the opposite order.
    pub(crate) fn backwards(mut self) -> Self {
        self.calls.reverse();
        self
    }

    /// Calls every number so far again.
    pub(crate) fn twice_over(mut self) -> Self {
        self.calls.extend_from_within(..);
        self
    }

    pub(crate) fn grid(&self) -> Grid {
        self.grid
    }

    pub(crate) fn calls(self) -> Vec<i32> {
        self.calls
    }

    fn marks(&self) -> Marks {
        self.grid
            .map(|row| row.map(|number| number.is_none_or(|number| self.calls.contains(&number))))
    }

    /// The full lines, in the order in which a win is reported.
    pub(crate) fn full_lines(&self) -> Vec<Line> {
        let marks = self.marks();
        lines::all()
            .into_iter()
            .filter(|&line| lines::cells_of(line).all(|(row, column)| marks[row][column]))
            .collect()
    }

    /// Expects marks on the free space and the called numbers, and nowhere else.
    pub(crate) fn has_only_those_marked(self) -> Check {
        let grid = self.grid;
        let expected = self.marks();
        let given = self.given(&Marks::default());
        Check::new(given, drawing::card(&grid, &expected), &self.request(), move |answer| {
            let actual: Marks = answer.field("marked")?;
            require(actual == expected, || drawing::card(&grid, &actual))
        })
    }

    pub(crate) fn wins_with(self, line: Line) -> Check {
        self.has_win(Some(line))
    }

    pub(crate) fn does_not_win(self) -> Check {
        self.has_win(None)
    }

    pub(crate) fn has_win(self, line: Option<Line>) -> Check {
        let describe = |win: &Option<String>| match win {
            Some(line) => format!("a win: \"{line:.80}\""),
            None => "no win".to_owned(),
        };
        let expected = line.map(String::from);
        Check::new(self.given(&self.marks()), describe(&expected), &self.request(), move |answer| {
            let actual: Option<String> = answer.field("win")?;
            require(actual == expected, || describe(&actual))
        })
    }

    pub(crate) fn has_pattern(self, pattern: Pattern, expected: bool) -> Check {
        let describe = |won: bool| if won { "a win" } else { "no win" }.to_owned();
        let given = format!("{}\npattern: {}", self.given(&self.marks()), pattern.name());
        let request =
            Request::Pattern(PatternRequest { card: self.grid, calls: self.calls, pattern });
        Check::new(given, describe(expected), &request, move |answer| {
            let actual: bool = answer.field("won")?;
            require(actual == expected, || describe(actual))
        })
    }

    pub(crate) fn refused_as_out_of_range(self) -> Check {
        Check::refusal(self.given(&Marks::default()), &self.request(), &Error::NumberOutOfRange)
    }

    fn given(&self, marks: &Marks) -> String {
        format!("{}\ncalls: {}", drawing::card(&self.grid, marks), drawing::numbers(&self.calls))
    }

    fn request(self) -> Request {
        Request::Play(PlayRequest { card: self.grid, calls: self.calls })
    }
}
