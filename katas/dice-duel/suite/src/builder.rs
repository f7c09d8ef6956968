//! Sets up heroes and small games, and states the expected result.

use std::collections::BTreeMap;
use std::fmt::Debug;

use kata_harness::{Check, require};
use serde::de::DeserializeOwned;

use crate::contract::{
    AbilitySpec, BySymbol, Command, DefenceSpec, DuelRequest, Error, HeroSpec, Outcome, Request,
    TierSpec, UltimateSpec,
};
use crate::drawing;

fn by_symbol(amounts: &[(&str, i32)]) -> BySymbol {
    amounts.iter().map(|&(symbol, amount)| (symbol.to_owned(), amount)).collect()
}

/// Builds a tier. By default it has no effect.
#[derive(Clone)]
pub(crate) struct TierBuilder(TierSpec);

impl TierBuilder {
    pub(crate) fn symbols(wanted: &[(&str, i32)]) -> Self {
        Self(TierSpec { symbols: by_symbol(wanted), ..TierSpec::default() })
    }

    pub(crate) fn straight(straight: i32) -> Self {
        Self(TierSpec { straight, ..TierSpec::default() })
    }

    pub(crate) fn alike(alike: i32) -> Self {
        Self(TierSpec { alike, ..TierSpec::default() })
    }

    pub(crate) fn deals(self, damage: i32) -> Self {
        Self(TierSpec { damage, ..self.0 })
    }

    pub(crate) fn heals(self, heal: i32) -> Self {
        Self(TierSpec { heal, ..self.0 })
    }

    pub(crate) fn undefendable(self) -> Self {
        Self(TierSpec { undefendable: true, ..self.0 })
    }
}

/// A duel of `ann` and `bob`, who have no abilities and no defence until they are given some.
///
/// Ann's dice have swords on 1 to 3, leaves on 4 and 5, and a star on 6. Bob's have a thorn on 1,
/// leaves on 2 and 3, and shields on 4 to 6.
#[derive(Clone)]
pub(crate) struct Duel(DuelRequest);

pub(crate) const ANN: usize = 0;
pub(crate) const BOB: usize = 1;

impl Duel {
    pub(crate) fn new() -> Self {
        let hero = |id: &str, faces: [&str; 6], ultimate: &str, damage| HeroSpec {
            id: id.to_owned(),
            faces: faces.map(str::to_owned),
            abilities: Vec::new(),
            defence: DefenceSpec::default(),
            ultimate: UltimateSpec { id: ultimate.to_owned(), damage },
        };
        let ann = hero("ann", ["sword", "sword", "sword", "leaf", "leaf", "star"], "nova", 20);
        let bob = hero("bob", ["thorn", "leaf", "leaf", "shield", "shield", "shield"], "quake", 50);
        Self(DuelRequest { heroes: [ann, bob], commands: Vec::new() })
    }

    pub(crate) fn ability<const N: usize>(
        mut self,
        side: usize,
        id: &str,
        tiers: [TierBuilder; N],
    ) -> Self {
        let tiers = tiers.map(|tier| tier.0).into();
        self.0.heroes[side].abilities.push(AbilitySpec { id: id.to_owned(), tiers });
        self
    }

    /// Gives Bob three defence dice: a shield prevents 2, a leaf heals 1 and a thorn hits back for 3.
    pub(crate) fn guarded(mut self) -> Self {
        let [prevent, heal, hit_back] =
            [("shield", 2), ("leaf", 1), ("thorn", 3)].map(|one| by_symbol(&[one]));
        self.0.heroes[BOB].defence = DefenceSpec { dice: 3, prevent, heal, hit_back };
        self
    }

    pub(crate) fn defence(mut self, side: usize, change: impl FnOnce(&mut DefenceSpec)) -> Self {
        change(&mut self.0.heroes[side].defence);
        self
    }

    fn then(mut self, command: Command) -> Self {
        self.0.commands.push(command);
        self
    }

    pub(crate) fn roll(self, faces: [i32; 5]) -> Self {
        self.then(Command::Roll { faces })
    }

    pub(crate) fn reroll(self, positions: &[i32], faces: &[i32]) -> Self {
        self.then(Command::Reroll { positions: positions.to_vec(), faces: faces.to_vec() })
    }

    pub(crate) fn pass(self) -> Self {
        self.then(Command::Pass)
    }

    /// Uses that side's ability, against these defence dice.
    pub(crate) fn uses(self, side: usize, ability: &str, faces: &[i32]) -> Self {
        let hero = self.0.heroes[side].id.clone();
        self.then(Command::Use { hero, ability: ability.to_owned(), faces: faces.to_vec() })
    }

    /// A whole turn, in which a pair meets a new ability of the side.
    pub(crate) fn attacks(self, side: usize, damage: i32, heal: i32, defence: &[i32]) -> Self {
        let id = format!("move-{}", self.0.commands.len() / 2 + 1);
        let armed = self.ability(side, &id, [TierBuilder::alike(2).deals(damage).heals(heal)]);
        armed.roll([1, 1, 2, 4, 6]).uses(side, &id, defence)
    }

    /// A whole turn in which nothing happens.
    pub(crate) fn waits(self) -> Self {
        self.roll([1, 2, 2, 5, 6]).pass()
    }

    pub(crate) fn heroes(self) -> [HeroSpec; 2] {
        self.0.heroes
    }

    pub(crate) fn expect(self) -> Expectation {
        Expectation::new(drawing::duel(&self.0), Request::Duel(Box::new(self.0)))
    }
}

type Judge =
    Box<dyn Fn(&kata_harness::Answer) -> Result<(bool, String), kata_harness::Miss> + Send + Sync>;

/// The fields of an answer that a scenario looks at.
pub(crate) struct Expectation {
    given: String,
    request: Request,
    lines: Vec<String>,
    judges: Vec<Judge>,
}

impl Expectation {
    pub(crate) fn new(given: String, request: Request) -> Self {
        Self { given, request, lines: Vec::new(), judges: Vec::new() }
    }

    fn field<T>(mut self, name: &'static str, expected: T) -> Self
    where
        T: DeserializeOwned + PartialEq + Debug + Send + Sync + 'static,
    {
        self.lines.push(drawing::field(name, &expected));
        self.judges.push(Box::new(move |answer| {
            let actual: T = answer.field(name)?;
            Ok((actual == expected, drawing::field(name, &actual)))
        }));
        self
    }

    pub(crate) fn health(self, first: i32, second: i32) -> Self {
        self.field("health", [first, second])
    }

    pub(crate) fn mover(self, side: usize) -> Self {
        self.field("mover", side)
    }

    pub(crate) fn outcome(self, outcome: Outcome) -> Self {
        self.field("outcome", outcome)
    }

    pub(crate) fn refused(self, errors: &[Error]) -> Self {
        self.field("refused", errors.to_vec())
    }

    pub(crate) fn dice(self, faces: &[i32]) -> Self {
        self.field("dice", faces.to_vec())
    }

    pub(crate) fn offers(self, offers: &[(&str, i32)]) -> Self {
        self.field::<BTreeMap<String, i32>>("offers", by_symbol(offers))
    }

    pub(crate) fn check(self) -> Check {
        Check::new(self.given, self.lines.join("\n"), &self.request, move |answer| {
            let judged = self.judges.iter().map(|judge| judge(answer));
            let (verdicts, lines): (Vec<bool>, Vec<String>) = judged.collect::<Result<_, _>>()?;
            require(!verdicts.contains(&false), || lines.join("\n"))
        })
    }
}
