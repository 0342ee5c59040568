// Questions about games: their rules, their differences and their dice.

import { ask, onlyOptionsJson } from "./engine.js";
import type { Verdict } from "./generated/verdict.js";
import * as wasm from "./generated/wasm.js";
import { type Source, sourceBytes } from "./source.js";

/** Rules under which all the games are legal. */
export interface FittingRules {
  rules: string;
  preset: string;
  overrides: string[];
  /** How many events did more than is written, if these are the rules. */
  unmarked: number;
  /** The options that the moves cannot confirm. */
  untested: string[];
  also_fits: string[];
  /** Whether the search stopped before it had tried everything. */
  gave_up: boolean;
  /** The `Seats` tag that the games need, if they need one. */
  seats?: string;
}

/** Where the best try stopped, if no rules fit. */
export interface NoFittingRules {
  rules: null;
  file: string;
  game: number;
  event: number | null;
  code: string | null;
  message: string | null;
  best_try: string;
  /** Rules that fit this game alone. */
  alone: string | null;
  unclear: string | null;
  gave_up: boolean;
  /** For several games: the rules that fit most of them. */
  partial: {
    rules: string;
    games: number;
    legal: number;
    /** Those that are legal with other seats, and the rest, with the fault that they share. */
    reseated: { file: string; game: number; seats: string }[];
    rest: { file: string; game: number }[];
    code: string | null;
  } | null;
}

/** The rule sets that fit, the simplest first, or else one result whose `rules` is null. */
export function detect(source: Source): (FittingRules | NoFittingRules)[] {
  return ask(() => wasm.detect(sourceBytes(source)));
}

/** Something for each of two records. */
export interface Both<T> {
  a: T;
  b: T;
}

export interface Difference extends Both<{ value: string | null; event: number | null; line: number | null }> {
  /** Such as `event`, `rule`, `player` or `result`. */
  kind: string;
  /** The option of a rule, or the colour of a player. */
  name: string | null;
}

export interface Comparison extends Both<Verdict> {
  /** Null if a record is unreadable. */
  same: boolean | null;
  differences: Difference[];
  /** Each record's position where their events first part. */
  parting: Both<{ event: number; position: string | null }> | null;
}

/** Every difference between two records of one game. */
export function compare(a: Source, b: Source, options: { rules?: string; acceptRulings?: boolean } = {}): Comparison {
  return ask(() => wasm.compare(sourceBytes(a), sourceBytes(b), onlyOptionsJson(options, "rules", "acceptRulings")));
}

export interface DiceResult {
  scope: "all" | "name" | "colour";
  /** The name, or the colour's letter. It is absent for `all`, which alone has the next three. */
  player?: string;
  games?: Record<"total" | "illegal" | "repeated" | "unreadable" | "with_gaps" | "reusing_dice", number>;
  players?: number;
  shared_dice?: { games: string[]; first: number; last: number }[];
  verdict: "looks-fair" | "too-few-rolls" | "looks-unfair";
  rolls: number;
  /** How often each face from 1 to 6 came up. */
  faces: number[];
  tests: { test: string; p: number; flagged: boolean; trials?: number; observed?: number; expected?: number }[];
}

/** Whether the dice look fair: a result for all players together, then one for each. */
export function diceTests(source: Source, options: { rules?: string } = {}): DiceResult[] {
  return ask(() => wasm.dice_tests(sourceBytes(source), onlyOptionsJson(options, "rules")));
}
