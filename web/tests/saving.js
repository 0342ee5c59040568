// No game is lost.

import assert from "node:assert/strict";
import { test } from "node:test";

import { press, saved, sees, startGame, storedGames, visit } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} page */
function fillStore(page) {
  return page.evaluate(() => {
    for (let size = 1 << 23, filler = ""; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // It is too much, so half of it is tried.
      }
    }
  });
}

/** @param {Page} page */
async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await sees(other, "to roll");
  return other;
}

test("a game outlasts a reload, is followed by a second tab, and goes only when it is deleted", () =>
  visit("#/score/new", async (page) => {
    await startGame(page);
    await press(page, "Roll 6");
    await page.reload();
    const other = await secondTab(page);
    await press(other, "Roll 4");
    await sees(page, "moved from 1 to 5");
    await press(page, "Roll 2");
    await sees(other, "Yellow rolled 2");
    assert.match((await storedGames(page)).join(), /R6:yard-1 R4:1-5 Y2:-\n$/);
    await press(page, "Back", "Delete this game", "Keep it");
    await sees(page, "In play · 3 moves");
    await press(page, "Delete this game", "Delete it");
    assert.deepEqual(await storedGames(page), []);
  }));

test("a tab that missed the news does not write over another's move", () =>
  visit("#/score/new", async (page) => {
    await startGame(page);
    // A tab gets no event for its own writing, so this is a change that it has not heard of.
    await page.evaluate(() => {
      const key = Object.keys(localStorage).find((it) => it.includes(":game:")) ?? "";
      const game = JSON.parse(localStorage[key]);
      localStorage[key] = JSON.stringify({ ...game, ldn: `${game.ldn}\n1. R6:yard-1\n` });
    });
    await press(page, "Roll 2");
    await sees(page, "moved on in another tab");
    assert.match((await storedGames(page)).join(), /R6:yard-1\n$/);
  }));

test("with a full store it says so, plays on through a reload, and saves once there is room", () =>
  visit("#/score/new", async (page) => {
    page.on("dialog", (dialog) => dialog.accept());
    await startGame(page);
    await fillStore(page);
    await press(page, "Roll 6");
    await sees(page, "Not saved");
    await page.reload();
    await press(page, "Roll 4");
    assert.match(await saved(page, "Save a file"), /R6:yard-1 R4:1-5/);
    await page.evaluate(() => localStorage.removeItem("filler"));
    await press(page, "Roll 1");
    assert.match((await storedGames(page)).join(), /R6:yard-1 R4:1-5 Y1:-/);
    assert.equal(await page.getByText("Not saved").count(), 0);
  }));

test("moves that could not be stored and another tab's moves are both kept", () =>
  visit("#/score/new", async (page) => {
    await startGame(page);
    await fillStore(page);
    await press(page, "Roll 6");
    const other = await secondTab(page);
    await other.evaluate(() => {
      const key = Object.keys(localStorage).find((it) => it.includes(":game:")) ?? "";
      const game = JSON.parse(localStorage[key]);
      localStorage[key] = JSON.stringify({ version: 1, ldn: `${game.ldn}R2:-\n` });
      localStorage.removeItem("filler");
    });
    await page.getByText("Not saved").waitFor({ state: "detached" });
    await press(page, "Roll 4");
    const endings = (await storedGames(page)).map((ldn) => ldn.trim().split(/\s/).at(-1));
    assert.deepEqual(endings.sort(), ["R2:-", "R4:1-5"]);
  }));

test("with no storage at all, a game still outlasts a reload", () =>
  visit(
    "#/score/new",
    async (page) => {
      page.on("dialog", (dialog) => dialog.accept());
      await startGame(page);
      await press(page, "Roll 6", "Back");
      await sees(page, "Your games");
      await page.reload();
      await sees(page, "In play · 1 move");
      await sees(page, "Not saved");
    },
    {
      before: () => {
        for (const name of ["localStorage", "sessionStorage"]) {
          Object.defineProperty(window, name, {
            get() {
              throw new DOMException("denied", "SecurityError");
            },
          });
        }
      },
    },
  ));

test("a game of version 1 opens and keeps fields from later, and what cannot be read stays as it is", () =>
  visit("#/score", async (page) => {
    const unreadable = { "ludo-replay:game:b": '{"version":2,"moves":[]}', "ludo-replay:game:c": '{"vers', "ludo-replay:game:d": '{"version":1,"ldn":"R9:"}' };
    const first = String.raw`{"version":1,"ldn":"[Red \"A\"]\n[Yellow \"B\"]\n\n1. R6:yard-1\n","updated":"2026-01-02T03:04:05.000Z","later":7}`;
    await page.evaluate((games) => void Object.assign(localStorage, games), { ...unreadable, "ludo-replay:game:a": first, "ludo-replay:seating": "[" });
    await page.reload();
    await sees(page, "In play");
    assert.equal(await page.getByText("cannot be opened here").count(), 3);
    await press(page, /In play/, "Roll 4");
    await page.evaluate(() => (location.hash = "/score/game/b"));
    assert.equal(await saved(page, "Save it as a file"), unreadable["ludo-replay:game:b"]);
    const { "ludo-replay:game:a": played, ...others } = await page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
    assert.match(played, /R4:1-5.*"later":7/);
    assert.deepEqual(others, { ...unreadable, "ludo-replay:seating": "[" });
  }));

test("games with no tags stay apart in the file of all games", () =>
  visit("#/score", async (page) => {
    await page.evaluate(() => {
      for (const id of ["a", "b"]) localStorage.setItem(`ludo-replay:game:${id}`, JSON.stringify({ version: 1, updated: "2026-01-02T03:04:05.000Z", ldn: "R6:yard-1 R2:1-3 Y1:-\n" }));
    });
    await page.reload();
    assert.equal((await saved(page, "Save all games as a file")).match(/^\[LDN .*?R2:1-3/gms)?.length, 2);
  }));
