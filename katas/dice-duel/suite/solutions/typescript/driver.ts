// Connects the steps to the library. It converts values, and decides no rule.

import * as game from "./dice_duel.ts";
import { Refusal, serve } from "./protocol.ts";

type BySymbol = Record<string, number>;
type Hero = {
  id: string;
  faces: string[];
  abilities: { id: string; tiers: game.Tier[] }[];
  defence: { dice: number; prevent: BySymbol; heal: BySymbol; hit_back: BySymbol };
  ultimate: { id: string; damage: number };
};
type Command =
  | { do: "roll"; faces: number[] }
  | { do: "reroll"; positions: number[]; faces: number[] }
  | { do: "use"; hero: string; ability: string; faces: number[] }
  | { do: "pass" };
type TurnsRequest = { turns: { damage: number; heal: number }[] };
type DuelRequest = { heroes: Hero[]; commands: Command[] };
type Message = { battle: string; command: Command; save_fails: boolean };
type StoredRequest = { heroes: Hero[]; battles: string[]; messages: Message[]; show: string };
type BattleAnswer = {
  health?: number[];
  mover?: number;
  outcome?: string;
  refused?: string[];
  dice?: number[];
  offers?: Record<string, number>;
};

// Step 1: play turns without dice.
function turns(request: TurnsRequest): BattleAnswer {
  const battle = new game.Battle();
  try {
    for (const { damage, heal } of request.turns) battle.playTurn(damage, heal);
  } catch (error) {
    throw error instanceof game.Refused ? new Refusal(error.message) : error;
  }
  return describe(battle);
}

// Step 1: convert a battle.
function describe(battle: game.Battle): BattleAnswer {
  return { health: battle.health, mover: battle.mover, outcome: battle.outcome };
}

// Step 2: give a duel its commands.
function duel(request: DuelRequest): BattleAnswer {
  const ids = request.heroes.map(({ id }) => id);
  const duel = new game.Duel(ids[0], ids[1]);
  // Step 3: set up the heroes.
  const heroes = request.heroes.map(hero);

  const refused = [];
  for (const command of request.commands) {
    try {
      if (command.do === "roll") duel.roll(command.faces);
      if (command.do === "reroll") duel.reroll(command.positions, command.faces);
      if (command.do === "pass") duel.pass();
      // Step 3: use an ability.
      if (command.do === "use") {
        const attacker = heroes[ids.indexOf(command.hero)];
        duel.useAbility(attacker, command.ability, heroes[duel.battle.opponent], command.faces);
      }
    } catch (error) {
      if (!(error instanceof game.Refused)) throw error;
      refused.push(error.message);
    }
  }
  const answer: BattleAnswer = { ...describe(duel.battle), refused, dice: [...duel.dice] };
  // Step 3: list the offers.
  answer.offers = game.offers(heroes[duel.battle.mover], duel.dice);

  return answer;
}

// Step 3: convert a hero.
function hero(spec: Hero): game.Hero {
  const hero: game.Hero = { id: spec.id, symbols: spec.faces, abilities: spec.abilities };
  // Step 5: add the defence.
  const { dice, prevent, heal, hit_back } = spec.defence;
  hero.defence = { dice, prevent, heal, hitBack: hit_back };

  // Step 6: add the ultimate.
  hero.abilities.push(game.ultimate(spec.ultimate.id, spec.ultimate.damage));

  return hero;
}

// Step 7: give each message to the handler.
function stored(request: StoredRequest): BattleAnswer {
  const heroes = request.heroes.map(hero);
  const repository = new game.MemoryRepository();
  for (const id of request.battles) repository.save(id, new game.Duel(heroes[0].id, heroes[1].id));

  const refused = [];
  for (const { battle, command, save_fails } of request.messages) {
    repository.saveFails = save_fails;
    try {
      game.handle(repository, battle, (duel) => apply(duel, command, heroes));
    } catch (error) {
      if (!(error instanceof game.Refused)) throw error;
      refused.push(error.message);
    }
  }
  const duel = game.load(repository, request.show);
  return { ...describe(duel.battle), refused, dice: [...duel.dice] };
}

// Step 7: apply a command to a duel that has been loaded.
function apply(duel: game.Duel, command: Command, heroes: game.Hero[]): void {
  if (command.do === "roll") duel.roll(command.faces);
  if (command.do === "reroll") duel.reroll(command.positions, command.faces);
  if (command.do === "pass") duel.pass();
  if (command.do === "use") {
    const attacker = heroes[heroes.findIndex(({ id }) => id === command.hero)];
    duel.useAbility(attacker, command.ability, heroes[duel.battle.opponent], command.faces);
  }
}

await serve({ turns, duel, stored });
