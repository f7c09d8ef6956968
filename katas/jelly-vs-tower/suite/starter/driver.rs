//! Connects the steps to your library. Keep it thin: the rules belong in `src/lib.rs`.
//!
//! The requests and answers are described in `contract/contract.rs`.
#![allow(unused)]

use contract::*;
use jelly_vs_tower as game;

struct Connection;

impl Driver for Connection {
    fn fight(&self, request: FightRequest) -> Answer<FightAnswer> {
        Err(Refusal::NotYet)
    }

    // The bonus steps.

    fn target(&self, request: TargetRequest) -> Answer<TargetAnswer> {
        Err(Refusal::NotYet)
    }

    fn defend(&self, request: DefendRequest) -> Answer<DefendAnswer> {
        Err(Refusal::NotYet)
    }

    fn gate(&self, request: GateRequest) -> Answer<GateAnswer> {
        Err(Refusal::NotYet)
    }
}

fn main() -> std::io::Result<()> {
    serve(&Connection)
}
