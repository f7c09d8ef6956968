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
