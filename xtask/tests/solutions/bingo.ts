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

  has(pattern: string): boolean { // @10
    const marks = this.marks(); // @10
    const block = (rows: number[], columns: number[]) => rows.every((r) => columns.every((c) => marks[r][c])); // @10
    const diagonals = [FIVE.every((i) => marks[i][i]), FIVE.every((i) => marks[i][4 - i])]; // @10
    const lines = [...FIVE.flatMap((i) => [block([i], FIVE), block(FIVE, [i])]), ...diagonals]; // @10
    const ends = [[0, 1], [3, 4]]; // @10
    if (pattern === "four-corners") return block([0, 4], [0, 4]); // @10
    if (pattern === "x") return diagonals.every(Boolean); // @10
    if (pattern === "postage-stamp") return ends.some((rows) => ends.some((columns) => block(rows, columns))); // @10
    return lines.filter(Boolean).length >= (pattern === "two-lines" ? 2 : 12); // @10
  } // @10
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

export function playGame(cards: Card[], calls: number[]): { called: number; winners: number[] } { // @9
  for (const [index, number] of calls.entries()) { // @9
    cards.forEach((card) => card.mark(number)); // @9
    const winners = cards.flatMap((card, place) => (card.win() ? [place] : [])); // @9
    if (winners.length > 0) return { called: index + 1, winners }; // @9
  } // @9
  return { called: calls.length, winners: [] }; // @9
} // @9

const NINE = [...FIVE, 5, 6, 7, 8]; // @11
const pool = (c: number): number[] => (c === 0 ? shuffled(1, 9) : shuffled(10 * c, c === 8 ? 11 : 10)); // @11

function fill(rows: number[][], columns: number[][]): Grid { // @11
  columns.forEach((numbers) => numbers.sort((a, b) => a - b)); // @11
  return rows.map((row) => NINE.map((c) => (row.includes(c) ? columns[c].shift()! : null))); // @11
} // @11

export function newTicket(): Grid { // @11
  const rows = [0, 1, 2].map(() => shuffled(0, 9).slice(0, 5)); // @11
  if (new Set(rows.flat()).size < 9) return newTicket(); // @11
  return fill(rows, NINE.map((c) => pool(c).slice(0, rows.filter((row) => row.includes(c)).length))); // @11
} // @11

function layOut(columns: number[][]): Grid { // @12
  const used = columns.map((numbers) => shuffled(0, 3).slice(0, numbers.length)); // @12
  const rows = [0, 1, 2].map((r) => NINE.filter((c) => used[c].includes(r))); // @12
  return rows.every((row) => row.length === 5) ? fill(rows, columns) : layOut(columns); // @12
} // @12

export function newStrip(): Grid[] { // @12
  const pools = NINE.map(pool); // @12
  const hands = Array.from({ length: 6 }, () => pools.map((numbers) => [numbers.pop()!])); // @12
  for (const c of NINE) { // @12
    for (const number of pools[c]) { // @12
      const room = hands.filter((hand) => hand[c].length < 3 && hand.flat().length < 15); // @12
      if (room.length === 0) return newStrip(); // @12
      room[shuffled(0, room.length)[0]][c].push(number); // @12
    } // @12
  } // @12
  return hands.map(layOut); // @12
} // @12
