// Verdicts as the command prints them.

import { call, json, optionsJson, text } from "../engine.js";
import * as wasm from "../generated/wasm.js";
import { readEach, type Stream } from "../source.js";
import type { VerifyOptions } from "../verify.js";

/** The text for each game, then any totals, each with the exit status that it calls for. */
export function printedVerdicts(
  stream: Stream,
  options: VerifyOptions,
  style: { json: boolean; strict: boolean; colour: boolean },
): AsyncGenerator<{ text: string; status: number }, void, undefined> {
  return readEach(stream, () => wasm.printed_verdicts(optionsJson(options), json(style)));
}

/** Text with its control characters spelled out, for a terminal. */
export function printable(unsafe: string): string {
  return call(() => wasm.printable(text(unsafe, "the text")));
}
