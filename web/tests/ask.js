// "Is this move allowed?"

import assert from "node:assert/strict";
import { test } from "node:test";

import { BLOCKADE, choosePreset, DESKTOP, drag, fragment, press, sees, spot, tap, visit } from "./support.js";

const position = (/** @type {object} */ fields) => fragment("position", JSON.stringify(fields));

test("a board is set up by tapping and dragging, and a move gets its rule and the rule that allows it", () =>
  visit("#/ask", async (page) => {
    await choosePreset(page, "British");
    await tap(page, "Red yard", "28", "Red yard", "1");
    await drag(page, "Yellow yard", "31");
    await drag(page, "Yellow yard", "31");
    await press(page, "2. Roll and try", "Roll 5");
    assert.deepEqual(await page.locator(".options button").allTextContents(), ["Moving from 1 to 6"]);
    await drag(page, "Red 28", "33");
    await sees(page, "Red cannot pass Yellow's blockade on 31.");
    await sees(page, "Two pieces of one colour form a blockade");
    assert.doesNotMatch(await page.locator("main").innerText(), /=|R5:/);
    await page.reload();
    await press(page, /^Use this rule/);
    await sees(page, "Yes, that is allowed");
    await press(page, "Try not moving at all");
    await sees(page, "could have moved with the 5");
  }));

test("a finger picks up a piece that it misses by more than a square's half, and drags it without scrolling", () =>
  visit(position(BLOCKADE), async (page) => {
    await sees(page, "Moving from 1 to 6");
    const [from, to] = [await spot(page, "Red 1"), await spot(page, "6")];
    const finger = await page.context().newCDPSession(page);
    await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: from.x, y: from.y + 18 }] });
    for (const point of [from, to]) await finger.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await sees(page, "Red rolls 5 and moves from 1 to 6");
  }));

test("a roll of two moves is tried a move at a time", () =>
  visit(position({ rules: "nigerian", pieces: { R: ["2", "10"], Y: [] }, roll: [3, 5] }), async (page) => {
    await sees(page, "What this roll allows");
    await tap(page, "Red 2", "5");
    await sees(page, "Allowed so far");
    await tap(page, "Red 10", "15");
    await sees(page, "Yes, that is allowed");
    await press(page, "Try another move");
    await tap(page, "Red 2", "5");
    await press(page, "What if they stop here?");
    await sees(page, "No, that is not allowed");
  }));

test("it asks about sixes where they count, says why a board cannot stand, and fits pieces to a smaller board", () =>
  visit(position({ rules: "indian", pieces: { R: ["2", "2", "50"], Y: [] }, roll: [6], tried: [{ colour: "R", from: "2", to: "8" }] }), async (page) => {
    await sees(page, "Yes, that is allowed");
    await press(page, "Two");
    await tap(page, "Red 2", "8");
    await sees(page, "cannot play a third six");
    await choosePreset(page, "German");
    await sees(page, "Red has two pieces on 2");
    assert.equal(await page.locator('.piece[data-colour="Red"][data-place="yard"]').count(), 2);
  }));

test("a clash of house rules is named in plain words, and blocks until it is mended", () =>
  visit("#/ask", async (page) => {
    await press(page, "Change the rules");
    await page.locator("summary").getByText("Jumps", { exact: true }).click();
    await press(page, /^A piece that lands on 5/);
    assert.ok(await page.getByRole("button", { name: "Use these rules" }).isDisabled());
    await press(page, "Change “Turning in”", "At its entrance a piece must turn into its column");
    assert.doesNotMatch(await page.locator("dialog").innerText(), /=|home-entry/);
    await press(page, "Use these rules");
    await sees(page, "Nordic rules, except:");
  }));

test("a question is asked with the keyboard alone", () =>
  visit(
    "",
    async (page) => {
      /** @type {(name: string, ...keys: string[]) => Promise<void>} */
      const tabTo = async (name, ...keys) => {
        const focused = () => page.evaluate(() => (/** @type {HTMLInputElement} */ (document.activeElement).labels?.[0] ?? document.activeElement)?.textContent || document.activeElement?.ariaLabel);
        for (let tabs = 0; !(await focused())?.startsWith(name); tabs++) {
          assert.ok(tabs < 40, `Tab reaches ${name}`);
          await page.keyboard.press("Tab");
        }
        for (const key of keys) await page.keyboard.press(key);
      };
      await sees(page, "Settle it");
      await tabTo("Is this move allowed?", "Enter");
      await tabTo("Choose from lists", "Enter");
      await tabTo("Goes to", "ArrowDown");
      await tabTo("Put it there", "Enter");
      await tabTo("1. Set up", "ArrowRight");
      await tabTo("Roll 3", "Space");
      await tabTo("Moving from 2 to 5", "Enter");
      await page.getByRole("alert").getByText("Yes, that is allowed").waitFor();
      await page.getByRole("status").getByText("moves from 2 to 5").waitFor();
      await page.getByRole("img", { name: /Red: 5, yard/ }).waitFor();
    },
    DESKTOP,
  ));
