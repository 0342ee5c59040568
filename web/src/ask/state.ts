// The board that a question is about. It is also what a position's link holds.

import { type Colour, type Place, unstable } from "ludo-replay/unstable";

import { COLOURS } from "../board/colours.js";
import { Remembered } from "../store/remembered.js";
import { usualSeating } from "../store/usual.js";

export type Pieces = Partial<Record<Colour, Place[]>>;

export interface Position extends Omit<unstable.Seating, "names"> {
  /** The colours that are listed play. Pieces in the yard are left out. */
  pieces: Pieces;
  turn: Colour | null;
  sixes: number;
  captured: Colour[];
  roll: number[];
  tried: unstable.Way[] | null;
  is_whole: boolean;
}

export const NOTHING_TRIED = { tried: null, is_whole: false };

export const asked = new Remembered<Position>("sessionStorage", "ludo-replay:position", emptyBoard, readPosition);

function emptyBoard(): Position {
  const { rules, seats, direction, names } = usualSeating.get();
  const pieces = piecesOf(Object.keys(names).length > 1 ? (Object.keys(names) as Colour[]) : COLOURS, {});
  return { rules, seats, direction, pieces, turn: null, sixes: 0, captured: [], roll: [], ...NOTHING_TRIED };
}

export function answerTo({ rules, seats, direction, pieces, ...rest }: Position): unstable.Answer {
  return unstable.askAboutMove({ board: { rules, seats, direction, pieces }, ...rest });
}

/** Throws unless it is a position. Fields that it does not know are passed over. */
export function readPosition(fields: unknown): Position {
  const { rules, pieces, seats = COLOURS, direction = "clockwise", turn = null, ...rest } = fields as Position;
  const { sixes = 0, captured = [], roll = [], tried = null, is_whole = false } = rest;
  const position = { rules, seats, direction, pieces, turn, sixes, captured, roll, tried, is_whole };
  const isByLetter = [...seats, ...Object.keys(pieces)].every((colour) => COLOURS.includes(colour as Colour));
  if (typeof rules !== "string" || seats.length !== COLOURS.length || !isByLetter) throw new TypeError("this is no position");
  answerTo(position);
  return position;
}

/** For these players, with the pieces that they had. */
export function piecesOf(players: Colour[], before: Pieces): Pieces {
  return Object.fromEntries(players.map((colour) => [colour, before[colour] ?? []]));
}

export function piecesOn(board: unstable.Board): Pieces {
  const pieces: Pieces = {};
  for (const { colour, place } of board.pieces) pieces[colour] = [...(pieces[colour] ?? []), ...(place === "yard" ? [] : [place])];
  return pieces;
}

export function withMove(pieces: Pieces, { colour, from, to }: unstable.Way): Pieces {
  const own = pieces[colour] ?? [];
  const others = own.filter((_, index) => index !== own.indexOf(from));
  return { ...pieces, [colour]: to === "yard" ? others : [...others, to] };
}

/** The pieces that the new rules' board has no place for go back to the yard. */
export function underRules(position: Position, rules: string): Position {
  const players = Object.keys(position.pieces) as Colour[];
  const bare = { ...position, rules, roll: [], ...NOTHING_TRIED };
  const { board, dice } = answerTo({ ...bare, pieces: piecesOf(players, {}) });
  const fitting = (colour: Colour): Place[] =>
    (position.pieces[colour] ?? [])
      .filter((place) => board.places.some((it) => it.place === place))
      .slice(0, board.pieces.filter((piece) => piece.colour === colour).length);
  const roll = position.roll.length === dice ? position.roll : [];
  return { ...bare, roll, pieces: Object.fromEntries(players.map((colour) => [colour, fitting(colour)])) };
}

export function adoptRules(rules: string): void {
  asked.set(underRules(asked.get(), rules));
}
