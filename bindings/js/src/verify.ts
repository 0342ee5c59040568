// Verdicts on records.

import { optionsJson } from "./engine.js";
import type { Verdict } from "./generated/verdict.js";
import { verdicts } from "./generated/wasm.js";
import { readAll, readEach, type Source, type Stream } from "./source.js";

export interface VerifyOptions {
  /** What results call the input. Nothing opens it. */
  file?: string;
  /** A preset replaces the record's rules. Options alone, such as `open=1,6`, change them. */
  rules?: string;
  /** Make an illegal move as it is written and go on, to list every fault once. */
  keepGoing?: boolean;
  /** A game with another digest is illegal. Give 8 to 64 hex digits. */
  digest?: string;
  /** A game with no dice proof that holds gets the warning `no-proof`. */
  requireProof?: boolean;
  /** A referee's ruling is a warning, and no fault. Anyone can write one into a record. */
  acceptRulings?: boolean;
  /** The record's `nonce:` was fixed before the seed, so a high one does not weaken the proof. */
  trustNonce?: boolean;
}

/** A verdict for each game. A damaged game throws nothing: its verdict is `unreadable`. */
export function verify(source: Source, options: VerifyOptions = {}): Verdict[] {
  return readAll(source, () => verdicts(optionsJson(options)));
}

/**
 * As `verify`, for an archive of any size. It reads 34 MiB ahead, and holds no more.
 *
 * The checksum of a larger gzip file comes after its games. If that fails, the stream ends with
 * the error `cut-off`, which withdraws the verdicts that it covered.
 */
export function verifyStream(stream: Stream, options: VerifyOptions = {}): AsyncGenerator<Verdict, void, undefined> {
  return readEach(stream, () => verdicts(optionsJson(options)));
}
