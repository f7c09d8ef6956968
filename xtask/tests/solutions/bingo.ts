type Grid = (number | null)[][];
const FIVE = [0, 1, 2, 3, 4];

export class Card {
  rows: Grid;
  called = new Set<number | null>([null]);

  constructor(rows: Grid) {
    this.rows = rows;
  }

  mark(number: number): void {
    if (number < 1 || number > 75) throw new RangeError("called number must be between 1 and 75"); // @2
    this.called.add(number);
  }

  marks(): boolean[][] {
    return this.rows.map((row) => row.map((number) => this.called.has(number)));
  }

  win(): string | null { // @3
    const marks = this.marks(); // @3
    for (const r of FIVE) if (FIVE.every((i) => marks[r][i])) return `row ${r}`; // @3
    for (const c of FIVE) if (FIVE.every((i) => marks[i][c])) return `column ${c}`; // @4
    if (FIVE.every((i) => marks[i][i])) return "diagonal main"; // @5
    if (FIVE.every((i) => marks[i][4 - i])) return "diagonal anti"; // @5
    return null; // @3
  } // @3
}

function shuffled(low: number, length: number): number[] {
  const left = Array.from({ length }, (_, i) => low + i);
  return Array.from({ length }, () => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}

export const newOrder = (): number[] => shuffled(1, 75); // @7

export function newCard(): Card { // @8
  const columns = FIVE.map((c) => shuffled(15 * c + 1, 15)); // @8
  return new Card(FIVE.map((r) => FIVE.map((c) => (r === 2 && c === 2 ? null : columns[c][r])))); // @8
} // @8
