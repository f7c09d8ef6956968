//! A second solution, on flat arrays, that can be left unfinished or given one fault.

use std::array;

use bingo_suite::contract::*;
use kata_harness::protocol::Refusal;
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// Cells are numbered in reading order, and lines as in [`LINES`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    NoFreeSpace,
    Transposed,
    MarksToggle,
    OnlyLastCall,
    StopsAtAMiss,
    StopsAtAWin,
    KnowsOneCard,
    CellNeverMarked(usize),
    Range(i32, i32),
    RangeOfAByte,
    RangeOfTheMagnitude,
    RangeOfFirstCall,
    RangeOfLastCall,
    WrongRangeError,
    LineForgotten(usize),
    LineMisnamed(usize),
    LineSkipsCell(usize, usize),
    LineNeedsCell(usize, usize),
    FiveInReadingOrder,
    CountsRepeats,
    WinOnlyOnLastCall,
    CornersWin,
    WrappedDiagonalsWin,
    TwentyMarksWin,
    SwapsLineWithNext(usize),
    RemembersFirstWin,
    CallsRepeat,
    CallsFromZero,
    CallsInOrder,
    OneOrder,
    FewOrders,
    RandomStart,
    RandomStride,
    HalfShuffled,
    ShuffledInColumns,
    NoNumberStaysPut,
    LastNeverMoves,
    FavouriteFirst,
    NextUpIfUsed,
    CallsSwapWithAny(Sweep),
    ColumnsSwapWithAny(Sweep),
    ChosenFiveSwapWithAny,
    ColumnsAreRuns,
    FifteenIsRare,
    NeverFirst(i32),
    ShortInsteadOfError,
    RefusesSeventyFive,
    CentreFilled,
    CardTransposed,
    CardRepeats,
    RangesOverlap,
    ColumnsSorted,
    OneCard,
    FewCards,
    OneShuffleForAll,
    ColumnsCountOn,
    NeverDealt(i32),
    GameKnowsOnlyRows,
    WinsForEachLine,
    OneWinner,
    PlaysOn,
    CountsFromZero,
    MissesLastCall,
    ForgetsUnwonCalls,
    PatternSkipsCell(usize),
    StampForgotten(usize),
    StampOnAnEdge,
    AnyLineWillDo,
    CornersAndNoMore,
    EitherDiagonal,
    LinesMayNotCross,
    ExactlyTwoLines,
    OneTicket,
    ColumnsOfTen,
    NeverOnATicket(i32),
    ColumnsUnsorted,
    FirstColumnFromTheTop,
    RowsUneven,
    ColumnsMayBeEmpty,
    NoColumnOfThree,
    OneStrip,
    SixLooseTickets,
    LowestGoFirst,
}
use Fault::*;

/// The ways to write the shuffle that swaps each place with any place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sweep {
    Up,
    Down,
    DownToOne,
    UpThenDealFromTheEnd,
    FirstFive,
}

fn swap_with_any(numbers: &mut [i32], sweep: Sweep, rng: &mut SmallRng) {
    let size = numbers.len();
    let places: Vec<usize> = match sweep {
        Sweep::Up | Sweep::UpThenDealFromTheEnd => (0..size).collect(),
        Sweep::Down => (0..size).rev().collect(),
        Sweep::DownToOne => (1..size).rev().collect(),
        Sweep::FirstFive => (0..5).collect(),
    };
    for place in places {
        numbers.swap(place, rng.random_range(0..size));
    }
    if sweep == Sweep::UpThenDealFromTheEnd {
        numbers.reverse();
    }
}

pub const LINES: [[usize; 5]; 12] = [
    [0, 1, 2, 3, 4],
    [5, 6, 7, 8, 9],
    [10, 11, 12, 13, 14],
    [15, 16, 17, 18, 19],
    [20, 21, 22, 23, 24],
    [0, 5, 10, 15, 20],
    [1, 6, 11, 16, 21],
    [2, 7, 12, 17, 22],
    [3, 8, 13, 18, 23],
    [4, 9, 14, 19, 24],
    [0, 6, 12, 18, 24],
    [4, 8, 12, 16, 20],
];

pub struct Solution {
    pub fault: Option<Fault>,
    pub steps_built: usize,
    pub salt: u64,
}

impl Default for Solution {
    fn default() -> Self {
        Self { fault: None, steps_built: usize::MAX, salt: 0 }
    }
}

impl Solution {
    pub fn with(fault: Fault) -> Self {
        Self { fault: Some(fault), ..Self::default() }
    }

    pub fn has(&self, fault: Fault) -> bool {
        self.fault == Some(fault)
    }

    fn needs(&self, steps: usize) -> Answer<()> {
        if self.steps_built < steps { Err(Refusal::NotYet) } else { Ok(()) }
    }

    /// The faults `one` and `few` leave the generator with that many seeds.
    fn rng(&self, seed: Option<u64>, one: Fault, few: Fault) -> SmallRng {
        SmallRng::seed_from_u64(match self.fault {
            Some(fault) if fault == one => 0,
            Some(fault) if fault == few => seed.unwrap() % 256,
            _ => seed.unwrap() + (self.salt << 32),
        })
    }

    fn check_range(&self, calls: &[i32]) -> Answer<()> {
        let legal = |(index, &number): (usize, &i32)| match self.fault {
            Some(Range(low, high)) => (low..=high).contains(&number),
            Some(RangeOfAByte) => (1..=75).contains(&(number & 255)),
            Some(RangeOfTheMagnitude) => (1..=75).contains(&number.unsigned_abs()),
            Some(RangeOfFirstCall) if index > 0 => true,
            Some(RangeOfLastCall) if index + 1 < calls.len() => true,
            _ => (1..=75).contains(&number),
        };
        if self.steps_built < 2 || calls.iter().enumerate().all(legal) {
            return Ok(());
        }
        Err(if self.has(WrongRangeError) { Error::NoNumbersLeft } else { Error::NumberOutOfRange }
            .into())
    }

    fn win(&self, marks: &[bool; 25]) -> Option<usize> {
        let known = match self.steps_built {
            3 => 5,
            4 => 10,
            _ => 12,
        };
        let mut order: Vec<usize> =
            (0..known).filter(|&line| !self.has(LineForgotten(line))).collect();
        if self.steps_built < 6 {
            order.reverse();
        }
        if let Some(SwapsLineWithNext(line)) = self.fault {
            order.swap(line, line + 1);
        }
        let full = |&line: &usize| {
            LINES[line].iter().all(|&cell| marks[cell] || self.has(LineSkipsCell(line, cell)))
                && (0..25).all(|cell| marks[cell] || !self.has(LineNeedsCell(line, cell)))
        };
        order.into_iter().find(full).or(match self.fault {
            Some(FiveInReadingOrder) => {
                marks.windows(5).position(|run| run == [true; 5]).map(|cell| cell / 5)
            }
            Some(CornersWin) => [0, 4, 20, 24].iter().all(|&cell| marks[cell]).then_some(10),
            Some(WrappedDiagonalsWin) => (0..5)
                .any(|shift| (0..5).all(|row| marks[5 * row + (row + shift) % 5]))
                .then_some(10),
            Some(TwentyMarksWin) => (marks.iter().filter(|&&mark| mark).count() >= 20).then_some(0),
            _ => None,
        })
    }
}

impl Driver for Solution {
    fn play(&self, request: PlayRequest) -> Answer<PlayAnswer> {
        self.needs(1)?;
        self.check_range(&request.calls)?;
        let numbers = request.card.as_flattened();
        let mut marks: [bool; 25] = array::from_fn(|cell| cell == 12 && !self.has(NoFreeSpace));
        let mut first_win = None;
        let mut win_before = None;
        let mut top_row_calls = 0;
        let skipped =
            if self.has(OnlyLastCall) { request.calls.len().saturating_sub(1) } else { 0 };
        for &number in &request.calls[skipped..] {
            win_before = self.win(&marks);
            first_win = first_win.or(win_before);
            match numbers.iter().position(|&held| held == Some(number)) {
                None if self.has(StopsAtAMiss) => break,
                _ if self.has(StopsAtAWin) && first_win.is_some() => break,
                _ if self.has(KnowsOneCard) && numbers[0] != Some(3) => break,
                Some(cell) if !self.has(CellNeverMarked(cell)) => {
                    marks[cell] = !(marks[cell] && self.has(MarksToggle));
                    top_row_calls += usize::from(cell < 5);
                }
                _ => {}
            }
        }

        let index = |row: usize, column: usize| {
            if self.has(Transposed) { 5 * column + row } else { 5 * row + column }
        };
        let answer = PlayAnswer::default()
            .marked(array::from_fn(|row| array::from_fn(|column| marks[index(row, column)])));
        let win = match self.fault {
            Some(RemembersFirstWin) => first_win.or(self.win(&marks)),
            Some(WinOnlyOnLastCall) if win_before.is_some() => None,
            Some(CountsRepeats) if top_row_calls >= 5 => Some(0),
            _ => self.win(&marks),
        };
        let name = |line: usize| match if self.has(LineMisnamed(line)) { line ^ 1 } else { line } {
            row @ 0..5 => Line::Row(row),
            column @ 5..10 => Line::Column(column - 5),
            10 => Line::DiagonalMain,
            _ => Line::DiagonalAnti,
        };
        Ok(if self.steps_built < 3 { answer } else { answer.win(win.map(name)) })
    }

    fn call(&self, request: CallRequest) -> Answer<CallAnswer> {
        self.needs(7)?;
        if request.count > 75 - usize::from(self.has(RefusesSeventyFive))
            && !self.has(ShortInsteadOfError)
        {
            return Err(Error::NoNumbersLeft.into());
        }
        let rng = &mut self.rng(request.seed, OneOrder, FewOrders);
        let mut calls: Vec<i32> = (1..=75).collect();
        match self.fault {
            Some(CallsInOrder) => {}
            Some(CallsRepeat) => calls.fill_with(|| rng.random_range(1..=75)),
            Some(RandomStart) => calls.rotate_left(rng.random_range(0..75)),
            Some(RandomStride) => {
                let start = rng.random_range(0..75);
                let stride = [1, 2, 4, 7, 8, 11, 13, 14, 16, 17, 19, 22, 23, 26, 28, 29]
                    [rng.random_range(0..16)];
                calls = (0..75).map(|i| (start + i * stride) % 75 + 1).collect();
            }
            Some(HalfShuffled) => (0..37).for_each(|i| calls.swap(i, rng.random_range(i..75))),
            Some(ShuffledInColumns) => calls.chunks_mut(15).for_each(|column| column.shuffle(rng)),
            Some(NoNumberStaysPut) => {
                (1..75).rev().for_each(|i| calls.swap(i, rng.random_range(0..i)))
            }
            Some(FavouriteFirst) => calls[usize::from(rng.random_bool(0.1))..].shuffle(rng),
            Some(NextUpIfUsed) => {
                for index in 0..75 {
                    let mut onward = (1..=75).cycle().skip(rng.random_range(0..75));
                    calls[index] = onward.find(|number| !calls[..index].contains(number)).unwrap();
                }
            }
            Some(CallsSwapWithAny(sweep)) => swap_with_any(&mut calls, sweep, rng),
            Some(LastNeverMoves) => calls[..74].shuffle(rng),
            _ => calls.shuffle(rng),
        }
        if self.has(NeverFirst(calls[0])) {
            calls.swap(0, 1);
        }
        let shift = i32::from(self.has(CallsFromZero));
        Ok(CallAnswer::default()
            .calls(calls.into_iter().take(request.count).map(|number| number - shift).collect()))
    }

    fn card(&self, request: CardRequest) -> Answer<CardAnswer> {
        self.needs(8)?;
        let rng = &mut self.rng(request.seed, OneCard, FewCards);
        let columns = [1, 16, 31, 46, 61].map(|low| {
            let high = low + 14 + i32::from(self.has(RangesOverlap));
            let mut numbers: Vec<i32> =
                (low..=high).filter(|&number| !self.has(NeverDealt(number))).collect();
            match self.fault {
                Some(CardRepeats) => numbers.fill_with(|| rng.random_range(low..=high)),
                Some(ColumnsAreRuns) => {
                    numbers.rotate_left(rng.random_range(0..15));
                    numbers[..5].shuffle(rng);
                }
                Some(FifteenIsRare) if low == 1 && rng.random_bool(0.5) => {
                    numbers[..14].shuffle(rng)
                }
                Some(ColumnsSwapWithAny(sweep)) => swap_with_any(&mut numbers, sweep, rng),
                Some(ChosenFiveSwapWithAny) => {
                    numbers.shuffle(rng);
                    numbers[..5].sort_unstable();
                    swap_with_any(&mut numbers[..5], Sweep::Up, rng);
                }
                Some(ColumnsCountOn) => numbers.rotate_left(rng.random_range(0..15)),
                Some(OneShuffleForAll) => {
                    numbers.shuffle(&mut self.rng(request.seed, OneCard, FewCards))
                }
                _ => numbers.shuffle(rng),
            }
            if self.has(ColumnsSorted) {
                numbers[..5].sort_unstable();
            }
            numbers
        });
        let number = |row: usize, column: usize| {
            if self.has(CardTransposed) { columns[row][column] } else { columns[column][row] }
        };
        let cell = |row, column| {
            ((row, column) != (2, 2) || self.has(CentreFilled)).then(|| number(row, column))
        };
        Ok(CardAnswer::default()
            .card(array::from_fn(|row| array::from_fn(|column| cell(row, column)))))
    }

    fn hall(&self, request: HallRequest) -> Answer<HallAnswer> {
        self.needs(9)?;
        let (called, winners) = self.race(&request.cards, &request.calls);
        Ok(HallAnswer::default().called(called).winners(winners))
    }

    fn pattern(&self, request: PatternRequest) -> Answer<PatternAnswer> {
        self.needs(10)?;
        Ok(PatternAnswer::default().won(self.has_pattern(
            &request.card,
            &request.calls,
            request.pattern,
        )))
    }

    fn ticket(&self, request: TicketRequest) -> Answer<TicketAnswer> {
        self.needs(11)?;
        Ok(TicketAnswer::default().ticket(self.deal_ticket(&mut self.rng(
            request.seed,
            OneTicket,
            OneTicket,
        ))))
    }

    fn strip(&self, request: StripRequest) -> Answer<StripAnswer> {
        self.needs(12)?;
        Ok(StripAnswer::default().tickets(self.deal_strip(&mut self.rng(
            request.seed,
            OneStrip,
            OneStrip,
        ))))
    }
}
