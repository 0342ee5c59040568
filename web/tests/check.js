// Checking a game.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { choosePreset, DESKTOP, example, open, press, saved, sees, visit } from "./support.js";

const DISPUTE = readFileSync(example("dispute.ldn"), "utf8");
const file = (/** @type {string | Buffer} */ content) => ({ name: "game", mimeType: "text/plain", buffer: Buffer.from(content) });

test("a pasted record gets its verdict, is replayed, and is mended in the editor", () =>
  visit(
    "#/check",
    async (page) => {
      await page.getByLabel("Or paste the text").fill(DISPUTE.replace("4. ", "4. {🎲} "));
      await press(page, "Check it");
      await sees(page, "Move 14, as recorded, breaks the rules");
      await press(page, "To the start");
      await page.keyboard.press("ArrowRight");
      await sees(page, "Move 1: Red rolls 6");
      await page.getByRole("img", { name: /Red: 1, yard, yard, yard/ }).waitFor();
      await page.getByLabel("Speed of play").selectOption("8");
      await press(page, "Play");
      await sees(page, "Move 14: ");
      await press(page, "Text");
      assert.equal(await page.locator("mark").textContent(), "R5:28-33");
      await press(page, "Go to the fault");
      await page.keyboard.insertText("R5:1-6");
      await sees(page, "Every move follows the rules");
      await page.reload();
      await sees(page, "Every move follows the rules");
    },
    DESKTOP,
  ));

test("a dropped record shows its slips, and is saved in three forms", () =>
  visit("#/check", async (page) => {
    await sees(page, "Open a file");
    await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "game.ldn"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, readFileSync(example("miscopied.ldn"), "utf8"));
    await sees(page, "makes the whole record legal");
    await press(page, "Share or save");
    assert.equal(await saved(page, /^Record/), readFileSync(example("miscopied.ldn"), "utf8"));
    assert.equal(JSON.parse(await saved(page, /^Data/))[0].rules.preset, "british");
    assert.match(await saved(page, /^Report page/), /^<!doctype html>[^]*Move 17, as recorded/i);
  }));

test("other rules are tried and found, two records are compared, and the dice are tested", () =>
  visit("#/check", async (page) => {
    await press(page, "Show me an example", "Rules");
    await choosePreset(page, "Indian");
    await sees(page, "Every move follows the rules");
    await press(page, "Go back to the rules as given");
    await sees(page, "breaks the rules");
    await press(page, "Find the rules that fit", "Use these");
    await sees(page, "Every move follows the rules");
    await press(page, "Go back to the rules as given", "Compare");
    await open(page, file(DISPUTE.replace("R5:28-33", "R5:1-6")));
    await sees(page, "1 difference. Only B is legal.");
    await press(page, "Dice");
    await sees(page, "Too few rolls to tell");
  }));

test("an archive lists its games, and opens one", () =>
  visit("#/check", async (page) => {
    const first = readFileSync(example("first.ldn"), "utf8");
    await open(page, file(gzipSync([first, DISPUTE, first].join("\n"))));
    await sees(page, "3 games: 2 legal, 1 illegal");
    await press(page, /^Game 2/, "Text");
    await page.locator("mark").getByText("R5:28-33").waitFor();
  }));

test("a game whose damage shows only in its file accuses nobody, and pasted text can be changed", () =>
  visit("#/check", async (page) => {
    const misplaced = `${DISPUTE.replace('[Rules "british"]', "").replace("R5:28-33", "R5:1-6")}[Rules "british"]\n`;
    await page.getByLabel("Or paste the text").fill(misplaced);
    await press(page, "Check it", /^Game 1/);
    await sees(page, "The record cannot be read");
    await press(page, "Change the pasted text");
    assert.equal(await page.getByLabel("Or paste the text").inputValue(), misplaced);
  }));

test("a spreadsheet is read, and a log's layout is settled in the form", () =>
  visit("#/check", async (page) => {
    await open(page, example("sheet.xlsx"));
    await choosePreset(page, "British");
    await press(page, "How it is written…");
    await page.getByLabel("Red", { exact: true }).fill("North ");
    await page.getByLabel("Yellow", { exact: true }).fill("South");
    await press(page, "Read it this way");
    await sees(page, "Red cannot leave the yard with a 5");
    await press(page, "Open another");
    await open(page, file("colour,zq,from,to\nred,6,-1,0\nred,4,0,4\nyellow,6,-1,26\n"));
    await sees(page, "No game could be read");
    await press(page, "How it is written…");
    await page.getByLabel("Die", { exact: true }).fill("zq");
    await press(page, "Read it this way");
    await sees(page, "1 game found");
    assert.equal(await page.getByText("follows the rules").count(), 0, "no verdict comes before the rules are agreed");
    await press(page, "Check under these rules");
    await sees(page, "Every move follows the rules");
    assert.match(await saved(page, "Save as records"), /R6:yard-1 R4:1-5 Y6:yard-27/);
  }));

test("a damaged file gets a plain message, and accuses nobody", () =>
  visit("#/check", async (page) => {
    const corrupt = gzipSync(DISPUTE);
    corrupt.writeUInt32LE(0, corrupt.length - 8);
    /** @type {[string | Buffer, RegExp][]} */
    const cases = [
      [corrupt, /cannot be read|corrupt/i],
      [DISPUTE.replace("R5:1-6", "R5:1~"), /The record cannot be read/],
      [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 1, 2, 3]), /No game could be read/],
      ["", /no game|No game/],
    ];
    for (const [content, message] of cases) {
      await open(page, file(content));
      await sees(page, message);
      assert.doesNotMatch(await page.locator("main").innerText(), /breaks the rules|undefined|Error/);
      await press(page, "Open another");
    }
  }));

test("long work shows its progress, leaves the page free, and is cancelled", () =>
  visit("#/check", async (page) => {
    await sees(page, "Open a file");
    await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(Array(200).fill(new Blob([text.repeat(1000)])), "many.ldn"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, readFileSync(example("first.ldn"), "utf8"));
    await sees(page, /games so far/);
    const ended = page.workers().map((worker) => new Promise((resolve) => worker.on("close", resolve)));
    assert.equal(ended.length, 1);
    await press(page, "Cancel");
    await Promise.all([sees(page, "Cancelled."), ...ended]);
    await press(page, "Open another", "Show me an example");
    await sees(page, "breaks the rules");
  }));
