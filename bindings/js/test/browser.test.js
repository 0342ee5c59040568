// The installed package in Chromium: in a page, in a worker, and through Vite.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

import * as vite from "vite";

import { launch } from "../../../tests/browser/support.js";

const browser = await launch();
after(() => browser.close());

/** Serves the package's files and the checks as they are, with no bundler. */
async function plainPage(context) {
  const folders = { dist: new URL("dist/", import.meta.resolve("ludo-replay/package.json")), test: new URL(import.meta.url) };
  const server = createServer(async (request, response) => {
    const [, folder, name] = /^\/(dist|test)\/([\w-]+\.js)$/.exec(request.url) ?? [];
    response.setHeader("content-type", name ? "text/javascript" : "text/html");
    response.end(name ? await readFile(new URL(name, folders[folder])) : "<!doctype html>");
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  context.after(() => server.close().closeAllConnections());
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  return page;
}

/** Runs in the browser, and gives the names of the checks that passed. */
async function runChecks(origin) {
  const files = ["test/checks", "dist/index", "dist/core", "dist/fixtures"];
  const [{ checks }, whole, core, fixtures] = await Promise.all(files.map((file) => import(`${origin}/${file}.js`)));
  const passed = [];
  for (const [name, check] of checks({ whole, core, fixtures })) {
    await check();
    passed.push(name);
  }
  return passed;
}

test("every check passes in a page and in a worker", async (context) => {
  const page = await plainPage(context);
  const started = page.waitForEvent("worker");
  await page.evaluate(() => (globalThis.worker = new Worker("/test/assert.js", { type: "module" })));
  for (const place of [page, await started]) {
    assert.ok((await place.evaluate(runChecks, new URL(page.url()).origin)).length > 30);
  }
});

test("Vite serves it and builds it, with no settings", async (context) => {
  const local = { host: "127.0.0.1", port: 0 };
  const root = fileURLToPath(new URL("page", import.meta.url));
  const settings = { root, configFile: false, logLevel: "error", server: local, preview: local };
  await vite.build(settings);
  for (const server of [await (await vite.createServer(settings)).listen(), await vite.preview(settings)]) {
    context.after(() => server.close());
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    await page.getByText("legal and illegal").waitFor();
    await page.close();
  }
});
