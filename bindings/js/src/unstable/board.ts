// A board to tap on, and the answer to "Is this move allowed?".

import { ask, json } from "../engine.js";
import type { Colour, Place } from "../game-event.js";
import * as wasm from "../generated/wasm.js";

export interface Point {
  x: number;
  y: number;
}

/** Points and sizes are in the units of `view_box`. */
export interface Board {
  svg: string;
  view_box: [left: number, top: number, width: number, height: number];
  /** On the track, `colour` is null. */
  places: { colour: Colour | null; place: Place; centre: Point; size: number; spoken: string }[];
  pieces: { colour: Colour; letter: string; place: Place; point: Point; spoken: string }[];
  key: { path: string; meaning: string }[];
}

export interface Seating {
  rules: string;
  /** All four colours in the order of play. */
  seats: Colour[];
  direction: "clockwise" | "counter-clockwise";
  names?: Partial<Record<Colour, string>>;
}

/** A piece's way. */
export interface Way {
  colour: Colour;
  from: Place;
  to: Place;
}

/** One thing that can be done with a roll. */
export interface Choice {
  text: string;
  steps: Way[];
}

export interface Question {
  /** The colours that `pieces` lists play, and their other pieces are in the yard. */
  board: Seating & ({ pieces: Partial<Record<Colour, Place[]>> } | { position: string });
  turn?: Colour | null;
  sixes?: number;
  captured?: Colour[];
  roll?: number[];
  /** An empty list is a roll with no move. */
  tried?: Way[] | null;
  /** The player makes no further move, even if the roll has more. */
  is_whole?: boolean;
}

export interface Ruling {
  verdict: "yes" | "so_far" | "no" | "unclear";
  headline: string;
  explanation: string;
  rule: string | null;
  notes: string[];
  allowed_under: { topic: string; meaning: string; rules: string }[];
}

export interface Answer {
  board: Board;
  /** Why no move can be judged on this board. */
  problem: string | null;
  position: string | null;
  turn: Colour | null;
  rollers: Colour[];
  dice: number;
  counts_sixes: boolean;
  needs_capture: boolean;
  legal: Choice[];
  event: string | null;
  ldn: string | null;
  ruling: Ruling | null;
}

export function askAboutMove(question: Question): Answer {
  return ask(() => wasm.ask_about_move(json(question)));
}
