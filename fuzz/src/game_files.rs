//! What `jelly` and `duel` read.

use dice_duel::{Battle, Greedy, RngDice, Strategy};
use duel_cli::hero_file;
use duel_cli::save::Save;
use jelly_cli::files::fight::Fighters;
use jelly_cli::files::level::Level;
use jelly_cli::files::{self, Source};
use jelly_vs_tower::{Color, Game, Order, Roll, ScriptedSource};
use kata_console::seed::Seed;

const LEVEL: &str = include_str!("../../katas/jelly-vs-tower/cli/tests/samples/level-v1.toml");

fn highest() -> ScriptedSource {
    ScriptedSource::new([Roll::Max]).unwrap()
}

pub fn level(text: &str) {
    let Ok(level) = Level::read(&Source::new("level", text)) else { return };
    let Ok(mut game) = level.stage().map(Game::new) else { return };
    _ = game.obey(Order::Build(0, Color::Blue));
    for _ in 0..20 {
        _ = game.round(&mut highest());
    }
    assert!(game.walkers().iter().all(|walker| walker.progress().is_finite()));
}

pub fn plan(text: &str) {
    let level = Level::read(&Source::new("level", LEVEL)).unwrap();
    let read = |text: &str| {
        files::plan::read(&Source::new("plan", text), level.stage()?).map(|file| file.plan)
    };
    if let Ok(plan) = read(text) {
        let played = plan.start().finish(&mut highest());
        let again =
            read(&files::plan::write(played.obeyed(), plan.early_waves(), None).unwrap()).unwrap();
        assert_eq!(again.start().finish(&mut highest()).game(), played.game());
    }
}

pub fn fight(text: &str) {
    _ = Fighters::read(&Source::new("fight", text));
}

pub fn hero(text: &str) {
    let Ok(entry) = hero_file::read("hero", text) else { return };
    let heroes = [&entry.hero; 2];
    let greedy = Greedy::new(heroes);
    let mut dice = RngDice::new(Seed::new(text).rng(0));
    let mut battle = Battle::between(heroes);
    for _ in 0..8 {
        let Ok(choices) = greedy.choices(&battle) else { return };
        choices[0].command.apply(&mut battle, heroes, &mut dice).unwrap();
    }
}

pub fn battle(text: &str) {
    _ = Save::parse(text);
}
