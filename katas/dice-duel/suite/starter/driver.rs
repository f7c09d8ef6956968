//! Connects the steps to your library. Keep it thin: the rules belong in `src/lib.rs`.
//!
//! The requests and answers are described in `contract/contract.rs`.
#![allow(unused)]

use contract::*;
use dice_duel as game;

struct Connection;

impl Driver for Connection {
    fn turns(&self, request: TurnsRequest) -> Answer<BattleAnswer> {
        Err(Refusal::NotYet)
    }

    fn duel(&self, request: DuelRequest) -> Answer<BattleAnswer> {
        Err(Refusal::NotYet)
    }

    fn stored(&self, request: StoredRequest) -> Answer<BattleAnswer> {
        Err(Refusal::NotYet)
    }
}

fn main() -> std::io::Result<()> {
    serve(&Connection)
}
