//! The dice duel's speed targets.

use dice_duel::{Odds, Solution};
use duel_cli::catalogue::Catalogue;

use crate::job::{Contest, Job, Target};
use crate::memoised_holds::Memoised;

/// Every contest, each set up only when it is reached.
pub fn contests() -> impl Iterator<Item = Contest> {
    let all: [fn() -> Contest; 2] = [best_holds, pairing];
    all.into_iter().map(|make| make())
}

/// Each side starts from nothing, and ends with every hold's chance of a straight of five.
fn best_holds() -> Contest {
    let ours = || Odds::new(|hand| hand.longest_straight() == 5).before_the_roll();
    let plain = || Memoised::new(|hand| hand.is_sorted_by(|a, b| a + 1 == *b)).hold(&[], 2);
    let (hits, ways) = ours().fraction();
    assert_eq!(6_u64.pow(15) / ways * hits, plain());
    Contest {
        name: "best holds from cold".to_owned(),
        item: "table",
        ours: Job::new("odds", 1, ours),
        targets: vec![
            Target::Rate(1000.0),
            Target::Beside(Job::new("memoised recursion", 1, plain)),
        ],
    }
}

/// The built-in pairing with the most effects and defence dice.
fn pairing() -> Contest {
    let mut catalogue = Catalogue::load(&[]).expect("the built-in heroes are sound");
    let heroes = ["willow", "thistle"].map(|id| catalogue.hero(id).expect("it is built in"));
    Contest {
        name: "solving a duel".to_owned(),
        item: "pairing",
        ours: Job::new("solution", 1, move || Solution::new(heroes.each_ref())),
        targets: vec![Target::Rate(0.2)],
    }
}
