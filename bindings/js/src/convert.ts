// Records as JSON, CSV or LDN, and their hashes.

import { ask, call, entries, onlyOptionsJson, optionsJson } from "./engine.js";
import type { GameRecord } from "./generated/record.js";
import * as wasm from "./generated/wasm.js";
import { readEach, type Source, sourceBytes, type Stream } from "./source.js";

export interface RecordOptions {
  /** Add the position after each event. */
  positions?: boolean;
  /** A referee's ruling is a warning, and no fault. */
  acceptRulings?: boolean;
}

export interface ConvertOptions extends RecordOptions {
  /** One array of games, a game on each line, a row for each event, or canonical LDN. */
  to: "json" | "jsonl" | "csv" | "ldn";
  /** For CSV: a row for each game instead. */
  perGame?: boolean;
  /** For CSV: add the legal alternatives at each event. */
  legal?: boolean;
  /** For CSV: the tags that get a column each. */
  tagColumns?: readonly string[];
  /** For CSV: begin with a byte order mark, so that Excel reads names right. */
  bom?: boolean;
  /** Write an unreadable game as far as the format has room for it, instead of throwing. */
  keepUnreadable?: boolean;
}

/** The games in another format. An illegal game is written as it stands. */
export function convert(source: Source, options: ConvertOptions): string {
  const { keepUnreadable, ...request } = Object.fromEntries(entries(options, "options"));
  return call(() => wasm.convert(sourceBytes(source), optionsJson(request), keepUnreadable === true));
}

/**
 * Each game of an archive of any size as a JSON record, with its events and its verdict. An
 * unreadable game has its text instead of events. It reads ahead as `verifyStream` does.
 */
export function readRecords(stream: Stream, options: RecordOptions = {}): AsyncGenerator<GameRecord, void, undefined> {
  return readEach(stream, () => wasm.records(optionsJson(options)));
}

/** Picks one moment of one game. */
export interface MomentOptions {
  /** Which of several games, from 1. */
  game?: number;
  /** The moment after this event, where 0 is the start. The default is the end. */
  at?: number;
  /** A preset replaces the record's rules, and options alone change them. */
  rules?: string;
}

export interface Hashes {
  file: string;
  game: number;
  rules: string;
  position: string;
  /** The SHA-256 of the position. */
  hash: string;
  /** Names the whole game, whatever its layout. */
  digest?: string;
  /** The referee's rulings that led to the position. */
  rulings?: { event: number; kind: "stands" | "set"; message: string }[];
}

/** The hash of one game's position, and on request the digest of the whole game. */
export function hash(source: Source, options: MomentOptions & { digest?: boolean; acceptRulings?: boolean } = {}): Hashes {
  return ask(() => wasm.hash(sourceBytes(source), onlyOptionsJson(options, "game", "at", "rules", "digest", "acceptRulings")));
}
