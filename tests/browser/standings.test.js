// The folder that `report` makes of many games, as a reader meets it on a phone.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { PHONE, launch, ludo } from "./support.js";

const AWKWARD = `<img src=x>${"W".repeat(60)}`;
const game = (events) => `[LDN "1"] [Red "${AWKWARD}"] [Yellow "South"]\n${events}\n`;

test("the index ranks the players, fits the screen and leads to each game", async (t) => {
  const [browser, folder] = [await launch(), mkdtempSync(join(tmpdir(), "ludo-replay-"))];
  t.after(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
  });
  ludo(["report", "-o", `${folder}/`], game("R:resign") + game("R6:yard-1 R2:1-4"));
  const page = await browser.newPage({ viewport: PHONE });
  await page.goto(pathToFileURL(join(folder, "index.html")).href);

  const names = await page.getByRole("rowheader").allTextContents();
  assert.deepEqual(names.map((name) => name.slice(0, 11)), ["South", "<img src=x>"]);
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);

  await page.locator(".games .illegal a").click();
  await page.waitForURL(/game-2\.html$/);
  assert.match(await page.textContent("h1"), /Move 2.* breaks the rules/);
});
