export type Color = "blue" | "red" | "blue-red";
type Jelly = { id: string; color: Color; health: number };
type Tower = Jelly & { level: number };
type Hit = { tower: string; jelly: string; damage: number };
type Dice = (low: number, high: number) => number;

const OWN = [[2, 5], [5, 9], [9, 12], [12, 15]];
const OTHER = [[0, 0], [1, 1], [2, 2], [3, 3]];
const MIXED = [[2, 2], [2, 4], [4, 6], [6, 8]];

export const realDice: Dice = (low, high) => low + Math.floor(Math.random() * (high - low + 1));

export function scripted(rolls: string[]): Dice {
  let drawn = 0;
  return (low, high) => (rolls[drawn++ % rolls.length] === "max" ? high : low);
}

function roll(tower: Tower, color: Color, dice: Dice): number {
  if (color === "blue-red") return Math.max(roll(tower, "blue", dice), roll(tower, "red", dice));
  const [low, high] = (tower.color === "blue-red" ? MIXED : tower.color === color ? OWN : OTHER)[tower.level - 1];
  return low === high ? low : dice(low, high);
}

export class Arena {
  towers: Tower[];
  jellies: Jelly[];
  dice: Dice;

  constructor(towers: Tower[], jellies: Jelly[], dice: Dice = realDice) {
    [this.towers, this.jellies, this.dice] = [towers, jellies, dice];
  }

  fault(): string | null {
    const everyone = [...this.towers, ...this.jellies];
    if (this.towers.some(({ level }) => level < 1 || level > 4)) return "invalid-level";
    if (everyone.some(({ health }) => health <= 0)) return "invalid-health";
    return new Set(everyone.map(({ id }) => id)).size < everyone.length ? "duplicate-id" : null;
  }

  round(): Hit[] {
    return this.towers.flatMap((tower) => {
      const jelly = this.jellies[0];
      if (!jelly) return [];
      const damage = roll(tower, jelly.color, this.dice);
      jelly.health -= damage;
      if (jelly.health <= 0) this.jellies.shift();
      return [{ tower: tower.id, jelly: jelly.id, damage }];
    });
  }
}

type Sighting = { progress: number; distance: number; health: number }; // @10

export function pick<T extends Sighting>(priority: string, jellies: T[]): T | undefined { // @10
  const key = (j: T) => ({ closest: j.distance, weakest: j.health, strongest: -j.health })[priority] ?? 0; // @10
  return [...jellies].sort((a, b) => key(a) - key(b) || b.progress - a.progress)[0]; // @10
} // @10

export type Point = [number, number]; // @11
type Post = { id: string; color: Color; level: number; at: Point; priority: string }; // @11
type Walker = Jelly & { speed: number; enters: number }; // @11

const between = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]); // @11
const legs = (road: Point[]) => road.slice(1).map((b, i) => ({ a: road[i], b, length: between(road[i], b) })); // @11

function along(road: Point[], distance: number): Point { // @11
  for (const { a, b, length } of legs(road)) { // @11
    if (distance < length) return [0, 1].map((k) => a[k] + ((b[k] - a[k]) * distance) / length) as Point; // @11
    distance -= length; // @11
  } // @11
  return road[road.length - 1]; // @11
} // @11

export class Field { // @11
  road: Point[]; // @11
  ranges: number[]; // @11
  posts: (Post & { kills: number })[]; // @11
  coming: Walker[]; // @11
  walkers: (Walker & { progress: number })[] = []; // @11
  leaked: string[] = []; // @11
  rounds = 0; // @11

  constructor(road: Point[], ranges: number[], posts: Post[], walkers: Walker[]) { // @11
    [this.road, this.ranges, this.coming] = [road, ranges, walkers]; // @11
    this.posts = posts.map((post) => ({ ...post, kills: 0 })); // @11
  } // @11

  round(dice: Dice): Hit[] { // @11
    this.rounds++; // @11
    this.walkers.push(...this.coming.filter((w) => w.enters === this.rounds).map((w) => ({ ...w, progress: 0 }))); // @11
    for (const walker of this.walkers) walker.progress += walker.speed; // @11
    const end = legs(this.road).reduce((sum, leg) => sum + leg.length, 0); // @11
    this.leaked.push(...this.walkers.filter((w) => w.progress >= end).map((w) => w.id)); // @11
    this.walkers = this.walkers.filter((w) => w.progress < end); // @11
    return this.posts.flatMap((post) => { // @11
      const seen = this.walkers.map((w) => ({ ...w, w, distance: between(post.at, along(this.road, w.progress)) })); // @11
      const jelly = pick(post.priority, seen.filter((s) => s.distance <= this.ranges[post.level - 1]))?.w; // @11
      if (!jelly) return []; // @11
      const damage = roll({ ...post, health: 1 }, jelly.color, dice); // @11
      jelly.health -= damage; // @11
      if (jelly.health <= 0) post.kills++; // @11
      this.walkers = this.walkers.filter((w) => w.health > 0); // @11
      return [{ tower: post.id, jelly: jelly.id, damage }]; // @11
    }); // @11
  } // @11

  walking(): { id: string; at: Point }[] { // @11
    return this.walkers.map((w) => ({ id: w.id, at: along(this.road, w.progress) })); // @11
  } // @11

  upgrade(id: string): boolean { // @12
    const post = this.posts.find((post) => post.id === id)!; // @12
    return post.level < 4 && ++post.level > 1; // @12
  } // @12

  kills(): number[] { // @13
    return this.posts.map((post) => post.kills); // @13
  } // @13
} // @11

export function placeGate(field: Point, gate: Point, radius: number, road: Point[], slots: Point[]): number | null { // @14
  const [half, axes, signs] = [gate.map((side) => side / 2), [0, 1], [-1, 1]]; // @14
  const isGood = (at: Point) => // @14
    axes.every((k) => half[k] - 1e-6 <= at[k] && at[k] <= field[k] - half[k] + 1e-6) && // @14
    slots.every((s) => Math.hypot(...axes.map((k) => Math.max(Math.abs(s[k] - at[k]) - half[k], 0))) >= radius - 1e-6); // @14
  const places = [0]; // @14
  let before = 0; // @14
  for (const { a, b, length } of legs(road)) { // @14
    const [way, stops] = [axes.map((k) => (b[k] - a[k]) / length), [length]]; // @14
    for (const k of axes) { // @14
      const sides = [half[k], field[k] - half[k], ...slots.flatMap((s) => signs.map((i) => s[k] + i * (half[k] + radius)))]; // @14
      stops.push(...sides.map((side) => (side - a[k]) / way[k])); // @14
    } // @14
    for (const s of slots) for (const i of signs) for (const j of signs) { // @14
      const [x, y] = [s[0] + i * half[0] - a[0], s[1] + j * half[1] - a[1]]; // @14
      stops.push(x * way[0] + y * way[1] - Math.sqrt(radius ** 2 - (x * way[1] - y * way[0]) ** 2)); // @14
    } // @14
    places.push(...stops.filter((stop) => 0 <= stop && stop <= length).map((stop) => before + stop)); // @14
    before += length; // @14
  } // @14
  const good = places.filter((place) => isGood(along(road, place))); // @14
  return good.length ? Math.max(...good) : null; // @14
} // @14
