//! Connects the contract to the `dice-duel` crate.

use std::fmt::Display;

use dice_duel::{
    Ability, Battle, BattleId, BattleRepository, Effect, Face, Hand, HandleError, Hero, HeroSetup,
    MemoryRepository, Outcome, Refusal, Requirement, Side, Tier, handle,
};

use crate::contract::{
    self, Answer, BattleAnswer, BySymbol, Command, Driver, DuelRequest, Error, HeroSpec,
    StoredRequest, TierSpec, TurnsRequest,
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
        let mut battle = Battle::between(heroes.each_ref());
        let mut refused = Vec::new();
        for command in &request.commands {
            refused.extend(action(command, &heroes)?(&mut battle).err().map(|why| code(&why)));
        }
        Ok(describe(&battle, &heroes).refused(refused))
    }

    fn stored(&self, request: StoredRequest) -> Answer<BattleAnswer> {
        let heroes = [hero(&request.heroes[0])?, hero(&request.heroes[1])?];
        let mut repository = UnreliableRepository::default();
        for id in request.battles {
            let battle = Battle::between(heroes.each_ref()).with_id(BattleId::new(id));
            repository.save(&battle)?;
        }
        let mut refused = Vec::new();
        for message in &request.messages {
            repository.save_fails = message.save_fails;
            let id = BattleId::new(&message.battle);
            let handled = handle(&mut repository, &id, action(&message.command, &heroes)?);
            refused.extend(handled.err().map(|error| match error {
                HandleError::UnknownBattle(_) => Error::NoBattle,
                HandleError::Refused(why) => code(&why),
                HandleError::Repository(error) => error,
            }));
        }
        let shown = repository.load(&BattleId::new(request.show))?;
        Ok(describe(&shown.ok_or(bad("`show` names no battle"))?, &heroes).refused(refused))
    }
}

/// A repository that can be told to fail.
#[derive(Default)]
struct UnreliableRepository {
    battles: MemoryRepository,
    save_fails: bool,
}

impl BattleRepository for UnreliableRepository {
    type Error = Error;

    fn load(&self, id: &BattleId) -> Result<Option<Battle>, Error> {
        self.battles.load(id).map_err(|never| match never {})
    }

    fn save(&mut self, battle: &Battle) -> Result<(), Error> {
        if self.save_fails {
            return Err(Error::NotSaved);
        }
        self.battles.save(battle).map_err(|never| match never {})
    }
}

type Action<'a> = Box<dyn FnOnce(&mut Battle) -> Result<(), Refusal> + 'a>;

/// What a command does to a battle, unless the command is malformed.
fn action<'a>(command: &'a Command, heroes: &'a [Hero; 2]) -> Answer<Action<'a>> {
    let shown = |faces: &[i32]| {
        faces.iter().map(|&face| Face::new(face).map_err(bad)).collect::<Answer<Vec<Face>>>()
    };
    Ok(match command {
        Command::Roll { faces } => {
            let hand = Hand::new(shown(faces)?[..].try_into().map_err(bad)?);
            Box::new(move |battle| battle.roll(hand))
        }
        Command::Reroll { positions, faces } => {
            let positions: Vec<usize> = positions
                .iter()
                .map(|&position| position.try_into().unwrap_or(usize::MAX))
                .collect();
            let faces = shown(faces)?;
            Box::new(move |battle| battle.reroll(&positions, &faces))
        }
        Command::Use { hero, ability, faces } => {
            let named = heroes.iter().find(|one| one.id().as_str() == hero);
            let named = named.ok_or(bad("there is no such hero"))?;
            let faces = shown(faces)?;
            Box::new(move |battle| {
                let mut handed = heroes.each_ref();
                handed[battle.mover().index()] = named;
                battle.activate(handed, ability, &faces).map(drop)
            })
        }
        Command::Pass => Box::new(Battle::pass),
    })
}

fn describe(battle: &Battle, heroes: &[Hero; 2]) -> BattleAnswer {
    let hand = battle.dice().map(dice_duel::Roll::hand);
    let offers = hand.into_iter().flat_map(|hand| heroes[battle.mover().index()].offers(hand));
    let dice = hand.into_iter().flat_map(Hand::faces).map(|face| face.number().into());
    let offers = offers.map(|offer| (offer.ability().id.clone(), offer.tier()));
    standing(battle).dice(dice.collect()).offers(offers)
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
