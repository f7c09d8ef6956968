#[derive(Clone, Copy, PartialEq)]
pub enum Color {
    Blue,
    Red,
    BlueRed,
}

pub struct Tower {
    id: String,
    color: Color,
    level: i32,
    health: i32,
}

impl Tower {
    pub fn new(id: &str, color: Color, level: i32, health: i32) -> Self {
        Self { id: id.to_owned(), color, level, health }
    }

    fn damage(&self, jelly: Color, dice: &mut dyn Dice) -> i32 {
        let row = match (self.color, jelly) {
            (_, Color::BlueRed) => return self.damage(Color::Blue, dice).max(self.damage(Color::Red, dice)),
            (Color::BlueRed, _) => [(2, 2), (2, 4), (4, 6), (6, 8)],
            _ if self.color == jelly => [(2, 5), (5, 9), (9, 12), (12, 15)],
            _ => [(0, 0), (1, 1), (2, 2), (3, 3)],
        };
        let (low, high) = row[self.level as usize - 1];
        if low == high { low } else { dice.roll(low, high) }
    }
}

pub struct Jelly {
    pub id: String,
    color: Color,
    pub health: i32,
}

impl Jelly {
    pub fn new(id: &str, color: Color, health: i32) -> Self {
        Self { id: id.to_owned(), color, health }
    }
}

pub trait Dice {
    fn roll(&mut self, low: i32, high: i32) -> i32;
}

pub struct RealDice;

impl Dice for RealDice {
    fn roll(&mut self, low: i32, high: i32) -> i32 {
        rand::random_range(low..=high)
    }
}

pub struct Script(std::iter::Cycle<std::vec::IntoIter<bool>>);

impl Script {
    pub fn new(highs: Vec<bool>) -> Self {
        Self(highs.into_iter().cycle())
    }
}

impl Dice for Script {
    fn roll(&mut self, low: i32, high: i32) -> i32 {
        if self.0.next() == Some(true) { high } else { low }
    }
}

pub struct Hit {
    pub tower: String,
    pub jelly: String,
    pub damage: i32,
}

#[derive(Debug, PartialEq)]
pub enum Fault {
    Level,
    Health,
    Id,
}

pub struct Arena {
    towers: Vec<Tower>,
    jellies: Vec<Jelly>,
    dice: Box<dyn Dice>,
}

impl Arena {
    pub fn new(towers: Vec<Tower>, jellies: Vec<Jelly>) -> Self {
        Self { towers, jellies, dice: Box::new(RealDice) }
    }

    pub fn use_dice(&mut self, dice: impl Dice + 'static) {
        self.dice = Box::new(dice);
    }

    pub fn check(&self) -> Result<(), Fault> {
        let towers = self.towers.iter().map(|tower| (&tower.id, tower.health));
        let mut all = towers.chain(self.jellies.iter().map(|jelly| (&jelly.id, jelly.health)));
        let mut ids = std::collections::HashSet::new();
        if self.towers.iter().any(|tower| !(1..=4).contains(&tower.level)) {
            Err(Fault::Level)
        } else if all.clone().any(|(_, health)| health <= 0) {
            Err(Fault::Health)
        } else if all.any(|(id, _)| !ids.insert(id)) {
            Err(Fault::Id)
        } else {
            Ok(())
        }
    }

    pub fn round(&mut self) -> Vec<Hit> {
        let mut hits = Vec::new();
        for tower in &self.towers {
            let Some(jelly) = self.jellies.first_mut() else { break };
            let damage = tower.damage(jelly.color, &mut *self.dice);
            jelly.health -= damage;
            hits.push(Hit { tower: tower.id.clone(), jelly: jelly.id.clone(), damage });
            self.jellies.retain(|jelly| jelly.health > 0);
        }
        hits
    }

    pub fn jellies(&self) -> &[Jelly] {
        &self.jellies
    }
}
