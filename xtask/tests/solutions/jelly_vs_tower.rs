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

#[derive(Clone, Copy)] // @10
pub enum Priority { First, Closest, Weakest, Strongest } // @10

pub struct Sighting { pub progress: f64, pub distance: f64, pub health: i32 } // @10

impl Priority { // @10
    pub fn pick<T>(self, jellies: impl IntoIterator<Item = (T, Sighting)>) -> Option<T> { // @10
        let key = |j: &Sighting| ([0.0, j.distance, j.health.into(), (-j.health).into()][self as usize], -j.progress); // @10
        jellies.into_iter().min_by(|a, b| key(&a.1).partial_cmp(&key(&b.1)).unwrap()).map(|best| best.0) // @10
    } // @10
} // @10

pub type Point = [f64; 2]; // @11

fn between(a: Point, b: Point) -> f64 { // @11
    (a[0] - b[0]).hypot(a[1] - b[1]) // @11
} // @11

fn along(road: &[Point], mut distance: f64) -> Point { // @11
    for &[a, b] in road.array_windows() { // @11
        if distance < between(a, b) { // @11
            return [0, 1].map(|k| a[k] + (b[k] - a[k]) * distance / between(a, b)); // @11
        } // @11
        distance -= between(a, b); // @11
    } // @11
    road[road.len() - 1] // @11
} // @11

#[derive(Default)] // @11
pub struct Field { // @11
    road: Vec<Point>, // @11
    ranges: [f64; 4], // @11
    posts: Vec<(Tower, Point, Priority, u32)>, // @11
    coming: Vec<(Jelly, f64, u32)>, // @11
    walkers: Vec<(Jelly, f64, f64)>, // @11
    rounds: u32, // @11
    pub leaked: Vec<String>, // @11
} // @11

impl Field { // @11
    pub fn new(road: Vec<Point>, ranges: [f64; 4]) -> Self { // @11
        Self { road, ranges, ..Self::default() } // @11
    } // @11

    pub fn build(&mut self, tower: Tower, at: Point, priority: Priority) { // @11
        self.posts.push((tower, at, priority, 0)); // @11
    } // @11

    pub fn expect(&mut self, jelly: Jelly, speed: f64, round: u32) { // @11
        self.coming.push((jelly, speed, round)); // @11
    } // @11

    pub fn round(&mut self, dice: &mut dyn Dice) -> Vec<Hit> { // @11
        self.rounds += 1; // @11
        self.walkers.extend(self.coming.extract_if(.., |w| w.2 == self.rounds).map(|w| (w.0, w.1, 0.0))); // @11
        self.walkers.iter_mut().for_each(|(_, speed, progress)| *progress += *speed); // @11
        let end: f64 = self.road.array_windows().map(|&[a, b]| between(a, b)).sum(); // @11
        self.leaked.extend(self.walkers.extract_if(.., |w| w.2 >= end).map(|w| w.0.id)); // @11
        let mut hits = Vec::new(); // @11
        for (tower, at, priority, kills) in &mut self.posts { // @11
            let seen = self.walkers.iter_mut().map(|(jelly, _, progress)| { // @11
                let sighting = Sighting { progress: *progress, distance: between(*at, along(&self.road, *progress)), health: jelly.health }; // @11
                (jelly, sighting) // @11
            }); // @11
            let Some(jelly) = priority.pick(seen.filter(|s| s.1.distance <= self.ranges[tower.level as usize - 1])) else { continue }; // @11
            let damage = tower.damage(jelly.color, dice); // @11
            jelly.health -= damage; // @11
            *kills += u32::from(jelly.health <= 0); // @11
            hits.push(Hit { tower: tower.id.clone(), jelly: jelly.id.clone(), damage }); // @11
            self.walkers.retain(|w| w.0.health > 0); // @11
        } // @11
        hits // @11
    } // @11

    pub fn walking(&self) -> Vec<(&str, Point)> { // @11
        self.walkers.iter().map(|w| (w.0.id.as_str(), along(&self.road, w.2))).collect() // @11
    } // @11

    pub fn upgrade(&mut self, id: &str) -> Option<i32> { // @12
        let tower = &mut self.posts.iter_mut().find(|post| post.0.id == id && post.0.level < 4)?.0; // @12
        tower.level += 1; // @12
        Some(tower.level) // @12
    } // @12

    pub fn kills(&self) -> Vec<u32> { // @13
        self.posts.iter().map(|post| post.3).collect() // @13
    } // @13
} // @11

pub fn place_gate(field: Point, gate: Point, radius: f64, road: &[Point], slots: &[Point]) -> Option<f64> { // @14
    let half = gate.map(|side| side / 2.0); // @14
    let is_good = |at: Point| { // @14
        let gap = |s: &Point| between([0, 1].map(|k| ((s[k] - at[k]).abs() - half[k]).max(0.0)), [0.0; 2]); // @14
        (0..2).all(|k| half[k] - 1e-6 <= at[k] && at[k] <= field[k] - half[k] + 1e-6) && slots.iter().all(|s| gap(s) >= radius - 1e-6) // @14
    }; // @14
    let (mut places, mut before) = (vec![0.0], 0.0); // @14
    for &[a, b] in road.array_windows() { // @14
        let length = between(a, b); // @14
        let (way, mut stops) = ([0, 1].map(|k| (b[k] - a[k]) / length), vec![length]); // @14
        for k in 0..2 { // @14
            let rings = slots.iter().flat_map(|s| [s[k] - half[k] - radius, s[k] + half[k] + radius]); // @14
            stops.extend(rings.chain([half[k], field[k] - half[k]]).map(|side| (side - a[k]) / way[k])); // @14
        } // @14
        for s in slots { // @14
            for (i, j) in [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)] { // @14
                let (x, y) = (s[0] + i * half[0] - a[0], s[1] + j * half[1] - a[1]); // @14
                stops.push(x * way[0] + y * way[1] - (radius * radius - (x * way[1] - y * way[0]).powi(2)).sqrt()); // @14
            } // @14
        } // @14
        places.extend(stops.iter().filter(|stop| (0.0..=length).contains(*stop)).map(|stop| before + stop)); // @14
        before += length; // @14
    } // @14
    places.into_iter().filter(|&place| is_good(along(road, place))).reduce(f64::max) // @14
} // @14
