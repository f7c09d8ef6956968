//! Connects the steps to your library. Keep it thin: the rules belong in `src/lib.rs`.
//!
//! The requests and answers are described in `contract/contract.rs`.
#![allow(unused)]

use bingo as game;
use contract::*;

struct Connection;

impl Driver for Connection {
    fn play(&self, request: PlayRequest) -> Answer<PlayAnswer> {
        Err(Refusal::NotYet)
    }

    fn call(&self, request: CallRequest) -> Answer<CallAnswer> {
        Err(Refusal::NotYet)
    }

    fn card(&self, request: CardRequest) -> Answer<CardAnswer> {
        Err(Refusal::NotYet)
    }

    // The bonus steps.

    fn hall(&self, request: HallRequest) -> Answer<HallAnswer> {
        Err(Refusal::NotYet)
    }

    fn pattern(&self, request: PatternRequest) -> Answer<PatternAnswer> {
        Err(Refusal::NotYet)
    }

    fn ticket(&self, request: TicketRequest) -> Answer<TicketAnswer> {
        Err(Refusal::NotYet)
    }

    fn strip(&self, request: StripRequest) -> Answer<StripAnswer> {
        Err(Refusal::NotYet)
    }
}

fn main() -> std::io::Result<()> {
    serve(&Connection)
}
