// The rules of bingo, in the order of the kata's steps.

// Steps 1 and 2: a card, and the numbers that mark it.

const LOWEST_NUMBER = 1;
const HIGHEST_NUMBER = 75;

/** Rows from the top. The free space has no number. */
export type Grid = (number | null)[][];

export class Card {
  readonly rows: Grid;
  readonly #called = new Set<number>();

  constructor(rows: Grid) {
    this.rows = rows;
  }

  mark(number: number): void {
    if (number < LOWEST_NUMBER || number > HIGHEST_NUMBER) {
      throw new RangeError(`called number must be between 1 and 75, not ${number}`);
    }
    this.#called.add(number);
  }

  /** The free space is always marked. */
  isMarked(row: number, column: number): boolean {
    const number = this.rows[row][column];
    return number === null || this.#called.has(number);
  }

  marks(): boolean[][] {
    return this.rows.map((cells, row) => cells.map((_, column) => this.isMarked(row, column)));
  }
}

// Steps 3 to 6: a full row, column or diagonal wins.

type Cell = [row: number, column: number];
type Line = { name: string; cells: Cell[] };

const INDICES = [0, 1, 2, 3, 4];

function line(name: string, cellAt: (index: number) => Cell): Line {
  return { name, cells: INDICES.map(cellAt) };
}

const ROWS = INDICES.map((row) => line(`row ${row}`, (i) => [row, i]));
const COLUMNS = INDICES.map((column) => line(`column ${column}`, (i) => [i, column]));
const DIAGONALS = [line("diagonal main", (i) => [i, i]), line("diagonal anti", (i) => [i, 4 - i])];

/** In the order in which a win is reported. */
const LINES = [...ROWS, ...COLUMNS, ...DIAGONALS];

function allMarked(card: Card, cells: Cell[]): boolean {
  return cells.every(([row, column]) => card.isMarked(row, column));
}

export function winningLine(card: Card): string | null {
  return LINES.find(({ cells }) => allMarked(card, cells))?.name ?? null;
}

// Step 7: the caller. The source of chance is passed in, so that a test can replace it.

/** Gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

export class Caller {
  readonly #uncalled: number[];

  constructor(random: Random = Math.random) {
    this.#uncalled = shuffled(range(LOWEST_NUMBER, HIGHEST_NUMBER), random);
  }

  /** Gives each number once, and then null. */
  next(): number | null {
    return this.#uncalled.pop() ?? null;
  }
}

/** Both ends are included. */
function range(low: number, high: number): number[] {
  return Array.from({ length: high - low + 1 }, (_, i) => low + i);
}

/** The Fisher-Yates shuffle, which makes every order as likely as any other. */
function shuffled<T>(items: T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

// Step 8: new cards.

/** The numbers under B, I, N, G and O. */
const COLUMN_RANGES = [range(1, 15), range(16, 30), range(31, 45), range(46, 60), range(61, 75)];
const CENTRE = 2;

export function dealCard(random: Random = Math.random): Card {
  const columns = COLUMN_RANGES.map((numbers) => shuffled(numbers, random));
  const rows: Grid = INDICES.map((row) => columns.map((numbers) => numbers[row]));
  rows[CENTRE][CENTRE] = null;
  return new Card(rows);
}

// Step 9: a whole game. The kata's core ends above; this and the rest are bonus steps.

/** How many calls the game took, and the winning cards' places in the list. */
export type GameResult = { called: number; winners: number[] };

/** Stops at the first call that gives any card a line. */
export function playGame(cards: Card[], calls: number[]): GameResult {
  for (const [index, number] of calls.entries()) {
    for (const card of cards) card.mark(number);
    const winners = [...cards.keys()].filter((place) => winningLine(cards[place]) !== null);
    if (winners.length > 0) return { called: index + 1, winners };
  }
  return { called: calls.length, winners: [] };
}

// Step 10: other patterns.

export type Pattern = "four-corners" | "x" | "postage-stamp" | "two-lines" | "blackout";

/** The cells where these rows cross these columns. */
function crossings(rows: number[], columns: number[]): Cell[] {
  return rows.flatMap((row) => columns.map((column): Cell => [row, column]));
}

const POSTAGE_STAMPS = [
  crossings([0, 1], [0, 1]),
  crossings([0, 1], [3, 4]),
  crossings([3, 4], [0, 1]),
  crossings([3, 4], [3, 4]),
];

export function hasPattern(card: Card, pattern: Pattern): boolean {
  switch (pattern) {
    case "four-corners":
      return allMarked(card, crossings([0, 4], [0, 4]));
    case "x":
      return DIAGONALS.every(({ cells }) => allMarked(card, cells));
    case "postage-stamp":
      return POSTAGE_STAMPS.some((cells) => allMarked(card, cells));
    case "two-lines":
      return LINES.filter(({ cells }) => allMarked(card, cells)).length >= 2;
    case "blackout":
      return allMarked(card, crossings(INDICES, INDICES));
  }
}

// Step 11: a UK ticket.

const TICKET_ROWS = 3;
const NUMBERS_IN_A_ROW = 5;
const NUMBERS_ON_A_TICKET = TICKET_ROWS * NUMBERS_IN_A_ROW;
const TICKET_RANGES = [
  range(1, 9),
  ...[10, 20, 30, 40, 50, 60, 70].map((low) => range(low, low + 9)),
  range(80, 90),
];

/** Rows from the top. A blank has no number. */
export type Ticket = (number | null)[][];

/** A ticket's numbers by column, before they are put in rows. */
type Columns = number[][];

export function dealTicket(random: Random = Math.random): Ticket {
  const unused = TICKET_RANGES.map((numbers) => shuffled(numbers, random));
  const columns = takeOneOfEach(unused);
  while (columns.flat().length < NUMBERS_ON_A_TICKET) {
    const withRoom = [...columns.keys()].filter((column) => hasRoom(columns, column));
    const [column] = shuffled(withRoom, random);
    columns[column].push(...unused[column].splice(0, 1));
  }
  return layOut(columns, random);
}

/** Every ticket starts this way, so that none of its columns is empty. */
function takeOneOfEach(unused: Columns): Columns {
  return unused.map((numbers) => numbers.splice(0, 1));
}

function hasRoom(columns: Columns, column: number): boolean {
  return columns.flat().length < NUMBERS_ON_A_TICKET && columns[column].length < TICKET_ROWS;
}

function rising(numbers: number[]): number[] {
  return [...numbers].sort((a, b) => a - b);
}

/** Puts each column's numbers in random rows, rising. Tries again until every row has five. */
function layOut(columns: Columns, random: Random): Ticket {
  const allRows = range(0, TICKET_ROWS - 1);
  while (true) {
    const ticket: Ticket = allRows.map(() => columns.map(() => null));
    for (const [column, numbers] of columns.entries()) {
      const rows = rising(shuffled(allRows, random).slice(0, numbers.length));
      for (const [index, number] of rising(numbers).entries()) {
        ticket[rows[index]][column] = number;
      }
    }
    const counts = ticket.map((cells) => cells.filter((cell) => cell !== null).length);
    if (counts.every((count) => count === NUMBERS_IN_A_ROW)) return ticket;
  }
}

// Step 12: a strip of six tickets, which hold each number once.

const TICKETS_IN_A_STRIP = 6;

export function dealStrip(random: Random = Math.random): Ticket[] {
  while (true) {
    const tickets = shareOutNumbers(random);
    if (tickets) return tickets.map((columns) => layOut(columns, random));
  }
}

/** Gives each number to a random ticket with room for it. Fails if a number fits on none. */
function shareOutNumbers(random: Random): Columns[] | null {
  const unused = TICKET_RANGES.map((numbers) => shuffled(numbers, random));
  const tickets = Array.from({ length: TICKETS_IN_A_STRIP }, () => takeOneOfEach(unused));
  for (const [column, numbers] of unused.entries()) {
    for (const number of numbers) {
      const withRoom = tickets.filter((ticket) => hasRoom(ticket, column));
      if (withRoom.length === 0) return null;
      const [ticket] = shuffled(withRoom, random);
      ticket[column].push(number);
    }
  }
  return tickets;
}
