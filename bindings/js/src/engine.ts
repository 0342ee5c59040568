// The WebAssembly: starting it, calling it, and keeping its memory bounded.

import { inflateSync } from "fflate";

import { badArgument, LudoError } from "./errors.js";
import type { Finding } from "./generated/verdict.js";
import { deflated, size } from "./generated/wasm-bytes.js";
import { __wbg_reset_state as restart, initSync } from "./generated/wasm.js";

/** How many objects stay in the WebAssembly's memory. The others are made again when needed. */
const MOST_KEPT = 128;

/** The least recently used comes first. */
const kept = new Map<object, { free(): void }>();
let hasStarted = false;

// The code is inside this file and starts without waiting, so that no bundler has an asset to find
// and a worker misses no message while it loads.
function start(): void {
  const text = atob(deflated);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  initSync({ module: inflateSync(bytes, { out: new Uint8Array(size) }) });
  hasStarted = true;
}

/** Runs code that calls the WebAssembly. Whatever that throws becomes a `LudoError`. */
export function call<T>(work: () => T): T {
  if (!hasStarted) start();
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof LudoError) throw thrown;
    if (typeof thrown === "string") throw reported(thrown);
    // The instance was stopped in mid-call, so none of its memory can be trusted.
    kept.clear();
    restart();
    const message = "the engine had to start again; the input may be too large for its memory";
    throw new LudoError("engine", message, null, { cause: thrown });
  }
}

/** As `call`, for a result that comes as JSON. */
export function ask<T>(work: () => string): T {
  return JSON.parse(call(work)) as T;
}

function reported(json: string): LudoError {
  const error = JSON.parse(json) as { code: string; message: string; finding: Finding | null };
  const camelCase = (name: string): string => name.replace(/_(.)/g, (_, it: string) => it.toUpperCase());
  const message = error.code === "bad-argument" ? error.message.replace(/^\w+|`\w+`/g, camelCase) : error.message;
  return new LudoError(error.code, message, error.finding);
}

/**
 * The WebAssembly object that stands for `owner`, inside a `call`.
 *
 * JavaScript frees such an object only between tasks, so a loop over many games would run out of
 * memory. Instead each owner holds all that it takes to make its object again.
 */
export function objectOf<T extends { free(): void }>(owner: object, make: () => T): T {
  const object = (kept.get(owner) as T | undefined) ?? make();
  kept.delete(owner);
  kept.set(owner, object);
  for (const [oldest, unused] of kept) {
    if (kept.size <= MOST_KEPT) break;
    kept.delete(oldest);
    unused.free();
  }
  return object;
}

/** Options as the WebAssembly reads them: JSON, with names in snake case. */
export function optionsJson(options: unknown): string {
  const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (it) => `_${it.toLowerCase()}`);
  return json(Object.fromEntries(entries(options, "options").map(([name, value]) => [snakeCase(name), value])));
}

/** As `optionsJson`, where the WebAssembly would also take options that this operation ignores. */
export function onlyOptionsJson<T>(options: T, ...names: (keyof T & string)[]): string {
  for (const [name] of entries(options, "options")) {
    if (!(names as string[]).includes(name)) throw badArgument(`unknown option \`${name}\`; the options are ${names.join(", ")}`);
  }
  return optionsJson(options);
}

/** The fields of a plain object that a caller has passed. */
export function entries(value: unknown, what: string): [string, unknown][] {
  if (typeof value !== "object" || value === null || Symbol.iterator in value) {
    throw badArgument(`${what} must be a plain object`);
  }
  return Object.entries(value);
}

export function json(value: unknown): string {
  try {
    return JSON.stringify(value ?? null);
  } catch (cause) {
    throw new LudoError("bad-argument", "an argument holds a value that is not plain data", null, { cause });
  }
}

/** The WebAssembly's own glue takes a string on trust. */
export function text(value: unknown, what: string): string {
  if (typeof value !== "string") throw badArgument(`${what} must be a string`);
  return value;
}
