//! Jelly vs Tower's speed targets.

use std::hint::black_box;
use std::rc::Rc;

use jelly_cli::files::{BUILT_IN, Source, level, plan};
use jelly_vs_tower::{
    Arena, Color, Game, Group, Health, Jelly, Level, Order, Plan, Point, RngSource, Stage,
    StageSetup, Tower, Wave, roll_damage, roll_in_bulk,
};
use kata_console::seed::Seed;
use kata_console::threads::Threads;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::job::{Contest, Job, Target, timed};
use crate::plain_roll;

const ROLLS: u32 = 1 << 16;
const TOWERS: u32 = 10;

/// A tower's colour and level, and a jelly's colour.
type Matchup = (Color, Level, Color);

/// Every contest, each set up only when it is reached.
pub fn contests() -> impl Iterator<Item = Contest> {
    let all: [fn() -> Contest; 7] =
        [one_matchup, random_matchups, real_matchups, whole_fight, arena, road, balance];
    all.into_iter().map(|make| make())
}

fn rng() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(1)
}

fn health(points: i32) -> Health {
    Health::new(points).expect("it is above 0")
}

fn one_matchup() -> Contest {
    rolls("one matchup", std::iter::repeat((Color::Blue, Level::Two, Color::Blue)))
}

fn random_matchups() -> Contest {
    let mut rng = rng();
    let any = || {
        Some((
            *Color::ALL.choose(&mut rng)?,
            *Level::ALL.choose(&mut rng)?,
            *Color::ALL.choose(&mut rng)?,
        ))
    };
    rolls("matchups at random", std::iter::from_fn(any))
}

/// Those of the built-in levels' plans, in the order in which they come.
fn real_matchups() -> Contest {
    let mut matchups = Vec::new();
    let mut source = RngSource::new(rng());
    let plans: Vec<Plan> = (0..BUILT_IN.len()).map(built_in).collect();
    for plan in plans.iter().cycle().take(60) {
        let mut played = plan.start();
        let groups = played.game().stage().waves().iter().flat_map(|wave| wave.groups.clone());
        let colors: Vec<Color> =
            groups.flat_map(|group| (0..group.count).map(move |_| group.color)).collect();
        while let Ok(round) = played.round(&mut source) {
            matchups.extend(round.shots.iter().filter_map(|shot| {
                let tower = played.game().post(shot.slot)?.tower();
                Some((tower.color(), tower.level(), colors[shot.jelly]))
            }));
        }
    }
    rolls("matchups of real games", matchups.into_iter().cycle())
}

fn rolls(name: &str, matchups: impl Iterator<Item = Matchup>) -> Contest {
    let matchups: Rc<[Matchup]> = matchups.take(ROLLS as usize).collect();
    let [same, in_bulk] = [(); 2].map(|()| Rc::clone(&matchups));
    let mut bulk_rng = rng();
    let mut bulk = move || -> u32 {
        roll_in_bulk(black_box(&in_bulk), &mut bulk_rng).iter().map(|damage| damage.points()).sum()
    };
    let mut source = RngSource::new(rng());
    let mut rng = rng();
    let mut ours = move || -> u32 {
        let roll = |&(tower, level, jelly): &Matchup| {
            roll_damage(tower, level, jelly, &mut source).points()
        };
        black_box(&same).iter().map(roll).sum()
    };
    let mut plain = move || -> u32 {
        let roll =
            |&(tower, level, jelly): &Matchup| plain_roll::roll(tower, level, jelly, &mut rng);
        black_box(&matchups).iter().map(roll).sum()
    };
    let total = plain();
    assert_eq!(ours(), total);
    // Other rolls, with the same chances. The totals differ by a standard deviation of under 500.
    assert!(bulk().abs_diff(total) < 2500);
    Contest {
        name: format!("damage rolls in bulk, {name}"),
        item: "roll",
        ours: Job::new("roll_in_bulk", ROLLS, bulk),
        targets: vec![
            Target::Faster(4.0, Job::new("the plain roll", ROLLS, plain)),
            Target::Beside(Job::new("roll_damage", ROLLS, ours)),
        ],
    }
}

/// The baseline has the same log, with numbers for ids.
fn whole_fight() -> Contest {
    const JELLIES: u32 = 1000;
    let towers =
        (0..TOWERS).map(|id| Tower::new(format!("t{id}"), Color::Blue, Level::Two, health(1)));
    let jellies = (0..JELLIES).map(|id| Jelly::new(format!("j{id}"), Color::Blue, health(200)));
    let arena = Arena::new(towers, jellies).expect("the ids differ");
    let plain = || {
        let mut rng = rng();
        let mut log = Vec::new();
        for jelly in 0..JELLIES {
            let mut left = 200_u32;
            while left > 0 {
                let damage =
                    plain_roll::roll(black_box(Color::Blue), Level::Two, Color::Blue, &mut rng);
                left = left.saturating_sub(damage);
                log.push((log.len() / TOWERS as usize, log.len() % TOWERS as usize, jelly, damage));
            }
        }
        log
    };
    let fight = |arena: &mut Arena| arena.fight(&mut RngSource::new(rng())).log;
    let log = fight(&mut arena.clone());
    assert!(log.iter().map(|hit| hit.damage.points()).eq(plain().iter().map(|hit| hit.3)));
    let items = u32::try_from(log.len()).expect("a few thousand");
    let run = move || {
        let mut arena = arena.clone();
        timed(|| fight(&mut arena))
    };
    Contest {
        name: "a whole fight".to_owned(),
        item: "hit",
        ours: Job { name: "arena", items, run: Box::new(run) },
        targets: vec![Target::Beside(Job::new("a plain loop", items, plain))],
    }
}

/// Rounds in which jellies die, after half of them have died already.
fn arena_of(name: &'static str, jellies: u32) -> Job {
    const ROUNDS: u32 = 1000;
    let towers =
        (0..TOWERS).map(|id| Tower::new(format!("t{id}"), Color::Blue, Level::Two, health(1)));
    let jelly = |id| {
        Jelly::new(format!("j{id}"), Color::Blue, health(if id < jellies / 2 { 1 } else { 200 }))
    };
    let mut arena = Arena::new(towers, (0..jellies).map(jelly)).expect("the ids differ");
    let mut source = RngSource::new(rng());
    (0..jellies / 2 / TOWERS).for_each(|_| _ = arena.round(&mut source));
    let run = move || {
        let mut arena = arena.clone();
        let time = timed(|| (0..ROUNDS).for_each(|_| _ = black_box(arena.round(&mut source))));
        assert_eq!(arena.outcome(), None, "every round had a jelly to hit");
        time
    };
    Job { name, items: ROUNDS, run: Box::new(run) }
}

fn arena() -> Contest {
    Contest {
        name: "an arena of 10 towers and 100,000 jellies".to_owned(),
        item: "round",
        ours: arena_of("100,000 jellies", 100_000),
        targets: vec![Target::Within(1.25, arena_of("1,000 jellies", 1000))],
    }
}

/// Rounds with so many jellies spread along a road, and none dying or leaking.
fn road_of(name: &'static str, jellies: u32) -> Job {
    const ROUNDS: u32 = 100;
    let mut setup = StageSetup::default();
    setup.map.road = (0..=8)
        .map(|step| Point::new(f64::from(step * 95), f64::from(200 + step % 2 * 100)))
        .collect();
    setup.map.slots = (0..TOWERS).map(|slot| Point::new(f64::from(slot * 70), 350.0)).collect();
    let group = |index| {
        Group::new(Color::Blue, health(i32::MAX), 0.5 + 4.5 * f64::from(index) / f64::from(jellies))
    };
    setup.waves = vec![Wave::new((0..jellies).map(group))];
    setup.waves[0].gap = 0;
    setup.costs = [0; 4];

    let mut game =
        Game::new(Box::leak(Box::new(Stage::new(setup).expect("it is within the limits"))));
    let mut source = RngSource::new(rng());
    (0..TOWERS as usize)
        .for_each(|slot| game.obey(Order::Build(slot, Color::Blue)).expect("it is free"));
    (0..ROUNDS).for_each(|_| _ = game.round(&mut source));
    let run = move || {
        let mut game = game.clone();
        let time = timed(|| (0..ROUNDS).for_each(|_| _ = black_box(game.round(&mut source))));
        assert_eq!(game.walkers().len(), jellies as usize);
        time
    };
    Job { name, items: ROUNDS, run: Box::new(run) }
}

fn road() -> Contest {
    Contest {
        name: "a road of 10 towers and 1,000 jellies".to_owned(),
        item: "round",
        ours: road_of("1,000 jellies", 1000),
        targets: vec![Target::Beside(road_of("100 jellies", 100))],
    }
}

fn built_in(index: usize) -> Plan {
    let found = &BUILT_IN[index];
    let level = level::Level::read(&found.source()).expect("it is sound");
    let stage = level.stage().expect("it has waves");
    plan::read(&Source::new(found.name, found.plan), stage).expect("it is sound").plan
}

fn balance() -> Contest {
    const GAMES: u32 = 1000;
    let on = |threads| {
        let plan = built_in(0);
        let seed = Seed::new("1");
        let threads = Threads::new(threads);
        move || {
            jelly_cli::balance::play(&plan, &seed, GAMES.into(), threads, |_| ())
                .expect("threads start")
        }
    };
    assert_eq!(on(1)(), on(2)());
    Contest {
        name: "balancing the meadow on two threads".to_owned(),
        item: "game",
        ours: Job::new("two threads", GAMES, on(2)),
        targets: vec![Target::Beside(Job::new("one thread", GAMES, on(1)))],
    }
}
