/**
 * The whole package, and what its own command, element and app need besides. It is an entry point
 * of its own so that nobody else downloads that. Any release may change it.
 * @module
 */

export * from "./index.js";
export * as unstable from "./unstable/index.js";
