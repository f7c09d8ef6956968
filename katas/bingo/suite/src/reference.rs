//! Connects the contract to the `bingo` crate.

use std::array;
use std::fmt::Display;

use bingo::{Caller, Card, Cell, Deck, Draw, Game, Pattern, Variant, WinPattern};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::contract::{
    Answer, CallAnswer, CallRequest, CardAnswer, CardRequest, Driver, Error, Grid, HallAnswer,
    HallRequest, Line, PatternAnswer, PatternRequest, PlayAnswer, PlayRequest, StripAnswer,
    StripRequest, TicketAnswer, TicketRequest,
};
use crate::protocol::Refusal;

pub(crate) struct Reference;

impl Driver for Reference {
    fn play(&self, request: PlayRequest) -> Answer<PlayAnswer> {
        let mut card = us_card(&request.card)?;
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
        Ok(CardAnswer::default().card(numbers(&card)))
    }

    fn hall(&self, request: HallRequest) -> Answer<HallAnswer> {
        let mut game = Game::new(request.cards.iter().map(us_card).collect::<Answer<Vec<_>>>()?);
        let draw = Draw::new(&Variant::us75(), request.calls).map_err(bad_request)?;
        let winners =
            game.play(draw.calls().iter().copied()).iter().map(|winner| winner.index()).collect();
        Ok(HallAnswer::default().called(game.calls().len()).winners(winners))
    }

    fn pattern(&self, request: PatternRequest) -> Answer<PatternAnswer> {
        let pattern =
            Pattern::new(&Variant::us75(), request.pattern.name()).map_err(bad_request)?;
        let draw = Draw::new(&Variant::us75(), request.calls).map_err(bad_request)?;
        let standing = pattern.standing(&us_card(&request.card)?, &draw).map_err(bad_request)?;
        Ok(PatternAnswer::default().won(standing.won_at().is_some()))
    }

    fn ticket(&self, request: TicketRequest) -> Answer<TicketAnswer> {
        let ticket = Card::random(&Variant::uk90(), &mut rng(request.seed));
        Ok(TicketAnswer::default().ticket(numbers(&ticket)))
    }

    fn strip(&self, request: StripRequest) -> Answer<StripAnswer> {
        let deck = Deck::deal(&Variant::uk90(), 6, &mut rng(request.seed)).map_err(bad_request)?;
        let tickets: Vec<Card> = deck.cards().collect();
        Ok(StripAnswer::default().tickets(array::from_fn(|index| numbers(&tickets[index]))))
    }
}

fn rng(seed: Option<u64>) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed.unwrap_or_else(rand::random))
}

fn bad_request(error: impl Display) -> Refusal<Error> {
    Refusal::BadRequest(error.to_string())
}

fn us_card(rows: &Grid) -> Answer<Card> {
    Card::new(&Variant::us75(), rows).map_err(bad_request)
}

fn numbers<const ROWS: usize, const COLUMNS: usize>(card: &Card) -> [[Option<i32>; COLUMNS]; ROWS] {
    grid(|cell| card.number(cell).map(i32::from))
}

fn grid<T, const ROWS: usize, const COLUMNS: usize>(
    read: impl Fn(Cell) -> T,
) -> [[T; COLUMNS]; ROWS] {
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
