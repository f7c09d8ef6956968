#![allow(dead_code)]
use std::collections::BTreeMap;

type BySymbol = BTreeMap<String, i32>;

#[derive(Debug, PartialEq)]
pub enum No {
    Over, Rolled, NotRolled, NoThrows, Positions, Faces,
    Hero, NotOffered, // @3
}

#[derive(Debug, PartialEq)]
pub enum End { Won(usize), Draw }

fn require(condition: bool, why: No) -> Result<(), No> {
    if condition { Ok(()) } else { Err(why) }
}

#[derive(Default)]
pub struct Needs { symbols: BySymbol, straight: i32, alike: i32, sixes: i32 }

impl Needs {
    pub fn new(symbols: BySymbol, straight: i32, alike: i32) -> Self {
        Self { symbols, straight, alike, sixes: 0 }
    }
}

#[derive(Default)]
pub struct Hero {
    pub id: String,
    faces: [String; 6],
    abilities: BTreeMap<String, Vec<(Needs, i32, i32, bool)>>,
    defence: (i32, [BySymbol; 3]),
}

impl Hero {
    pub fn new(id: &str, faces: &[String; 6]) -> Self {
        Self { id: id.into(), faces: faces.clone(), ..Self::default() }
    }

    pub fn add_tier(&mut self, id: &str, needs: Needs, damage: i32, heal: i32, undefendable: bool) {
        self.abilities.entry(id.into()).or_default().push((needs, damage, heal, undefendable));
    }

    pub fn add_ultimate(&mut self, id: &str, damage: i32) {
        self.add_tier(id, Needs { sixes: 5, ..Needs::default() }, damage, 0, true);
    }

    pub fn defend_with(&mut self, dice: i32, amounts: [BySymbol; 3]) {
        self.defence = (dice, amounts);
    }

    pub fn offers(&self, dice: &[i32]) -> BTreeMap<String, usize> {
        let count = |is: &dyn Fn(i32) -> bool| dice.iter().filter(|&&face| is(face)).count() as i32;
        let meets = |needs: &Needs| {
            needs.symbols.iter().all(|(symbol, &least)| count(&|face| self.faces[face as usize - 1] == *symbol) >= least)
                && dice.iter().any(|&one| count(&|face| face == one) >= needs.alike)
                && dice.iter().any(|&low| (low..low + needs.straight).all(|face| dice.contains(&face)))
                && count(&|face| face == 6) >= needs.sixes
        };
        self.abilities.iter().filter_map(|(id, tiers)| Some((id.clone(), tiers.iter().rposition(|tier| meets(&tier.0))?))).collect()
    }
}

pub struct Battle { heroes: [String; 2], pub health: [i32; 2], turns: usize, pub dice: Vec<i32>, throws: u8 }

impl Battle {
    pub fn new(heroes: [&str; 2]) -> Self {
        Self { heroes: heroes.map(String::from), health: [50; 2], turns: 0, dice: Vec::new(), throws: 0 }
    }

    pub fn mover(&self) -> usize {
        self.turns % 2
    }

    pub fn outcome(&self) -> Option<End> {
        match self.health {
            [0, 0] => Some(End::Draw),
            [_, 0] => Some(End::Won(0)),
            [0, _] => Some(End::Won(1)),
            _ => (self.turns == 200).then_some(End::Draw),
        }
    }

    pub fn end_turn(&mut self, damage: i32, heal: i32) -> Result<(), No> {
        require(self.outcome().is_none(), No::Over)?;
        for (side, change) in [(self.mover(), heal), (1 - self.mover(), -damage)] {
            self.health[side] = (self.health[side] + change).clamp(0, 50);
        }
        (self.turns, self.dice, self.throws) = (self.turns + 1, Vec::new(), 0);
        Ok(())
    }

    fn check(&self, rolled: bool) -> Result<(), No> {
        require(self.outcome().is_none(), No::Over)?;
        require((self.throws > 0) == rolled, if rolled { No::NotRolled } else { No::Rolled })
    }

    pub fn roll(&mut self, faces: [i32; 5]) -> Result<(), No> {
        self.check(false).map(|()| (self.dice, self.throws) = (faces.into(), 1))
    }

    pub fn reroll(&mut self, positions: &[i32], faces: &[i32]) -> Result<(), No> {
        self.check(true)?;
        require(self.throws < 3, No::NoThrows)?;
        let known = (0..5).filter(|position| positions.contains(position)).count();
        require(known > 0 && known == positions.len(), No::Positions)?;
        require(faces.len() == known, No::Faces)?;
        positions.iter().zip(faces).for_each(|(&position, &face)| self.dice[position as usize] = face);
        self.throws += 1;
        Ok(())
    }

    pub fn pass(&mut self) -> Result<(), No> {
        self.check(true).and_then(|()| self.end_turn(0, 0))
    }

    pub fn activate(&mut self, hero: &Hero, ability: &str, other: &Hero, faces: &[i32]) -> Result<(), No> { // @3
        self.check(true)?; // @3
        require(hero.id == self.heroes[self.mover()], No::Hero)?; // @3
        let tier = *hero.offers(&self.dice).get(ability).ok_or(No::NotOffered)?; // @3
        let (_, damage, heal, undefendable) = hero.abilities[ability][tier]; // @3
        require(faces.len() as i32 == i32::from(damage > 0 && !undefendable) * other.defence.0, No::Faces)?; // @3
        let sum = |amounts: &BySymbol| faces.iter().filter_map(|&face| amounts.get(&other.faces[face as usize - 1])).sum::<i32>(); // @3
        let [prevented, healed, back] = other.defence.1.each_ref().map(sum); // @3
        self.end_turn((damage - prevented).max(0) - healed, heal - back) // @3
    } // @3
}
