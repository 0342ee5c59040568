// Keeping score.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, drag, fragment, press, sees, startGame, storedGames, tap, visit } from "./support.js";

const record = async (/** @type {import("playwright-core").Page} */ page) => (await storedGames(page)).join("");

test("a tap for the die and a tap for the piece, with forced moves, undo, a comment and resigning", () =>
  visit("#/score/new", async (page) => {
    await startGame(page);
    await press(page, "Roll 6", "Roll 6");
    await tap(page, "Red 1");
    await press(page, "Roll 2", "Roll 3");
    assert.match(await record(page), /R6:yard-1 R6:1-7 R2:7-9 Y3:-\n$/);
    await press(page, "Undo", "More…", "Add a comment");
    await page.getByRole("textbox", { name: "Comment" }).fill("tea");
    await press(page, "Add it", "More…", "A player gives up", /^South/);
    await sees(page, /Red won/);
    assert.match(await record(page), /R2:7-9\s+\{tea\}\s+Y:resign\s+result:R/);
    await press(page, "Replay");
    await sees(page, "Every move follows the rules");
    await press(page, "Back");
    await sees(page, "Undo");
    await press(page, "Back", "New game");
    assert.equal(await page.getByLabel("Red's name").inputValue(), "North");
    await page.reload();
    assert.equal(await page.getByLabel("Red's name").inputValue(), "North");
  }));

test("the colours sit and go round as on the players' board, and any of them begins", () =>
  visit(
    "#/score/new",
    async (page) => {
      await press(page, "Move Green one seat on", "Anticlockwise");
      await startGame(page);
      await press(page, /^South/);
      await page.keyboard.press("6");
      await sees(page, "Yellow rolled 6 and moved from the yard to 14");
      assert.match(await record(page), /\[Seats "red yellow green blue"\]\n\[Direction "counter-clockwise"\]/);
    },
    DESKTOP,
  ));

test("a move is let stand, the board is set, and the game ends with a declared winner", () =>
  visit("#/score/new", async (page) => {
    await startGame(page);
    await press(page, "Roll 6", "More…", /^Question a move/, "Roll 4");
    await tap(page, "Red 1", "6");
    await sees(page, "No, that is not allowed");
    await page.getByLabel("If it is let stand").fill("seen too late");
    await press(page, "Let it stand", "More…", "Put the pieces elsewhere");
    await drag(page, "Yellow yard", "30");
    await press(page, "Go on from this board", "More…", "End the game early", "Time ran out", /^South/);
    assert.match(await record(page), /R4:1-6\s+stands:"seen too late"\s+set:"[^"]*Y:[^"]*30[^"]*"\s+end:time\s+result:Y/);
    await press(page, "Replay");
    await page.getByLabel("Accept the referee's rulings").check();
    await sees(page, "Apart from its rulings");
  }));

test("a ruling that leaves an impossible board asks for the board", () =>
  visit(fragment("game", '[Position "R:1,5 Y:yard turn:R"]\n'), async (page) => {
    await press(page, "Keep score from here", "More…", /^Question a move/, "Roll 4");
    await tap(page, "Red 1", "5");
    await press(page, "Let it stand");
    await sees(page, "Red has two pieces on 5");
    await drag(page, "Red 5", "4");
    await press(page, "Go on from this board");
    await sees(page, "the referee set the board");
    assert.match(await record(page), /R4:1-5\s+stands\S*\s+set:/);
  }));

test("two dice bring several moves, picked one at a time", () =>
  visit(fragment("game", '[Rules "nigerian"]\n[Position "R:2,10 Y:yard turn:R"]\n'), async (page) => {
    await press(page, "Keep score from here");
    await page.getByRole("group", { name: "First die" }).getByLabel("Roll 3").click();
    await page.getByRole("group", { name: "Second die" }).getByLabel("Roll 5").click();
    await tap(page, "Red 2", "5");
    await sees(page, "tap the next piece");
    await tap(page, "Red 10");
    await sees(page, "to roll");
    assert.match(await record(page), /R3\+5:2-5\/10-15/);
  }));

test("names stay text", () =>
  visit("#/score/new", async (page) => {
    const names = ['<img src=x onerror="alert(1)">', '</text></svg><a id="in">"]\\ نور!'];
    await startGame(page, "British", names);
    await press(page, "Roll 6", "Replay");
    await sees(page, "Every move follows the rules");
    assert.deepEqual(await page.locator(".players bdi").allTextContents(), names);
    assert.equal(await page.locator("main img, #in").count(), 0);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }));
