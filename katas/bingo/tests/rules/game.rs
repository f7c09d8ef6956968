use bingo::{Caller, Game, Variant, WinPattern, Winner};

use crate::{balls, card, seeded};

fn summary(winners: &[Winner]) -> Vec<(usize, WinPattern)> {
    winners.iter().map(|winner| (winner.index(), winner.line())).collect()
}

#[test]
fn calling_stops_at_the_first_win() {
    let mut game = Game::new([card(5), card(0)]);
    let winners = game.play(balls(&[1, 2, 75, 3, 4, 5, 6, 7]));
    assert_eq!(summary(&winners), [(1, WinPattern::Column(0))]);
    assert_eq!(game.calls(), balls(&[1, 2, 75, 3, 4, 5]));
    assert_eq!(game.cards()[1].win(), Some(WinPattern::Column(0)));
}

#[test]
fn every_winner_of_a_tie_is_reported() {
    let mut game = Game::new([card(0), card(10), card(4)]);
    let winners = game.play(balls(&[1, 2, 3, 4, 20, 35, 50, 65]));
    assert_eq!(winners, []);
    let winners = game.play(balls(&[5, 6]));
    assert_eq!(summary(&winners), [(0, WinPattern::Row(4)), (2, WinPattern::Row(0))]);
    assert_eq!(game.calls().len(), 9);
}

#[test]
fn a_game_that_is_won_takes_no_more_balls() {
    let mut game = Game::new([card(0)]);
    let mut caller = Caller::new(&Variant::us75(), &mut seeded(1));
    let winners = game.play(&mut caller);
    let left = caller.len();
    assert_eq!(left + game.calls().len(), 75);
    assert_eq!(game.play(&mut caller), winners);
    assert_eq!(caller.len(), left);
}

#[test]
fn a_game_without_cards_ends_when_the_balls_do() {
    let mut game = Game::new([]);
    let winners = game.play(Caller::new(&Variant::us75(), &mut seeded(1)));
    assert_eq!((winners.len(), game.calls().len()), (0, 75));
}

#[test]
fn a_ball_is_not_called_twice() {
    let mut game = Game::new([card(0)]);
    game.play(balls(&[7, 8, 7, 9]));
    assert_eq!(game.calls(), balls(&[7, 8, 9]));
}
