/**
 * A referee for games of Ludo under any house rules. Results have the fields that the command
 * prints with `--json`, under the same names.
 * @module
 */

export * from "./analysis.js";
export * from "./convert.js";
export * from "./core.js";
export * from "./import-log.js";
export * from "./pictures.js";
export * from "./rules.js";
