//! Connects the contract to the `dice-duel` crate.

use std::fmt::Display;

use dice_duel::{
    Ability, Battle, Effect, Face, Hand, Hero, HeroSetup, Outcome, Refusal, Requirement, Side, Tier,
};

use crate::contract::{
    self, Answer, BattleAnswer, BySymbol, Command, Driver, DuelRequest, Error, HeroSpec, TierSpec,
    TurnsRequest,
};
use crate::protocol;

pub(crate) struct Reference;

impl Driver for Reference {
    /// Plays each turn as the ultimate of a temporary hero, which has that turn's damage and
    /// healing. This works because a battle holds only its heroes' ids.
    fn turns(&self, request: TurnsRequest) -> Answer<BattleAnswer> {
        let hero = |effect: Effect| {
            let mut setup = HeroSetup::default();
            "plain".clone_into(&mut setup.id);
            setup.symbols = vec![String::new(); 6];
            setup.abilities.push(Ability::ultimate("turn", effect));
            Hero::new(setup).map_err(bad)
        };
        let id = hero(Effect::default())?.id().clone();
        let mut battle = Battle::new([id.clone(), id]);
        for turn in request.turns {
            let hero = hero(effect(turn.damage, turn.heal)?)?;
            battle.roll(Hand::new([Face::Six; 5])).map_err(|why| code(&why))?;
            battle.activate([&hero; 2], "turn", &[]).map_err(|why| code(&why))?;
        }
        Ok(standing(&battle))
    }

    fn duel(&self, request: DuelRequest) -> Answer<BattleAnswer> {
        let heroes = [hero(&request.heroes[0])?, hero(&request.heroes[1])?];
        let mut battle = Battle::new(heroes.each_ref().map(|hero| hero.id().clone()));
        let mut refused = Vec::new();
        for command in &request.commands {
            refused.extend(apply(&mut battle, &heroes, command)?.err().map(|why| code(&why)));
        }
        let hand = battle.dice().map(dice_duel::Roll::hand);
        let offers = hand.into_iter().flat_map(|hand| heroes[battle.mover().index()].offers(hand));
        let dice = hand.into_iter().flat_map(Hand::faces).map(|face| face.number().into());
        let answer = standing(&battle).refused(refused).dice(dice.collect());
        Ok(answer.offers(offers.map(|offer| (offer.ability().id.clone(), offer.tier()))))
    }
}

/// The battle's verdict on a command, unless the command is malformed.
fn apply(
    battle: &mut Battle,
    heroes: &[Hero; 2],
    command: &Command,
) -> Answer<Result<(), Refusal>> {
    let shown = |faces: &[i32]| {
        faces.iter().map(|&face| Face::new(face).map_err(bad)).collect::<Answer<Vec<Face>>>()
    };
    Ok(match command {
        Command::Roll { faces } => {
            battle.roll(Hand::new(shown(faces)?[..].try_into().map_err(bad)?))
        }
        Command::Reroll { positions, faces } => {
            let positions: Vec<usize> = positions
                .iter()
                .map(|&position| position.try_into().unwrap_or(usize::MAX))
                .collect();
            battle.reroll(&positions, &shown(faces)?)
        }
        Command::Use { hero, ability, faces } => {
            let mut handed = heroes.each_ref();
            let mover = battle.mover().index();
            handed[mover] = heroes
                .iter()
                .find(|one| one.id().as_str() == hero)
                .ok_or(bad("there is no such hero"))?;
            battle.activate(handed, ability, &shown(faces)?).map(drop)
        }
        Command::Pass => battle.pass(),
    })
}

fn standing(battle: &Battle) -> BattleAnswer {
    let outcome = match battle.outcome() {
        None => contract::Outcome::Playing,
        Some(Outcome::Won(Side::First)) => contract::Outcome::FirstWins,
        Some(Outcome::Won(Side::Second)) => contract::Outcome::SecondWins,
        Some(Outcome::Draw) => contract::Outcome::Draw,
    };
    let health = battle.health().map(|health| health.points().into());
    BattleAnswer::default().health(health).mover(battle.mover().index()).outcome(outcome)
}

fn code(refusal: &Refusal) -> Error {
    match refusal {
        Refusal::BattleOver => Error::BattleOver,
        Refusal::AlreadyRolled => Error::AlreadyRolled,
        Refusal::NotRolled => Error::NotRolled,
        Refusal::NoThrowsLeft => Error::NoThrowsLeft,
        Refusal::FaceCount { .. } => Error::WrongFaceCount,
        Refusal::WrongHero { .. } => Error::WrongHero,
        Refusal::UnknownAbility { .. } | Refusal::NotMet { .. } => Error::NotOffered,
        _ => Error::BadPositions,
    }
}

fn hero(spec: &HeroSpec) -> Answer<Hero> {
    let mut setup = HeroSetup::default();
    setup.id.clone_from(&spec.id);
    setup.symbols = spec.faces.to_vec();
    for ability in &spec.abilities {
        let tiers: Vec<Tier> = ability.tiers.iter().map(tier).collect::<Answer<_>>()?;
        setup.abilities.push(Ability::new(&ability.id, tiers));
    }
    setup.abilities.push(Ability::ultimate(&spec.ultimate.id, effect(spec.ultimate.damage, 0)?));
    setup.defence.dice = amount(spec.defence.dice)?;
    setup.defence.prevent = amounts(&spec.defence.prevent)?;
    setup.defence.heal = amounts(&spec.defence.heal)?;
    setup.defence.hit_back = amounts(&spec.defence.hit_back)?;
    Hero::new(setup).map_err(bad)
}

fn tier(spec: &TierSpec) -> Answer<Tier> {
    let requirement = match (amount(spec.straight)?, amount(spec.alike)?) {
        (0, 0) => Requirement::Symbols(amounts(&spec.symbols)?),
        (0, count) => Requirement::Alike(count),
        (length, _) => Requirement::Straight(length),
    };
    let mut effect = effect(spec.damage, spec.heal)?;
    effect.undefendable = spec.undefendable;
    Ok(Tier::new(requirement, effect))
}

fn effect(damage: i32, heal: i32) -> Answer<Effect> {
    let mut effect = Effect::default();
    effect.damage = amount(damage)?;
    effect.heal = amount(heal)?;
    Ok(effect)
}

fn amount(number: i32) -> Answer<u8> {
    number.try_into().map_err(|_| bad(format!("an amount is 0 to 255, not {number}")))
}

fn amounts(by_symbol: &BySymbol) -> Answer<Vec<(String, u8)>> {
    by_symbol.iter().map(|(symbol, &number)| Ok((symbol.clone(), amount(number)?))).collect()
}

fn bad(reason: impl Display) -> protocol::Refusal<Error> {
    protocol::Refusal::BadRequest(reason.to_string())
}
