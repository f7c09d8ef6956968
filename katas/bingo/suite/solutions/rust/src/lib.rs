//! The rules of bingo, in the order of the kata's steps.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::{array, error, fmt};

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};

// Steps 1 and 2: a card, and the numbers that mark it.

const NUMBERS: RangeInclusive<i32> = 1..=75;
const SIZE: usize = 5;

/// Rows from the top. The free space has no number.
pub type Grid = [[Option<i32>; SIZE]; SIZE];

/// A number that cannot be called.
#[derive(Debug, PartialEq)]
pub struct OutOfRange(pub i32);

impl fmt::Display for OutOfRange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "called number must be between 1 and 75, not {}", self.0)
    }
}

impl error::Error for OutOfRange {}

pub struct Card {
    numbers: Grid,
    called: HashSet<i32>,
}

impl Card {
    pub fn new(numbers: Grid) -> Self {
        Self { numbers, called: HashSet::new() }
    }

    pub fn numbers(&self) -> Grid {
        self.numbers
    }

    pub fn mark(&mut self, number: i32) -> Result<(), OutOfRange> {
        if !NUMBERS.contains(&number) {
            return Err(OutOfRange(number));
        }
        self.called.insert(number);
        Ok(())
    }

    /// The free space is always marked.
    pub fn is_marked(&self, row: usize, column: usize) -> bool {
        self.numbers[row][column].is_none_or(|number| self.called.contains(&number))
    }

    pub fn marks(&self) -> [[bool; SIZE]; SIZE] {
        array::from_fn(|row| array::from_fn(|column| self.is_marked(row, column)))
    }
}

// Steps 3 to 6: a full row, column or diagonal wins.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    Row(usize),
    Column(usize),
    MainDiagonal,
    AntiDiagonal,
}

impl Line {
    /// The twelve lines, in the order in which a win is reported.
    fn all() -> impl Iterator<Item = Self> {
        let rows = (0..SIZE).map(Self::Row);
        let columns = (0..SIZE).map(Self::Column);
        rows.chain(columns).chain([Self::MainDiagonal, Self::AntiDiagonal])
    }

    fn is_full(self, card: &Card) -> bool {
        (0..SIZE).all(|i| match self {
            Self::Row(row) => card.is_marked(row, i),
            Self::Column(column) => card.is_marked(i, column),
            Self::MainDiagonal => card.is_marked(i, i),
            Self::AntiDiagonal => card.is_marked(i, SIZE - 1 - i),
        })
    }
}

pub fn winning_line(card: &Card) -> Option<Line> {
    Line::all().find(|line| line.is_full(card))
}

// Step 7: the caller. The random generator is passed in, so that a test can seed it.

/// Gives each number once, in random order.
pub struct Caller {
    uncalled: Vec<i32>,
}

impl Caller {
    pub fn new(rng: &mut impl Rng) -> Self {
        Self { uncalled: shuffled(NUMBERS, rng) }
    }
}

impl Iterator for Caller {
    type Item = i32;

    fn next(&mut self) -> Option<i32> {
        self.uncalled.pop()
    }
}

fn shuffled(numbers: RangeInclusive<i32>, rng: &mut impl Rng) -> Vec<i32> {
    let mut numbers: Vec<i32> = numbers.collect();
    numbers.shuffle(rng);
    numbers
}

// Step 8: new cards.

/// The numbers under B, I, N, G and O.
const COLUMN_RANGES: [RangeInclusive<i32>; SIZE] = [1..=15, 16..=30, 31..=45, 46..=60, 61..=75];
const CENTRE: usize = 2;

pub fn deal_card(rng: &mut impl Rng) -> Card {
    let columns = COLUMN_RANGES.map(|range| shuffled(range, rng));
    let mut numbers: Grid =
        array::from_fn(|row| array::from_fn(|column| Some(columns[column][row])));
    numbers[CENTRE][CENTRE] = None;
    Card::new(numbers)
}

// Step 9: a whole game. The kata's core ends above; this and the rest are bonus steps.

#[derive(Debug, PartialEq)]
pub struct GameResult {
    /// How many calls the game took.
    pub called: usize,
    /// The winning cards' places in the list.
    pub winners: Vec<usize>,
}

/// Stops at the first call that gives any card a line.
pub fn play_game(cards: &mut [Card], calls: &[i32]) -> Result<GameResult, OutOfRange> {
    for (called, &number) in (1..).zip(calls) {
        let mut winners = Vec::new();
        for (place, card) in cards.iter_mut().enumerate() {
            card.mark(number)?;
            if winning_line(card).is_some() {
                winners.push(place);
            }
        }
        if !winners.is_empty() {
            return Ok(GameResult { called, winners });
        }
    }
    Ok(GameResult { called: calls.len(), winners: Vec::new() })
}

// Step 10: other patterns.

#[derive(Clone, Copy, Debug)]
pub enum Pattern {
    FourCorners,
    X,
    /// A block of 2 by 2 in any corner.
    PostageStamp,
    TwoLines,
    Blackout,
}

pub fn has_pattern(card: &Card, pattern: Pattern) -> bool {
    let all_marked = |rows: [usize; 2], columns: [usize; 2]| {
        rows.iter().all(|&row| columns.iter().all(|&column| card.is_marked(row, column)))
    };
    match pattern {
        Pattern::FourCorners => all_marked([0, 4], [0, 4]),
        Pattern::X => Line::MainDiagonal.is_full(card) && Line::AntiDiagonal.is_full(card),
        Pattern::PostageStamp => {
            let ends = [[0, 1], [3, 4]];
            ends.iter().any(|&rows| ends.iter().any(|&columns| all_marked(rows, columns)))
        }
        Pattern::TwoLines => Line::all().filter(|line| line.is_full(card)).count() >= 2,
        Pattern::Blackout => Line::all().all(|line| line.is_full(card)),
    }
}

// Step 11: a UK ticket.

const TICKET_ROWS: usize = 3;
const NUMBERS_IN_A_ROW: usize = 5;
const NUMBERS_ON_A_TICKET: usize = TICKET_ROWS * NUMBERS_IN_A_ROW;
const TICKET_RANGES: [RangeInclusive<i32>; 9] =
    [1..=9, 10..=19, 20..=29, 30..=39, 40..=49, 50..=59, 60..=69, 70..=79, 80..=90];

/// Rows from the top. A blank has no number.
pub type Ticket = [[Option<i32>; 9]; TICKET_ROWS];

/// A ticket's numbers by column, before they are put in rows.
type Columns = [Vec<i32>; 9];

pub fn deal_ticket(rng: &mut impl Rng) -> Ticket {
    let mut unused = TICKET_RANGES.map(|range| shuffled(range, rng));
    let mut columns = take_one_of_each(&mut unused);
    while let Some(column) = (0..9).filter(|&column| has_room(&columns, column)).choose(rng) {
        columns[column].extend(unused[column].pop());
    }
    lay_out(columns, rng)
}

/// Every ticket starts this way, so that none of its columns is empty.
fn take_one_of_each(unused: &mut Columns) -> Columns {
    unused.each_mut().map(|numbers| numbers.split_off(numbers.len() - 1))
}

fn has_room(columns: &Columns, column: usize) -> bool {
    let count: usize = columns.iter().map(Vec::len).sum();
    count < NUMBERS_ON_A_TICKET && columns[column].len() < TICKET_ROWS
}

/// Puts each column's numbers in random rows, rising. Tries again until every row has five.
fn lay_out(mut columns: Columns, rng: &mut impl Rng) -> Ticket {
    loop {
        let mut ticket = Ticket::default();
        for (column, numbers) in columns.iter_mut().enumerate() {
            let mut rows = (0..TICKET_ROWS).sample(rng, numbers.len());
            rows.sort();
            numbers.sort();
            for (&row, &number) in rows.iter().zip(&*numbers) {
                ticket[row][column] = Some(number);
            }
        }
        if ticket.iter().all(|row| row.iter().flatten().count() == NUMBERS_IN_A_ROW) {
            return ticket;
        }
    }
}

// Step 12: a strip of six tickets, which hold each number once.

pub fn deal_strip(rng: &mut impl Rng) -> [Ticket; 6] {
    loop {
        if let Some(tickets) = share_out_numbers(rng) {
            return tickets.map(|columns| lay_out(columns, rng));
        }
    }
}

/// Gives each number to a random ticket with room for it. Fails if a number fits on none.
fn share_out_numbers(rng: &mut impl Rng) -> Option<[Columns; 6]> {
    let mut unused = TICKET_RANGES.map(|range| shuffled(range, rng));
    let mut tickets = array::from_fn(|_| take_one_of_each(&mut unused));
    for (column, numbers) in unused.into_iter().enumerate() {
        for number in numbers {
            let with_room = tickets.iter_mut().filter(|ticket| has_room(ticket, column));
            with_room.choose(rng)?[column].push(number);
        }
    }
    Some(tickets)
}
