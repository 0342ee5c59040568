/**
 * Test cases for other Ludo programs: moves for a rules engine, and records for a reader of LDN.
 * @module
 */

import { ask, call, text } from "./engine.js";
import type { MoveCases } from "./generated/fixture.js";
import * as wasm from "./generated/wasm.js";

export { LudoError } from "./errors.js";

/** A position and a roll, with the right answer. */
export type MoveCase = MoveCases[number];

/** What one game of a file should get. Any further field is as in a verdict. */
export interface ExpectedVerdict extends Record<string, unknown> {
  game: number;
  about: string;
  verdict: "legal" | "illegal" | "unreadable";
  /** These four are about the first fault, or the cause of being unreadable. */
  code?: string;
  event?: number;
  line?: number;
  column?: number;
  /** The codes of the warnings. */
  warnings?: string[];
}

export interface FixtureFile {
  /** Within the folder of fixtures, with `/` between its parts. */
  path: string;
  bytes: Uint8Array;
}

export interface RecordCase extends FixtureFile {
  expected: ExpectedVerdict[];
}

/** The cases that apply to these rules, or without rules every case under its own. */
export function moveCases(rules?: string): MoveCase[] {
  return ask(() => wasm.move_cases(optional(rules)));
}

/** Valid and invalid LDN files, each with the verdicts that its games should get. */
export function recordCases(): RecordCase[] {
  return call(() => unpacked<[string, ExpectedVerdict[]]>(wasm.record_cases())).map(
    ([[path, expected], bytes]) => ({ path, bytes, expected }),
  );
}

/** The files that `ludo-replay fixtures` writes, with the pages that explain them. */
export function fixtureFiles(rules?: string): FixtureFile[] {
  return call(() => unpacked<string>(wasm.kit_files(optional(rules)))).map(([path, bytes]) => ({ path, bytes }));
}

/** @internal What the command says once those files are in a folder: as data, and in words. */
export function unstableSummary(folder: string, rules?: string): [unknown, string] {
  return ask(() => wasm.kit_written(optional(rules), folder));
}

function optional(rules: string | undefined): string | undefined {
  return rules === undefined ? undefined : text(rules, "the rules");
}

function unpacked<About>(files: wasm.File[]): [About, Uint8Array][] {
  return files.map((file) => {
    const parts: [About, Uint8Array] = [JSON.parse(file.about) as About, file.bytes];
    file.free();
    return parts;
  });
}
