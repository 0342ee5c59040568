// Getting the app and the custom element to people: size, offline use, updates and the command.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { BUILT, example, PACKAGE, press, sees, startGame, storedGames, visit } from "./support.js";

const MOST_BYTES = 1_200_000;
const WITH_SERVICE_WORKER = /** @type {const} */ ({ serviceWorkers: "allow" });

/** @param {import("playwright-core").Page} page */
function installed(page) {
  return page.evaluate(() => navigator.serviceWorker.controller !== null || new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = () => resolve(true))));
}

test("the whole app is at most 1.2 MB gzipped", (t) => {
  const bytes = readdirSync(BUILT).reduce((sum, name) => sum + gzipSync(readFileSync(join(BUILT, name))).length, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= MOST_BYTES, `${bytes} bytes`);
});

test("it can be installed, and after one visit all of it works offline", () =>
  visit(
    "",
    async (page, site) => {
      await installed(page);
      const { installabilityErrors } = await (await page.context().newCDPSession(page)).send("Page.getInstallabilityErrors");
      // A test's browser window is a private one.
      assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
      site.stop();
      await page.context().setOffline(true);
      await page.goto(`${site.address}index.html#/score/new`);
      await startGame(page);
      await press(page, "Roll 6", "Replay");
      await sees(page, "Every move follows the rules");
    },
    WITH_SERVICE_WORKER,
  ));

test("an update is offered, breaks no open tab, and keeps the games", () =>
  visit(
    "#/score/new",
    async (page, { files }) => {
      await installed(page);
      await startGame(page);
      await press(page, "Roll 6");
      const games = await storedGames(page);
      const worker = [...files.keys()].find((name) => name.startsWith("worker-")) ?? "";
      for (const name of [...files.keys()].filter((it) => /^(app-.*|offline)\.js$/.test(it))) {
        files.set(name, String(files.get(name)).replace(worker, "worker-next.js").replace("to roll: tap the die", "to roll, anew").replace(/"[0-9a-f]{12}"/, '"next"'));
      }
      files.set("worker-next.js", files.get(worker) ?? "");
      files.set(worker, "throw new Error('the host no longer has this')");
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await sees(page, "A new version is ready");
      await press(page, "Replay");
      await sees(page, "Every move follows the rules");
      await page.goBack();
      await press(page, "Reload");
      await sees(page, "to roll, anew");
      assert.deepEqual(await storedGames(page), games);
    },
    WITH_SERVICE_WORKER,
  ));

test("the command serves the app's files and no others, on loopback", async () => {
  const command = [join(PACKAGE, "dist/cli.js"), "app", "--port"];
  const server = spawn(process.execPath, [...command, "0"], { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [address = "", port = ""] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(String(await once(server.stdout, "data"))) ?? [];
    for (const name of readdirSync(BUILT)) {
      const response = await fetch(address + name.replace("index.html", ""));
      assert.ok(Buffer.from(await response.arrayBuffer()).equals(readFileSync(join(BUILT, name))), name);
      if (name.endsWith(".js")) assert.match(response.headers.get("Content-Type") ?? "", /^text\/javascript/);
    }
    for (const other of ["cli.js", "..%2fcli.js", "..%2f..%2fpackage.json"]) assert.equal((await fetch(address + other)).status, 404);
    assert.equal((await fetch(address, { method: "POST" })).status, 405);
    const second = spawnSync(process.execPath, [...command, port], { encoding: "utf8", timeout: 30_000 });
    assert.equal(second.status, 2);
    assert.match(second.stderr, /something is already at/);
  } finally {
    server.kill();
  }
  assert.deepEqual(readdirSync(join(PACKAGE, "dist/app")).filter((name) => name.startsWith("engine")), [], "the package holds the engine once");
});

test("the custom element shows a file, its own text or a property, under a strict policy", () =>
  visit("", async (page, { files, address }) => {
    for (const name of ["element.js", "unstable.js"]) files.set(name, readFileSync(join(PACKAGE, "dist", name)));
    files.set("game.ldn", readFileSync(example("dispute.ldn")));
    files.set(
      "club.html",
      `<!doctype html><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' 'wasm-unsafe-eval'">
      <link rel="icon" href="icon-192.png"><script type="module" src="element.js"></script>
      <ludo-replay id="file" src="game.ldn"></ludo-replay>
      <ludo-replay id="text" at="1">R6:yard-1 {&lt;img src=x&gt;} R4:1-5 Y3:-</ludo-replay>
      <ludo-replay id="bad" src="game.ldn" game="2"></ludo-replay>`,
    );
    await page.goto(`${address}club.html`);
    await page.locator("#file").getByText("Move 14, as recorded, breaks the rules").waitFor();
    await page.locator("#text").getByText("Move 1: Red rolls 6").waitFor();
    await page.locator("#text").getByText("<img src=x>").waitFor();
    await page.locator("#bad").getByText("there is no game 2").waitFor();
    await page.locator("#file").evaluate((element) => element.setAttribute("rules", "indian"));
    await page.locator("#file").getByText("Every move follows the rules").waitFor();
    const heard = page.locator("#text").evaluate((element) => {
      Object.assign(element, { record: "R6:yard-1 R4:1-6 Y3:-\n" });
      return new Promise((resolve) => element.addEventListener("verdict", (event) => resolve(/** @type {CustomEvent} */ (event).detail)));
    });
    assert.equal(await heard, "illegal");
  }));
