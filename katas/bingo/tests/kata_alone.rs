//! The kata must not depend on what is built on it. This test compiles `src/kata` without the rest
//! of the library, so any use of tickets, halls, odds or simulation there fails to compile.

#[expect(dead_code, reason = "the rest of the library uses more of it than this test does")]
#[path = "../src/kata/mod.rs"]
mod kata;

use kata::caller::Caller;
use kata::card::Card;
use kata::cell::Cell;
use kata::game::Game;
use kata::variant::Variant;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

#[test]
fn the_kata_alone_plays_a_us_game() {
    let us75 = Variant::us75();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let card = Card::random(&us75, &mut rng);
    assert!(card.is_marked(Cell::new(2, 2)));
    assert_eq!(card.win(), None);

    let mut game = Game::new([card]);
    let winners = game.play(Caller::new(&us75, &mut rng));

    assert_eq!(winners.len(), 1);
    assert_eq!(game.cards()[0].win(), Some(winners[0].line()));
}
