// A game's replay, and the analyses, in plain words for a page to show.

import { ask, call, optionsJson } from "../engine.js";
import type { Colour } from "../game-event.js";
import * as wasm from "../generated/wasm.js";
import { readEach, type Source, sourceBytes, type Stream } from "../source.js";

export interface Row {
  number: number | null;
  colour: Colour | null;
  text: string;
  kind: "passed" | "open" | "fault" | "ruling" | "unchecked" | "claim" | "comment";
  labels: string[];
  /** Null for a row that has no board of its own. */
  frame: number | null;
}

export interface Stand {
  place: string;
  transform: string;
  count: number;
  tag?: string | null;
}

export interface Playback {
  rows: Row[];
  notes: string[];
  opening_row: number;
  fault_row: number | null;
  svg: string;
  key: { path: string; meaning: string }[];
  /** Indexes into the next two lists. */
  frames: { stands: number[]; marks: number }[];
  stands: Stand[];
  marks: { paths: Record<string, string> }[];
}

/** The fields that are used here. The library's `api::replay` describes them all. */
export interface Replay {
  verdict: "legal" | "illegal" | "unreadable";
  headline: string;
  explanation: string;
  notes: string[];
  reasons: { kind: string; topic: string; lines: string[] }[];
  fault: { line: number; column: number; text: string; legal_under: string[] } | null;
  warnings: string[];
  players: { colour: Colour; colour_name: string; name: string; has_won: boolean }[];
  teams: string | null;
  playback: Playback | null;
  dice_proof: string;
}

export interface ReplayOptions {
  game?: number;
  rules?: string;
  at?: number;
  acceptRulings?: boolean;
}

export function replay(source: Source, { game, ...options }: ReplayOptions = {}): Replay {
  return ask(() => wasm.replay(sourceBytes(source), game, optionsJson(options)));
}

/** One game's own text, or undefined if it is too large. */
export function gameText(source: Source, game?: number): string | undefined {
  return call(() => wasm.game_text(sourceBytes(source), game));
}

export interface Analysis {
  /** Null if it cannot tell. */
  is_good: boolean | null;
  headline: string;
  notes: string[];
  parts: { title: string; lines: string[]; svg: string | null; faces: number[] | null }[];
  rule_sets: string[];
}

export function rulesStory(source: Source): Analysis {
  return ask(() => wasm.rules_story(sourceBytes(source)));
}

export function comparisonStory(a: Source, b: Source, rules?: string): Analysis {
  return ask(() => wasm.comparison_story(sourceBytes(a), sourceBytes(b), rules));
}

/** A null for each game as it is counted, and then the analysis. */
export function diceStory(stream: Stream, rules?: string): AsyncGenerator<Analysis | null, void, undefined> {
  return readEach(stream, () => wasm.dice_story(rules));
}
