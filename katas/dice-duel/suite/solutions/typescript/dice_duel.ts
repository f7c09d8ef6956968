// The rules of the dice duel, in the order of the kata's steps.

// Step 1: health, turns and the outcome.

const FULL_HEALTH = 50;
const TURN_LIMIT = 200;

export type Outcome = "playing" | "first-wins" | "second-wins" | "draw";

/** A command that breaks a rule, and so changes nothing. The message is the error code. */
export class Refused extends Error {}

/** The mover and the outcome are not stored, so they cannot disagree with the rest. */
export class Battle {
  #health = [FULL_HEALTH, FULL_HEALTH];
  #turnsPlayed = 0;

  get health(): number[] {
    return [...this.#health];
  }

  /** The side whose turn it is: 0 or 1. */
  get mover(): number {
    return this.#turnsPlayed % 2;
  }

  get opponent(): number {
    return 1 - this.mover;
  }

  get outcome(): Outcome {
    const [first, second] = this.#health;
    if (first === 0 && second === 0) return "draw";
    if (second === 0) return "first-wins";
    if (first === 0) return "second-wins";
    return this.#turnsPlayed === TURN_LIMIT ? "draw" : "playing";
  }

  copy(): Battle {
    const copy = new Battle();
    copy.#health = this.health;
    copy.#turnsPlayed = this.#turnsPlayed;
    return copy;
  }

  checkPlaying(): void {
    if (this.outcome !== "playing") throw new Refused("battle-over");
  }

  /** The opponent loses `damage`, and the mover gains `heal`. Either may be below 0. */
  playTurn(damage: number, heal: number): void {
    this.checkPlaying();
    this.#changeHealth(this.opponent, -damage);
    this.#changeHealth(this.mover, heal);
    this.#turnsPlayed += 1;
  }

  #changeHealth(side: number, change: number): void {
    this.#health[side] = Math.min(Math.max(this.#health[side] + change, 0), FULL_HEALTH);
  }
}

// Steps 2 to 6: dice, heroes, and the duel that joins them to a battle.

const MOST_THROWS = 3;
const POSITIONS = [0, 1, 2, 3, 4];

/** Faces, each from 1 to 6. */
export type Dice = readonly number[];

/** The dice of one turn. */
type Roll = { dice: Dice; throws: number };

function rerolled(roll: Roll, positions: number[], faces: Dice): Roll {
  if (roll.throws === MOST_THROWS) throw new Refused("no-throws-left");
  const valid = POSITIONS.filter((position) => positions.includes(position));
  if (valid.length === 0 || valid.length !== positions.length) throw new Refused("bad-positions");
  if (faces.length !== positions.length) throw new Refused("wrong-face-count");
  const dice = [...roll.dice];
  for (const [index, position] of positions.entries()) dice[position] = faces[index];
  return { dice, throws: roll.throws + 1 };
}

/** A number for each of some symbols. */
type BySymbol = Record<string, number>;

/** What a tier asks of the dice. Each number is a minimum. */
type Requirement = { symbols?: BySymbol; straight?: number; alike?: number; sixes?: number };
export type Tier = Requirement & { damage?: number; heal?: number; undefendable?: boolean };
type Ability = { id: string; tiers: Tier[] };

/** How many dice a hero throws against an attack, and what each symbol on them does. */
type Defence = { dice: number; prevent?: BySymbol; heal?: BySymbol; hitBack?: BySymbol };

/** A hero is only data, so a new one needs no new code. */
export type Hero = {
  id: string;
  /** On faces 1 to 6. */
  symbols: string[];
  abilities: Ability[];
  defence?: Defence;
};

/** The ultimate is one more ability, so the duel need not know of it. */
export function ultimate(id: string, damage: number): Ability {
  return { id, tiers: [{ sixes: 5, damage, undefendable: true }] };
}

function count<T>(items: readonly T[], wanted: T): number {
  return items.filter((item) => item === wanted).length;
}

function straightFrom(low: number, dice: Dice): number {
  let length = 0;
  while (dice.includes(low + length)) length += 1;
  return length;
}

function meets(hero: Hero, requirement: Requirement, dice: Dice): boolean {
  const { symbols = {}, straight = 0, alike = 0, sixes = 0 } = requirement;
  const showing = dice.map((face) => hero.symbols[face - 1]);
  return (
    Object.entries(symbols).every(([symbol, least]) => count(showing, symbol) >= least) &&
    dice.some((low) => straightFrom(low, dice) >= straight) &&
    dice.some((face) => count(dice, face) >= alike) &&
    count(dice, 6) >= sixes
  );
}

/** For each ability that the dice meet, the index of the last tier that they meet. */
export function offers(hero: Hero, dice: Dice): Record<string, number> {
  const offered: Record<string, number> = {};
  for (const { id, tiers } of hero.abilities) {
    const index = tiers.map((tier) => meets(hero, tier, dice)).lastIndexOf(true);
    if (index >= 0) offered[id] = index;
  }
  return offered;
}

/** What a tier comes to after the defence. It is summed, so that health is bounded only once. */
function exchange(tier: Tier, defender: Hero, faces: Dice): { damage: number; heal: number } {
  const { damage = 0, heal = 0, undefendable = false } = tier;
  const defence = defender.defence ?? { dice: 0 };
  const defenceDice = damage > 0 && !undefendable ? defence.dice : 0;
  if (faces.length !== defenceDice) throw new Refused("wrong-face-count");

  const total = (amounts: BySymbol = {}): number =>
    faces.reduce((sum, face) => sum + (amounts[defender.symbols[face - 1]] ?? 0), 0);
  const prevented = Math.min(total(defence.prevent), damage);
  return { damage: damage - prevented - total(defence.heal), heal: heal - total(defence.hitBack) };
}

/** A battle played with dice. The faces come with each command, so nothing here is random. */
export class Duel {
  readonly battle: Battle;
  readonly #heroIds: string[];
  #roll: Roll | null = null;

  constructor(firstHero: string, secondHero: string, battle = new Battle()) {
    this.#heroIds = [firstHero, secondHero];
    this.battle = battle;
  }

  copy(): Duel {
    const copy = new Duel(this.#heroIds[0], this.#heroIds[1], this.battle.copy());
    copy.#roll = this.#roll;
    return copy;
  }

  /** Empty until the turn's roll. */
  get dice(): Dice {
    return this.#roll?.dice ?? [];
  }

  roll(dice: Dice): void {
    this.battle.checkPlaying();
    if (this.#roll) throw new Refused("already-rolled");
    this.#roll = { dice, throws: 1 };
  }

  reroll(positions: number[], faces: Dice): void {
    this.#roll = rerolled(this.#currentRoll(), positions, faces);
  }

  pass(): void {
    this.#currentRoll();
    this.#endTurn(0, 0);
  }

  /** `faces` is what the defender's dice show. */
  useAbility(attacker: Hero, abilityId: string, defender: Hero, faces: Dice): void {
    const offered = offers(attacker, this.#currentRoll().dice);
    if (attacker.id !== this.#heroIds[this.battle.mover]) throw new Refused("wrong-hero");
    const ability = attacker.abilities.find(({ id }) => id === abilityId);
    const tier = ability?.tiers[offered[abilityId]];
    if (!tier) throw new Refused("not-offered");
    const { damage, heal } = exchange(tier, defender, faces);
    this.#endTurn(damage, heal);
  }

  #currentRoll(): Roll {
    this.battle.checkPlaying();
    if (!this.#roll) throw new Refused("not-rolled");
    return this.#roll;
  }

  #endTurn(damage: number, heal: number): void {
    this.battle.playTurn(damage, heal);
    this.#roll = null;
  }
}

// Step 7: a repository, and the handler that loads, applies a command and saves.

/** Where duels are kept. The handler does not know whether that is memory, files or more. */
export interface Repository {
  load(id: string): Duel | undefined;
  save(id: string, duel: Duel): void;
}

/** It keeps and gives copies, so that only `save` changes what is stored. */
export class MemoryRepository implements Repository {
  saveFails = false;
  readonly #duels = new Map<string, Duel>();

  load(id: string): Duel | undefined {
    return this.#duels.get(id)?.copy();
  }

  save(id: string, duel: Duel): void {
    if (this.saveFails) throw new Refused("not-saved");
    this.#duels.set(id, duel.copy());
  }
}

export function load(repository: Repository, id: string): Duel {
  const duel = repository.load(id);
  if (!duel) throw new Refused("no-battle");
  return duel;
}

export function handle(repository: Repository, id: string, command: (duel: Duel) => void): void {
  const duel = load(repository, id);
  command(duel);
  repository.save(id, duel);
}
