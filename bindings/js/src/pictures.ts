// A game for people: its board, and the page that replays it.

import type { MomentOptions } from "./convert.js";
import { call, onlyOptionsJson } from "./engine.js";
import * as wasm from "./generated/wasm.js";
import { type Source, sourceBytes } from "./source.js";

/** The board at one moment, as an SVG file with the last move marked. */
export function svg(source: Source, options: MomentOptions = {}): string {
  return call(() => wasm.svg(sourceBytes(source), onlyOptionsJson(options, "game", "at", "rules")));
}

export interface ReportOptions extends MomentOptions {
  /** What the page calls the record. */
  file?: string;
  /** As for `verify`. */
  acceptRulings?: boolean;
  trustNonce?: boolean;
}

/** One HTML page that gives a game's verdict, whatever that is, and replays it. */
export function report(source: Source, options: ReportOptions = {}): string {
  const given = onlyOptionsJson(options, "game", "at", "rules", "file", "acceptRulings", "trustNonce");
  return call(() => wasm.report(sourceBytes(source), given));
}
