// The installed package in Node.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync, inflateRawSync } from "node:zlib";

import * as whole from "ludo-replay";
import * as core from "ludo-replay/core";
import * as fixtures from "ludo-replay/fixtures";

import { checks } from "./checks.js";
import { LEGAL } from "./core-checks.js";

for (const [name, check] of checks({ whole, core, fixtures })) test(name, check);

function run(code, ...flags) {
  return execFileSync(process.execPath, [...flags, "--input-type=module", "-e", code], { encoding: "utf8" });
}

test("the README's examples print what their comments say", () => {
  const readme = readFileSync(new URL("README.md", import.meta.resolve("ludo-replay/package.json")), "utf8");
  const examples = [...readme.matchAll(/```js\n(.*?)```/gs)].map((found) => found[1]);
  assert.ok(examples.length >= 2);
  for (const code of examples) assert.equal(run(code), [...code.matchAll(/\); \/\/ (.*\n)/g)].map((it) => it[1]).join(""));
});

test("what a page downloads is within its budget, and no build shows a path of the machine that made it", () => {
  const built = (name) => readFileSync(new URL(`dist/${name}.js`, import.meta.resolve("ludo-replay/package.json")));
  assert.ok(gzipSync(built("core")).length <= 350_000);
  assert.ok(gzipSync(built("index")).length <= 900_000);
  for (const name of ["core", "index", "node", "unstable", "fixtures"]) {
    const [deflated] = /[\w+/]{10000}[\w+/]*/.exec(built(name).toString());
    assert.doesNotMatch(inflateRawSync(Buffer.from(deflated, "base64")).toString("latin1"), /\/registry\/src\/[ -~]*/);
  }
});

test("a million games in one loop leave nothing behind", () => {
  const grown = run(
    `import { Game, verify } from "ludo-replay/core";
    const held = () => (gc(), process.memoryUsage().heapUsed + process.memoryUsage().external);
    function play(games) {
      for (let count = 0; count < games; count++) {
        const game = new Game({ players: ["R", "Y"] });
        game.play("R6:yard");
        if (count % 50) continue;
        verify(game);
        try { game.play("R6:1-2"); } catch {}
      }
    }
    play(1e4);
    const before = held();
    play(1e6);
    console.log(held() - before);`,
    "--expose-gc",
  );
  assert.ok(Number(grown) < 2e6, `${grown} bytes`);
});

test("a stream far larger than what is read ahead is judged in bounded memory", async () => {
  const chunk = Buffer.from(`${LEGAL}{${"x".repeat(60_000)}}\n`);
  let [sent, judged, mostAhead] = [0, 0, 0];
  function* chunks() {
    for (; sent < 2000; sent++) yield chunk;
  }
  for await (const { verdict } of core.verifyStream(chunks())) {
    assert.equal(verdict, "legal");
    mostAhead = Math.max(mostAhead, (sent - judged++) * chunk.length);
  }
  assert.equal(judged, 2000);
  assert.ok(mostAhead < 36 << 20, `${mostAhead} bytes`);
});

test("games outlive an engine that runs out of memory", () => {
  const printed = run(
    `import { Game, verify } from "ludo-replay/core";
    const game = new Game();
    game.play("R6:yard");
    try { verify(new Uint8Array(64 << 20)); } catch (error) { console.log(error.name, error.code); }
    console.log(String(game.play("R2:1")), verify(game)[0].events);`,
    "--wasm-max-mem-pages=512",
  );
  assert.equal(printed, "LudoError engine\nR2:1-3 2\n");
});
