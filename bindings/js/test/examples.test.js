// The examples, run as their users would.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { verify } from "ludo-replay";
import { WebSocket } from "ws";

const example = (name) => fileURLToPath(new URL(`../examples/${name}`, import.meta.url));

/** Plays a whole game, but first tries to cheat in three ways. It gives the refusals. */
async function player(address) {
  const socket = new WebSocket(address);
  const send = (message) => socket.send(JSON.stringify(message));
  const refusals = [];
  let colour;
  let hasCheated = false;
  socket.on("message", (data) => {
    const message = JSON.parse(data);
    if (message.commit) {
      colour = message.colour;
      send({ seed: `${colour}'s own` });
    }
    if (message.refused) refusals.push(message.code ?? message.refused);
    if (message.turn !== colour) return;
    if (!hasCheated && colour === "R") {
      send({ play: `R${message.dice[0]}:yard-20` });
      send({ play: `R${message.dice[0] === 2 ? 3 : 2}:-` });
      send({ play: "Y:resign" });
      hasCheated = true;
    }
    send({ play: message.legal.at(-1) });
  });
  await once(socket, "close");
  return refusals;
}

test("the server referees a game, and stores it with a proof", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "ludo-"));
  const server = spawn(process.execPath, [example("server.js"), folder, "0"], { stdio: ["ignore", "pipe", "inherit"] });
  context.after(() => {
    server.kill();
    rmSync(folder, { recursive: true });
  });
  const address = String(await once(server.stdout, "data")).trim();
  const refusals = (await Promise.all([player(address), player(address)])).flat();
  assert.match(refusals.join("; "), /^[a-z-]+; you rolled \d; you play R$/);
  const [verdict] = verify(readFileSync(join(folder, readdirSync(folder)[0])), { requireProof: true });
  assert.deepEqual([verdict.verdict, verdict.dice, verdict.warnings], ["legal", "matches", []]);
  assert.match(verdict.position, /goal,goal,goal,goal/);
});

test("the fixtures pass an engine under its rules, and fail it under others", () => {
  const run = (rules) => spawnSync(process.execPath, [example("fixtures.test.js")], { env: { LUDO_RULES: rules }, encoding: "utf8" });
  const passed = run("british");
  assert.equal(passed.status, 0);
  assert.match(passed.stdout, /pass \d{3}/);
  assert.equal(run("british safe=stars").status, 1);
});
