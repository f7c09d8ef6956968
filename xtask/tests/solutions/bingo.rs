// A line that ends in a tag is there only at those steps: @3 from the third on, @1-1 at the first.
use rand::seq::SliceRandom; // @7

pub struct Card {
    numbers: [[Option<i32>; 5]; 5],
    called: Vec<i32>,
}

#[derive(Debug, PartialEq)] // @2
pub struct OutOfRange; // @2

#[derive(Debug, PartialEq)] // @3
pub enum Win { // @3
    Row(usize), // @3
    Column(usize), // @4
    Main, // @5
    Anti, // @5
} // @3

impl Card {
    pub fn new(numbers: [[Option<i32>; 5]; 5]) -> Self {
        Self { numbers, called: Vec::new() }
    }

    pub fn mark(&mut self, number: i32) { // @1-1
    pub fn mark(&mut self, number: i32) -> Result<(), OutOfRange> { // @2
        if !(1..=75).contains(&number) { // @2
            return Err(OutOfRange); // @2
        } // @2
        self.called.push(number);
        Ok(()) // @2
    }

    pub fn marks(&self) -> [[bool; 5]; 5] {
        self.numbers.map(|row| row.map(|cell| cell.is_none_or(|n| self.called.contains(&n))))
    }

    pub fn win(&self) -> Option<Win> { // @3
        let marks = self.marks(); // @3
        (0..5).find(|&row| marks[row] == [true; 5]).map(Win::Row) // @3
            .or((0..5).find(|&column| marks.iter().all(|row| row[column])).map(Win::Column)) // @4
            .or((0..5).all(|i| marks[i][i]).then_some(Win::Main)) // @5
            .or((0..5).all(|i| marks[i][4 - i]).then_some(Win::Anti)) // @5
    } // @3

    pub fn random(rng: &mut impl rand::Rng) -> Self { // @8
        let columns = [1, 16, 31, 46, 61].map(|low| shuffled(low, low + 14, rng)); // @8
        let mut numbers: [[_; 5]; 5] = std::array::from_fn(|row| columns.each_ref().map(|c| Some(c[row]))); // @8
        numbers[2][2] = None; // @8
        Self::new(numbers) // @8
    } // @8

    pub fn numbers(&self) -> [[Option<i32>; 5]; 5] { // @8
        self.numbers // @8
    } // @8

    pub fn has(&self, pattern: &str) -> bool { // @10
        let (marks, all) = (self.marks(), [0, 1, 2, 3, 4]); // @10
        let block = |rows: &[usize], columns: &[usize]| rows.iter().all(|&r| columns.iter().all(|&c| marks[r][c])); // @10
        let diagonals = [(0..5).all(|i| marks[i][i]), (0..5).all(|i| marks[i][4 - i])]; // @10
        let lines = (0..5).flat_map(|i| [block(&[i], &all), block(&all, &[i])]).chain(diagonals); // @10
        let ends = [[0, 1], [3, 4]]; // @10
        match pattern { // @10
            "four-corners" => block(&[0, 4], &[0, 4]), // @10
            "x" => diagonals == [true; 2], // @10
            "postage-stamp" => ends.iter().any(|rows| ends.iter().any(|columns| block(rows, columns))), // @10
            "two-lines" => lines.filter(|&full| full).count() >= 2, // @10
            _ => block(&all, &all), // @10
        } // @10
    } // @10
}

pub struct Caller(Vec<i32>); // @7

impl Caller { // @7
    pub fn new(rng: &mut impl rand::Rng) -> Self { // @7
        Self(shuffled(1, 75, rng)) // @7
    } // @7
} // @7

impl Iterator for Caller { // @7
    type Item = i32; // @7

    fn next(&mut self) -> Option<i32> { // @7
        self.0.pop() // @7
    } // @7
} // @7

fn shuffled(low: i32, high: i32, rng: &mut impl rand::Rng) -> Vec<i32> { // @7
    let mut numbers: Vec<i32> = (low..=high).collect(); // @7
    numbers.shuffle(rng); // @7
    numbers // @7
} // @7

pub fn play_game(mut cards: Vec<Card>, calls: &[i32]) -> (usize, Vec<usize>) { // @9
    for (called, &number) in (1..).zip(calls) { // @9
        cards.iter_mut().for_each(|card| card.mark(number).unwrap()); // @9
        let winners: Vec<usize> = (0..cards.len()).filter(|&i| cards[i].win().is_some()).collect(); // @9
        if !winners.is_empty() { // @9
            return (called, winners); // @9
        } // @9
    } // @9
    (calls.len(), Vec::new()) // @9
} // @9

pub type Ticket = [[Option<i32>; 9]; 3]; // @11

fn pools(rng: &mut impl rand::Rng) -> [Vec<i32>; 9] { // @11
    [0, 10, 20, 30, 40, 50, 60, 70, 80].map(|low| shuffled(low.max(1), low + 9 + low / 80, rng)) // @11
} // @11

fn lay_out(columns: &[Vec<i32>; 9], rng: &mut impl rand::Rng) -> Ticket { // @11
    let mut ticket = [[None; 9]; 3]; // @11
    for (column, numbers) in columns.iter().enumerate() { // @11
        let (mut rows, mut numbers) = (shuffled(0, 2, rng)[..numbers.len()].to_vec(), numbers.clone()); // @11
        rows.sort(); // @11
        numbers.sort(); // @11
        rows.into_iter().zip(numbers).for_each(|(row, number)| ticket[row as usize][column] = Some(number)); // @11
    } // @11
    if ticket.iter().all(|row| row.iter().flatten().count() == 5) { ticket } else { lay_out(columns, rng) } // @11
} // @11

pub fn new_ticket(rng: &mut impl rand::Rng) -> Ticket { // @11
    let (pools, extras) = (pools(rng), shuffled(0, 17, rng)); // @11
    let size = |column: usize| 1 + extras[..6].iter().filter(|&&extra| extra as usize / 2 == column).count(); // @11
    lay_out(&std::array::from_fn(|column| pools[column][..size(column)].to_vec()), rng) // @11
} // @11

pub fn new_strip(rng: &mut impl rand::Rng) -> [Ticket; 6] { // @12
    let pools = pools(rng); // @12
    let mut hands = [0, 1, 2, 3, 4, 5].map(|hand| pools.each_ref().map(|pool| vec![pool[hand]])); // @12
    for (column, pool) in pools.iter().enumerate() { // @12
        for &number in &pool[6..] { // @12
            hands.shuffle(rng); // @12
            match hands.iter_mut().find(|hand| hand[column].len() < 3 && hand.concat().len() < 15) { // @12
                Some(hand) => hand[column].push(number), // @12
                None => return new_strip(rng), // @12
            } // @12
        } // @12
    } // @12
    hands.shuffle(rng); // @12
    hands.map(|hand| lay_out(&hand, rng)) // @12
} // @12
