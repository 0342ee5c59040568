// The errors that the package throws.

import type { Finding } from "./generated/verdict.js";

/** Any input or argument that cannot be used. Nothing has changed when one is thrown. */
export class LudoError extends Error {
  override readonly name: string = "LudoError";
  /** A name that programs can rely on, such as `bad-rules`, or the code of the finding. */
  readonly code: string;
  /** The fault in a record or an event, if that is the cause. */
  readonly finding: Finding | null;

  constructor(code: string, message: string, finding: Finding | null = null, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.finding = finding;
  }
}

/** An event that a game does not take. The game is as it was. */
export class IllegalMoveError extends LudoError {
  override readonly name: string = "IllegalMoveError";
  declare readonly finding: Finding;
  /** The events that would have been legal instead, as LDN. */
  readonly legal: string[];
  /** The rule that was broken, in plain words. */
  readonly rule: string | null;

  constructor(finding: Finding) {
    super(finding.code, finding.message, finding);
    this.legal = finding.legal;
    this.rule = finding.rule;
  }
}

export function badArgument(message: string): LudoError {
  return new LudoError("bad-argument", message);
}
