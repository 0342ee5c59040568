// The labels for the parts of a log's layout.

import type { Layout } from "ludo-replay/unstable";

type Choices = [value: string | number, words: string][];

/** The parts that have one value. A part with no choices is typed. */
export const PARTS: [part: keyof Layout, label: string, choices?: Choices][] = [
  ["numbering", "Squares are counted", [["board", "the same for all players"], ["own", "from each player's own start"]]],
  ["first_square", "The lowest square is", [[0, "0"], [1, "1"]]],
  ["start_square", "The first player's start square is"],
  ["home_column", "The home column's first square is"],
  ["yard", "The yard is written as"],
  ["goal", "The goal is written as"],
  ["coloured_squares", "A square such as R3 is", [["column", "in Red's home column"], ["quarter", "in Red's quarter of the track"], ["route", "on Red's way round"]]],
  ["passes", "Rolls with no move are", [["logged", "written down"], ["omitted", "left out"]]],
  ["order", "The order of play is", [["rows", "that of the rows"], ["newest-first", "newest first"], ["seq", "by sequence number"], ["time", "by time"]]],
  ["games", "The rows of a game are", [["together", "together"], ["mixed", "mixed with other games"]]],
  ["first_seat", "The first seat's number is", [[0, "0"], [1, "1"]]],
  ["two_players", "Two players sit", [["as-numbered", "as they are numbered"], ["opposite", "opposite each other"]]],
  ["seats", "The colours sit in the order"],
  ["piece_ids", "Pieces are numbered", [["from-0", "from 0 for each player"], ["from-1", "from 1 for each player"], ["running-from-0", "from 0 over all players"], ["running-from-1", "from 1 over all players"]]],
];

/** What a column can hold. Most logs have only these. */
export const USUAL_COLUMNS: Record<string, string> = {
  colour: "Colour or seat",
  roll: "Die",
  from: "Square moved from",
  to: "Square moved to",
  move: "Whole move",
  game: "Game",
};

export const OTHER_COLUMNS: Record<string, string> = {
  player: "Player's id",
  name: "Player's name",
  roll2: "Second die",
  piece: "Piece",
  "from-zone": "Part of the board moved from",
  "to-zone": "Part of the board moved to",
  capture: "Capture",
  type: "Type of row",
  auto: "Played by the server",
  winner: "Winner",
  result: "Result",
  reason: "Why the game ended",
  seq: "Sequence number",
  id: "Row's id",
  turn: "Turn number",
  time: "Date and time",
  seconds: "Seconds since the start",
  milliseconds: "Milliseconds since the start",
  commit: "Hash of the dice secret",
  seed: "Dice seed",
  secret: "Dice secret",
  nonce: "Number of the first die",
};

export const ROW_TYPES = ["roll", "move", "pass", "capture", "timeout", "reroll", "resign", "leave", "start", "join", "end", "ignore"];

/** Lists are added to, and other parts replaced. */
export function withParts(layout: Layout, parts: Layout): Layout {
  const joined = <T>(one: T[] = [], other: T[] = []): T[] => [...one, ...other];
  const kept = layout.columns?.filter(({ field }) => !parts.columns?.some((column) => column.field === field));
  return {
    ...layout,
    ...parts,
    columns: joined(kept, parts.columns),
    patterns: joined(layout.patterns, parts.patterns),
    types: joined(layout.types, parts.types),
    players: joined(layout.players, parts.players),
  };
}

export function valueOf(layout: Layout, part: keyof Layout): string {
  const value = layout[part];
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

export function wordsFor(value: string, choices: Choices | undefined): string {
  return choices?.find(([it]) => String(it) === value)?.[1] ?? value;
}

/** `squares are counted from each player's own start, the lowest square is 0` */
export function describeParts(layout: Layout): string {
  const stated = PARTS.filter(([part]) => valueOf(layout, part));
  const parts = stated.map(([part, label, choices]) => `${label.toLowerCase()} ${wordsFor(valueOf(layout, part), choices)}`);
  const columns = layout.columns?.map(({ field, name }) => {
    const label = USUAL_COLUMNS[field] ?? OTHER_COLUMNS[field] ?? field;
    return name ? `read “${label}” from ${name}` : `do not read “${label}”`;
  });
  return [...parts, ...(columns ?? [])].join(", ");
}
