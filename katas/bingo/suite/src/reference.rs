//! Connects the contract to the `bingo` crate.

use std::array;

use bingo::{Caller, Card, Cell, Variant, WinPattern};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::contract::{
    Answer, CallAnswer, CallRequest, CardAnswer, CardRequest, Driver, Error, Line, PlayAnswer,
    PlayRequest,
};
use crate::protocol::Refusal;

pub(crate) struct Reference;

impl Driver for Reference {
    fn play(&self, request: PlayRequest) -> Answer<PlayAnswer> {
        let card = Card::new(&Variant::us75(), &request.card);
        let mut card = card.map_err(|error| Refusal::BadRequest(error.to_string()))?;
        for number in request.calls {
            card.mark(number).map_err(|_| Error::NumberOutOfRange)?;
        }
        Ok(PlayAnswer::default()
            .marked(grid(|cell| card.is_marked(cell)))
            .win(card.win().map(line)))
    }

    fn call(&self, request: CallRequest) -> Answer<CallAnswer> {
        let mut caller = Caller::new(&Variant::us75(), &mut rng(request.seed));
        let calls: Option<Vec<i32>> =
            (0..request.count).map(|_| caller.next().map(i32::from)).collect();
        Ok(CallAnswer::default().calls(calls.ok_or(Error::NoNumbersLeft)?))
    }

    fn card(&self, request: CardRequest) -> Answer<CardAnswer> {
        let card = Card::random(&Variant::us75(), &mut rng(request.seed));
        Ok(CardAnswer::default().card(grid(|cell| card.number(cell).map(i32::from))))
    }
}

fn rng(seed: Option<u64>) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed.unwrap_or_else(rand::random))
}

fn grid<T>(read: impl Fn(Cell) -> T) -> [[T; 5]; 5] {
    array::from_fn(|row| array::from_fn(|column| read(Cell::new(row, column))))
}

fn line(pattern: WinPattern) -> Line {
    match pattern {
        WinPattern::Row(row) => Line::Row(row),
        WinPattern::Column(column) => Line::Column(column),
        WinPattern::DiagonalMain => Line::DiagonalMain,
        WinPattern::DiagonalAnti => Line::DiagonalAnti,
    }
}
