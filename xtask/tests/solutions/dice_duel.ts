type BySymbol = Record<string, number>;
type Tier = { symbols?: BySymbol; straight?: number; alike?: number; sixes?: number; damage: number; heal?: number; undefendable?: boolean };
export type Hero = {
  id: string;
  faces: string[];
  abilities: { id: string; tiers: Tier[] }[];
  defence: { dice: number; prevent?: BySymbol; heal?: BySymbol; hit_back?: BySymbol };
  ultimate: { id: string; damage: number };
};
type Refused = string | null;

function abilities(hero: Hero): Hero["abilities"] {
  const all = [...hero.abilities];
  all.push({ id: hero.ultimate.id, tiers: [{ sixes: 5, undefendable: true, damage: hero.ultimate.damage }] }); // @6
  return all;
}

export function offers(hero: Hero, dice: number[]): Record<string, number> {
  const count = (is: (face: number) => boolean) => dice.filter(is).length;
  const meets = ({ symbols = {}, straight = 0, alike = 0, sixes = 0 }: Tier) =>
    Object.entries(symbols).every(([symbol, least]) => count((face) => hero.faces[face - 1] === symbol) >= least) &&
    dice.some((one) => count((face) => face === one) >= alike) &&
    dice.some((low) => Array.from({ length: straight }, (_, i) => low + i).every((face) => dice.includes(face))) &&
    count((face) => face === 6) >= sixes;
  const met = abilities(hero).map(({ id, tiers }) => [id, tiers.map(meets).lastIndexOf(true)] as const);
  return Object.fromEntries(met.filter(([, tier]) => tier >= 0));
}

export class Battle {
  heroes: string[];
  health = [50, 50];
  turns = 0;
  dice: number[] = [];
  throws = 0;

  constructor(heroes: string[] = []) {
    this.heroes = heroes;
  }

  get mover(): number {
    return this.turns % 2;
  }

  outcome(): string {
    const [first, second] = this.health;
    if (first && second) return this.turns === 200 ? "draw" : "playing";
    return first ? "first-wins" : second ? "second-wins" : "draw";
  }

  endTurn(damage: number, heal: number): Refused {
    if (this.outcome() !== "playing") return "battle-over";
    this.health = this.health.map((health, side) => Math.min(Math.max(health + (side === this.mover ? heal : -damage), 0), 50));
    [this.turns, this.dice, this.throws] = [this.turns + 1, [], 0];
    return null;
  }

  check(rolled: boolean): Refused {
    if (this.outcome() !== "playing") return "battle-over";
    return this.throws > 0 === rolled ? null : rolled ? "not-rolled" : "already-rolled";
  }

  roll(faces: number[]): Refused {
    if (this.check(false)) return this.check(false);
    [this.dice, this.throws] = [[...faces], 1];
    return null;
  }

  reroll(positions: number[], faces: number[]): Refused {
    if (this.check(true)) return this.check(true);
    if (this.throws === 3) return "no-throws-left";
    const known = [0, 1, 2, 3, 4].filter((position) => positions.includes(position)).length;
    if (!known || known < positions.length) return "bad-positions";
    if (faces.length !== known) return "wrong-face-count";
    positions.forEach((position, i) => (this.dice[position] = faces[i]));
    this.throws++;
    return null;
  }

  pass(): Refused {
    return this.check(true) ?? this.endTurn(0, 0);
  }

  use(hero: Hero, ability: string, other: Hero, faces: number[]): Refused {
    if (this.check(true)) return this.check(true);
    if (hero.id !== this.heroes[this.mover]) return "wrong-hero";
    const tier = abilities(hero).find(({ id }) => id === ability)?.tiers[offers(hero, this.dice)[ability]];
    if (!tier) return "not-offered";
    if (faces.length !== (tier.damage && !tier.undefendable ? other.defence.dice : 0)) return "wrong-face-count"; // @5
    const sum = (amounts: BySymbol = {}) => faces.reduce((all, face) => all + (amounts[other.faces[face - 1]] ?? 0), 0);
    const { prevent, heal, hit_back } = other.defence;
    return this.endTurn(Math.max(tier.damage - sum(prevent), 0) - sum(heal), (tier.heal ?? 0) - sum(hit_back));
  }
}
