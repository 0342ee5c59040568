// Links that hold a game, a position or a rule set.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";

import { BLOCKADE, fragment, press, repository, saved, sees, tap, visit } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

/** @type {(page: Page, hash: string) => Promise<unknown>} */
const follow = (page, hash) => page.evaluate((to) => (location.hash = to), hash);

/** @param {Page} page */
async function shared(page) {
  await press(page, "Share or save");
  await page.locator("button:enabled", { hasText: "Copy the link" }).waitFor();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const [version, kind, data = ""] = new URL(link).hash.split("/");
  return { link, start: `${version}/${kind}`, content: gunzipSync(Buffer.from(data, "base64url")).toString() };
}

test("the links in the specification open, and always must", () =>
  visit("", async (page) => {
    const links = readFileSync(join(repository, "spec/app.md"), "utf8").match(/#1\/\w+\/H4sI[\w-]+/g) ?? [];
    const shows = ["Every move follows the rules", "Red cannot pass Yellow's blockade on 31", "A piece leaves the yard on a die that shows 1 or 6"];
    assert.equal(links.length, shows.length);
    for (const [index, link] of links.entries()) {
      await follow(page, link);
      await sees(page, shows[index] ?? "");
    }
  }));

test("a game, a position and a rule set are shared as links and as files", () =>
  visit(fragment("position", JSON.stringify(BLOCKADE)), async (page) => {
    await sees(page, "Moving from 1 to 6");
    await tap(page, "Red 28", "33");
    const position = await shared(page);
    assert.equal(position.start, "#1/position");
    assert.match(await saved(page, /^Record/), /\[Position "R:1,28[^"]*Y:29,31,31[^"]* turn:R"\][^]*R5:28-33/);
    const friend = await page.context().newPage();
    await friend.goto(`${position.link}.`);
    await sees(friend, "No, that is not allowed");

    await follow(page, fragment("rules", "british open=6,1"));
    await sees(page, "Use these rules from now on");
    assert.equal((await shared(page)).content, "british open=1,6");
    assert.match(await saved(page, /^Record/), /\[Rules "british open=1,6"\]/);
    await press(page, "Close", "Use these rules from now on", /^Keep score/, "New game", "Start the game", "Roll 1");
    const game = await shared(page);
    assert.equal(game.start, "#1/game");
    assert.match(game.content, /open=1,6[^]*R1:yard-1/);
  }));

test("a damaged link gets a plain message", () =>
  visit("", async (page) => {
    const game = fragment("game", "R6:yard-1 R4:1-5 Y3:-\n");
    const damaged = [
      game.slice(0, -3),
      game.slice(0, 30) + (game[30] === "A" ? "B" : "A") + game.slice(31),
      "#1/game/%E2%80",
      "#nonsense",
      fragment("tournament", "x"),
      fragment("rules", "british open=9"),
      fragment("position", "null"),
      fragment("position", JSON.stringify({ ...BLOCKADE, pieces: { R: ["99"], Y: [] } })),
      fragment("game", " ".repeat(17 << 20)),
    ];
    for (const link of [...damaged, "#2/game/x"]) {
      await sees(page, "Settle it");
      await follow(page, link);
      await sees(page, damaged.includes(link) ? "This link is damaged or incomplete" : "newer version");
      await press(page, "Back");
    }
  }));
