//! Connects the steps to the library. It converts values, and decides no rule.

use contract::*;
use dice_duel as game;

struct Connection;

impl Driver for Connection {
    // Step 1: play turns without dice.
    fn turns(&self, request: TurnsRequest) -> Answer<BattleAnswer> {
        let mut battle = game::Battle::default();
        for turn in request.turns {
            battle.play_turn(turn.damage, turn.heal).map_err(|_| Error::BattleOver)?;
        }
        Ok(describe(&battle))
    }

    // Step 2: give a duel its commands.
    fn duel(&self, request: DuelRequest) -> Answer<BattleAnswer> {
        let mut duel = game::Duel::new(&request.heroes[0].id, &request.heroes[1].id);
        // Step 3: set up the heroes.
        let heroes = request.heroes.map(hero);

        let mut refused = Vec::new();
        for command in request.commands {
            let result = match command {
                Command::Roll { faces } => duel.roll(faces),
                Command::Reroll { positions, faces } => duel.reroll(&positions, &faces),
                // Step 3: use an ability.
                Command::Use { hero, ability, faces } => {
                    let attacker = heroes.iter().find(|one| one.id == hero).expect("a known hero");
                    let defender = &heroes[duel.battle().opponent()];
                    duel.use_ability(attacker, &ability, defender, &faces)
                }

                _ => duel.pass(),
            };
            refused.extend(result.err().map(refusal));
        }
        let answer = describe(duel.battle()).refused(refused);
        // Step 3: list the offers.
        let offers = duel.dice().map(|dice| heroes[duel.battle().mover()].offers(dice));
        let answer = answer.offers(offers.unwrap_or_default());

        Ok(answer.dice(duel.dice().map(Vec::from).unwrap_or_default()))
    }

    // Step 7: give each message to the handler.
    fn stored(&self, request: StoredRequest) -> Answer<BattleAnswer> {
        use game::Repository;

        let heroes = request.heroes.map(hero);
        let mut repository = game::MemoryRepository::default();
        for id in &request.battles {
            repository.save(id, game::Duel::new(&heroes[0].id, &heroes[1].id)).map_err(failure)?;
        }
        let mut refused = Vec::new();
        for message in request.messages {
            repository.save_fails = message.save_fails;
            let command = |duel: &mut game::Duel| apply(duel, message.command, &heroes);
            let result = game::handle(&mut repository, &message.battle, command);
            refused.extend(result.err().map(failure));
        }
        let duel = repository.load(&request.show).ok_or(Error::NoBattle)?;
        let answer = describe(duel.battle()).refused(refused);
        Ok(answer.dice(duel.dice().map(Vec::from).unwrap_or_default()))
    }
}

// Step 1: convert a battle.
fn describe(battle: &game::Battle) -> BattleAnswer {
    let outcome = match battle.outcome() {
        game::Outcome::Playing => Outcome::Playing,
        game::Outcome::FirstWins => Outcome::FirstWins,
        game::Outcome::SecondWins => Outcome::SecondWins,
        game::Outcome::Draw => Outcome::Draw,
    };
    BattleAnswer::default().health(battle.health()).mover(battle.mover()).outcome(outcome)
}

// Step 2: convert a refusal.
fn refusal(refused: game::Refused) -> Error {
    match refused {
        game::Refused::BattleOver => Error::BattleOver,
        game::Refused::AlreadyRolled => Error::AlreadyRolled,
        game::Refused::NotRolled => Error::NotRolled,
        game::Refused::NoThrowsLeft => Error::NoThrowsLeft,
        game::Refused::BadPositions => Error::BadPositions,
        game::Refused::WrongFaceCount => Error::WrongFaceCount,
        game::Refused::WrongHero => Error::WrongHero,
        game::Refused::NotOffered => Error::NotOffered,
    }
}

// Step 3: convert a hero.
fn hero(spec: HeroSpec) -> game::Hero {
    let mut hero = game::Hero::new(&spec.id, spec.faces);
    for ability in spec.abilities {
        hero.abilities.insert(ability.id, ability.tiers.into_iter().map(tier).collect());
    }
    // Step 5: add the defence.
    let DefenceSpec { dice, prevent, heal, hit_back, .. } = spec.defence;
    hero.defence = game::Defence { dice: dice as usize, prevent, heal, hit_back };

    // Step 6: add the ultimate.
    hero.add_ultimate(&spec.ultimate.id, spec.ultimate.damage);

    hero
}

// Step 3: convert a tier.
fn tier(spec: TierSpec) -> game::Tier {
    let requirement = if spec.straight > 0 {
        game::Requirement::Straight(spec.straight)
    } else if spec.alike > 0 {
        game::Requirement::Alike(spec.alike as usize)
    } else {
        game::Requirement::Symbols(spec.symbols)
    };
    game::Tier {
        requirement,
        damage: spec.damage,
        heal: spec.heal,
        undefendable: spec.undefendable,
    }
}

// Step 7: apply a command to a duel that has been loaded.
fn apply(
    duel: &mut game::Duel,
    command: Command,
    heroes: &[game::Hero; 2],
) -> Result<(), game::Refused> {
    match command {
        Command::Roll { faces } => duel.roll(faces),
        Command::Reroll { positions, faces } => duel.reroll(&positions, &faces),
        Command::Use { hero, ability, faces } => {
            let attacker = heroes.iter().find(|one| one.id == hero).expect("a known hero");
            duel.use_ability(attacker, &ability, &heroes[duel.battle().opponent()], &faces)
        }
        Command::Pass => duel.pass(),
    }
}

// Step 7: convert a failure.
fn failure(failure: game::Failure) -> Error {
    match failure {
        game::Failure::NoBattle => Error::NoBattle,
        game::Failure::Refused(refused) => refusal(refused),
        game::Failure::NotSaved => Error::NotSaved,
    }
}

fn main() -> std::io::Result<()> {
    serve(&Connection)
}
