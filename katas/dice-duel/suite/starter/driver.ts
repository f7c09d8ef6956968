// Connects the steps to your library. Keep it thin: the rules belong in dice_duel.ts.
//
// Return an answer's fields, or throw new Refusal("error-code"). BRIEF.md lists the codes.

import * as game from "./dice_duel.ts";
import { NotYet, Refusal, serve } from "./protocol.ts";

type BySymbol = Record<string, number>;
type Tier = {
  symbols: BySymbol;
  straight: number;
  alike: number;
  damage: number;
  heal: number;
  undefendable: boolean;
};
type Hero = {
  id: string;
  faces: string[];
  abilities: { id: string; tiers: Tier[] }[];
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

function turns(request: TurnsRequest): BattleAnswer {
  throw new NotYet();
}

function duel(request: DuelRequest): BattleAnswer {
  throw new NotYet();
}

function stored(request: StoredRequest): BattleAnswer {
  throw new NotYet();
}

await serve({ turns, duel, stored });
