//! Connects the steps to the library. It converts values, and decides no rule.

use bingo as game;
use contract::*;

struct Connection;

impl Driver for Connection {
    // Step 1: mark the calls on a card.
    fn play(&self, request: PlayRequest) -> Answer<PlayAnswer> {
        let mut card = game::Card::new(request.card);
        for number in request.calls {
            let result = card.mark(number);
            // Step 2: pass on a refusal.
            result.map_err(|_| Error::NumberOutOfRange)?;
        }
        let answer = PlayAnswer::default().marked(card.marks());
        // Step 3: name the winning line.
        let answer = answer.win(game::winning_line(&card).map(contract_line));

        Ok(answer)
    }

    // Step 7: call numbers.
    fn call(&self, request: CallRequest) -> Answer<CallAnswer> {
        let mut caller = game::Caller::new(&mut rand::rng());
        let mut calls = Vec::new();
        for _ in 0..request.count {
            calls.push(caller.next().ok_or(Error::NoNumbersLeft)?);
        }
        Ok(CallAnswer::default().calls(calls))
    }

    // Step 8: deal a card.
    fn card(&self, _request: CardRequest) -> Answer<CardAnswer> {
        let card = game::deal_card(&mut rand::rng());
        Ok(CardAnswer::default().card(card.numbers()))
    }

    // Step 9: play a game.
    fn hall(&self, request: HallRequest) -> Answer<HallAnswer> {
        let mut cards: Vec<_> = request.cards.into_iter().map(game::Card::new).collect();
        let result = game::play_game(&mut cards, &request.calls);
        let result = result.map_err(|_| Error::NumberOutOfRange)?;
        Ok(HallAnswer::default().called(result.called).winners(result.winners))
    }

    // Step 10: look for a pattern.
    fn pattern(&self, request: PatternRequest) -> Answer<PatternAnswer> {
        let mut card = game::Card::new(request.card);
        for number in request.calls {
            card.mark(number).map_err(|_| Error::NumberOutOfRange)?;
        }
        let pattern = match request.pattern {
            Pattern::FourCorners => game::Pattern::FourCorners,
            Pattern::X => game::Pattern::X,
            Pattern::PostageStamp => game::Pattern::PostageStamp,
            Pattern::TwoLines => game::Pattern::TwoLines,
            Pattern::Blackout => game::Pattern::Blackout,
        };
        Ok(PatternAnswer::default().won(game::has_pattern(&card, pattern)))
    }

    // Step 11: deal a ticket.
    fn ticket(&self, _request: TicketRequest) -> Answer<TicketAnswer> {
        Ok(TicketAnswer::default().ticket(game::deal_ticket(&mut rand::rng())))
    }

    // Step 12: deal a strip.
    fn strip(&self, _request: StripRequest) -> Answer<StripAnswer> {
        Ok(StripAnswer::default().tickets(game::deal_strip(&mut rand::rng())))
    }
}

// Step 3: convert a line.
fn contract_line(line: game::Line) -> Line {
    match line {
        game::Line::Row(row) => Line::Row(row),
        game::Line::Column(column) => Line::Column(column),
        game::Line::MainDiagonal => Line::DiagonalMain,
        game::Line::AntiDiagonal => Line::DiagonalAnti,
    }
}

fn main() -> std::io::Result<()> {
    serve(&Connection)
}
