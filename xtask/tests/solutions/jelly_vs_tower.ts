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
