// What a user downloads: each entry point, gzipped, with the WebAssembly that it holds.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

for (const [entryPoint, limit] of [["ludo-replay/core", 350_000], ["ludo-replay", 900_000]]) {
  test(`${entryPoint} is at most ${limit} bytes`, (context) => {
    const bytes = gzipSync(readFileSync(new URL(import.meta.resolve(entryPoint))), { level: 9 }).length;
    context.diagnostic(`${bytes} bytes`);
    assert.ok(bytes <= limit, `${bytes} bytes`);
  });
}
