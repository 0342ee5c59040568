// The report and the SVG board, as a reader meets them in a browser.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

import { DESKTOP, DISPUTE, PHONE, launch, ludo } from "./support.js";

const dispute = readFileSync(DISPUTE, "utf8");
const AWKWARD = "</script><!--<img src=x>&amp;]]>\u2028\u202e\u0001\uffff";
const awkward = `[Id "${AWKWARD}"]\r\n[Red "${AWKWARD}"]\r\n[Yellow "\uffff<&שלום"]\r\nR6:yard-1 {${AWKWARD}} # 100% é\r\n`;

let browser;
let folder;
before(async () => {
  browser = await launch();
  folder = mkdtempSync(join(tmpdir(), "ludo-replay-"));
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Opens a record's report from a file. The test fails on any error, and on any other request. */
async function open(t, record, options = {}, flags = []) {
  const file = join(folder, "report.html");
  const url = pathToFileURL(file).href;
  writeFileSync(file, ludo(["report", ...flags], record));
  const page = await browser.newPage({ viewport: DESKTOP, reducedMotion: "reduce", ...options });
  const surprises = [];
  page.on("pageerror", (error) => surprises.push(error.message));
  page.on("console", (message) => surprises.push(message.text()));
  page.on("request", (request) => request.url() === url || surprises.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(surprises, []);
  });
  await page.goto(url);
  return page;
}

const caption = (page) => page.textContent("#caption");
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function stopClock(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

/** Each piece as its colour's letter and its place. A piece on a square must be drawn on it. */
function piecesOn(page) {
  return page.evaluate(() => {
    const squares = document.querySelectorAll(".board .squares rect");
    const names = [...document.querySelectorAll(".board .numbers text")].map((text) => text.textContent);
    const pieces = [...document.querySelectorAll(".board .piece")].map((piece) => {
      const { x, y, width, height } = piece.firstElementChild.getBoundingClientRect();
      const [middleX, middleY] = [x + width / 2, y + height / 2];
      const under = [...squares].findIndex((square) => {
        const box = square.getBoundingClientRect();
        return box.left < middleX && middleX < box.right && box.top < middleY && middleY < box.bottom;
      });
      const { colour, place } = piece.dataset;
      return colour[0] + (names[under] ?? (/yard|goal/.test(place) ? place : "astray"));
    });
    return pieces.sort();
  });
}

function piecesAfter(record, event) {
  const { position } = JSON.parse(ludo(["show", "--json", "--at", String(event)], record));
  const fields = [...position.matchAll(/\b([RGYB]):(\S+)/g)];
  return fields.flatMap(([, letter, places]) => places.split(",").map((place) => letter + place)).sort();
}

for (const javaScriptEnabled of [true, false]) {
  test(`a phone opens on the verdict and the fault, scripts ${javaScriptEnabled ? "on" : "off"}`, async (t) => {
    const page = await open(t, dispute, { viewport: PHONE, javaScriptEnabled });
    assert.equal(await page.textContent("h1"), "Move 14, as recorded, breaks the rules");
    assert.equal(await caption(page), "Move 14: Red rolls 5 and moves from 28 to 33");
    assert.deepEqual(await piecesOn(page), ["R1", "R28", "Ryard", "Ryard", "Y29", "Y31", "Y31", "Yyard"]);
    for (const mark of ["[data-mark=played]", "[data-mark=legal]", "[data-mark=obstacle]", ".close-up"]) {
      assert.ok(await page.isVisible(mark), mark);
    }
    const board = await page.locator(".board").boundingBox();
    assert.ok(board.y + board.height < PHONE.height && board.width > 0.9 * PHONE.width);
    assert.equal(await page.isVisible("#controls"), javaScriptEnabled);
  });
}

test("buttons, keys, slider and list all move through the game", async (t) => {
  const page = await open(t, `${dispute}Y3:29-32\n`);
  const steps = [
    [() => press(page, "One move back"), /^Move 13: Yellow rolls 2/],
    [() => press(page, "To the start"), /^The start/],
    [() => page.keyboard.press("ArrowLeft"), /^The start/],
    [() => press(page, "One move on"), /^Move 1: /],
    [() => page.keyboard.press("ArrowRight"), /^Move 2: /],
    [() => page.keyboard.press("End"), /^Move 14: /],
    [() => page.keyboard.press("ArrowRight"), /^Move 14: /],
    [() => page.keyboard.press("Home"), /^The start/],
    [() => page.keyboard.press("f"), /^Move 14: /],
    [() => page.getByRole("slider").fill("5"), /^Move 5: /],
    [() => page.getByRole("slider").press("ArrowRight"), /^Move 6: /],
    [() => press(page, "To the fault"), /^Move 14: /],
    [() => page.getByRole("button", { name: "from 18 to 23" }).click(), /^Move 7: /],
    [() => page.getByText("from 29 to 32").click(), /^Move 7: /],
    [() => press(page, "To the end"), /^Move 14: /],
  ];
  for (const [act, expected] of steps) {
    await act();
    const text = await caption(page);
    assert.match(text, expected, String(act));
    assert.equal(await page.isVisible("[data-mark=obstacle]"), text.startsWith("Move 14"));
  }
});

test("play runs, pauses, and stops at the fault", async (t) => {
  const page = await open(t, dispute);
  await stopClock(page);
  await press(page, "Play");
  await page.clock.runFor(2_500);
  await press(page, "Pause");
  await page.clock.runFor(5_000);
  assert.match(await caption(page), /^Move 3: /);
  await page.click("h1");
  await page.keyboard.press(" ");
  await page.clock.runFor(20_000);
  assert.match(await caption(page), /^Move 14: /);
  assert.equal(await page.textContent("#play"), "Play");
});

for (const rules of ["globe-star three-sixes=yard", "british-long dice=choose", "german"]) {
  for (const direction of ["clockwise", "counter-clockwise"]) {
    test(`pieces stand where the engine has them: ${rules}, ${direction}`, async (t) => {
      const game = ludo(["generate", "--games", "1", "--seed", "7", "--rules", rules]);
      const record = game.replace("[Rules", `[Direction "${direction}"]\n[Rules`);
      const page = await open(t, record, { viewport: PHONE });
      const last = Number(await page.getAttribute("#slider", "max"));
      assert.deepEqual(await piecesOn(page), piecesAfter(record, last));
      for (const event of [0.7, 0.2, 0, 0.5, 0.9].map((share) => Math.floor(share * last))) {
        await page.getByRole("slider").fill(String(event));
        assert.deepEqual(await piecesOn(page), piecesAfter(record, event), `after event ${event}`);
      }
    });
  }
}

test("a screen reader is told the position as it changes", async (t) => {
  const page = await open(t, dispute);
  await page.getByRole("slider").fill("2");
  const name = "Ludo board. Red: 6, yard, yard, yard. Yellow: yard, yard, yard, yard.";
  assert.equal(await page.getByRole("img", { name }).count(), 1);
  assert.equal(await page.getAttribute("#slider", "aria-valuetext"), await caption(page));
});

test("names and comments stay text, and the record downloads as it was given", async (t) => {
  const page = await open(t, awkward);
  const shown = "</script><!--<img src=x>&amp;]]>\\u2028\\u0001\ufffd";
  for (const place of [".players bdi", ".comment bdi", ".facts dd"]) {
    assert.equal(await page.locator(place).first().textContent(), shown);
  }
  assert.equal(await page.locator("img").count(), 0);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  assert.equal(readFileSync(await download.path(), "utf8"), awkward);
});

test("the SVG is well-formed whatever the names", async (t) => {
  const page = await open(t, dispute);
  const parse = (text) => {
    const svg = new DOMParser().parseFromString(text, "image/svg+xml");
    return [svg.querySelector("parsererror")?.textContent, svg.querySelectorAll(".piece").length];
  };
  assert.deepEqual(await page.evaluate(parse, ludo(["show", "--svg"], awkward)), [undefined, 8]);
  assert.deepEqual(await page.evaluate(parse, ludo(["show", "--svg", "--numbers"], awkward)), [undefined, 0]);
});

test("the page's policy stops a script that is not its own", async (t) => {
  const page = await browser.newPage();
  t.after(() => page.close());
  await page.setContent(ludo(["report", DISPUTE]).replace("<main>", "<script>document.title = 'ran'</script><main>"));
  assert.match(await page.title(), /^Move 14/);
  assert.ok(await page.isVisible("#controls"));
});

test("nothing is wider than the narrowest phone", async (t) => {
  for (const record of [dispute, awkward, `[Red "${"W".repeat(300)}"][Blue ""] R1:- result:R\n`, "R9"]) {
    const page = await open(t, record, { viewport: { width: 320, height: 600 } });
    const beyond = await page.evaluate(() =>
      [...document.querySelectorAll("header *, .card, button, table, .hash")]
        .filter((element) => element.getBoundingClientRect().right > innerWidth)
        .map((element) => element.outerHTML),
    );
    assert.deepEqual(beyond, []);
  }
});

test("the page follows a dark scheme", async (t) => {
  const page = await open(t, dispute);
  const red = (property) => page.evaluate((name) => Number(getComputedStyle(document.body)[name].match(/\d+/)), property);
  assert.ok((await red("backgroundColor")) > 200 && (await red("color")) < 60);
  await page.emulateMedia({ colorScheme: "dark" });
  assert.ok((await red("backgroundColor")) < 60 && (await red("color")) > 200);
});

test("the close-up has a title, and follows the move", async (t) => {
  const page = await open(t, dispute, { viewport: PHONE });
  // Move 2 ends on 6 and move 14 begins on 28. These are the middles of those squares.
  for (const [move, x, y] of [[14, 500, 340], [2, 260, 220]]) {
    await page.getByRole("slider").fill(String(move));
    const closeUp = page.getByRole("img", { name: `Close-up of move ${move}`, exact: true });
    const [left, top, width, height] = (await closeUp.getAttribute("viewBox")).split(" ").map(Number);
    assert.ok(left < x && x < left + width && top < y && y < top + height && width < 400, `move ${move}`);
  }
});

test("on a phone, square numbers can be read, and a piece's square keeps its number", async (t) => {
  const page = await open(t, dispute, { viewport: PHONE });
  const pixels = (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
  assert.ok((await page.locator(".numbers text").first().evaluate(pixels)) >= 10);
  const onTop = () =>
    [...document.querySelectorAll(".tag:not([display=none]) text")].map((text) => {
      const { x, y, width, height } = text.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2).textContent;
    });
  assert.deepEqual(await page.evaluate(onTop), ["28", "1", "31", "29"]);
  await page.getByRole("slider").fill("2");
  assert.deepEqual(await page.evaluate(onTop), ["6"]);
});

for (const viewport of [{ width: 568, height: 320 }, { width: 932, height: 430 }]) {
  test(`sideways, the board and its controls fit together in ${viewport.width} px`, async (t) => {
    const page = await open(t, dispute, { viewport });
    await page.evaluate(() => document.querySelector("#table").scrollIntoView());
    for (const part of [".board", "#caption", "#controls", "#fault"]) {
      const { x, y, width, height } = await page.locator(part).boundingBox();
      assert.ok(x >= 0 && y >= 0 && x + width <= viewport.width && y + height <= viewport.height, part);
    }
    assert.ok((await page.locator(".board").boundingBox()).height > 0.8 * viewport.height);
  });
}

test("space means Play after a click, and presses a button that was reached by keyboard", async (t) => {
  const page = await open(t, dispute);
  await stopClock(page);
  for (const target of ["#back", "#moves li:nth-child(3) button"]) {
    await page.click(target);
    const before = await caption(page);
    for (const label of ["Pause", "Play"]) {
      await page.keyboard.press(" ");
      assert.deepEqual([await page.textContent("#play"), await caption(page)], [label, before]);
    }
  }
  await page.click("#first");
  for (const key of ["Tab", "Tab", "Tab", " "]) await page.keyboard.press(key);
  assert.match(await caption(page), /^Move 1: /);
});

test("play has speeds, which can change as it runs", async (t) => {
  const page = await open(t, dispute);
  await stopClock(page);
  await page.selectOption("#speed", "4×");
  await press(page, "Play");
  await page.clock.runFor(1_000);
  assert.match(await caption(page), /^Move 5: /);
  await page.selectOption("#speed", "½×");
  await page.clock.runFor(3_300);
  assert.match(await caption(page), /^Move 7: /);
});

test("a capture and a win are marked on their own moves only", async (t) => {
  const page = await open(t, '[Position "R:goal,goal,goal,50 Y:51 turn:R"] R1:50x51 Y1:- R6:51-goal\n');
  const marks = () => Promise.all(["capture", "win"].map((name) => page.isVisible(`[data-mark=${name}]`)));
  for (const [move, expected] of [[3, [false, true]], [1, [true, false]], [2, [false, false]]]) {
    await page.getByRole("slider").fill(String(move));
    assert.deepEqual(await marks(), expected, `move ${move}`);
  }
});

test("a page that opens on another move still leads to the fault", async (t) => {
  const page = await open(t, dispute, {}, ["--at", "3"]);
  assert.match(await caption(page), /^Move 3: /);
  await press(page, "To the fault");
  assert.match(await caption(page), /^Move 14: /);
});

test("names that run from right to left are drawn that way", async (t) => {
  const page = await open(t, '[Red "محمد Ali"][Yellow "\u202bنور!\u202c"] R1:-\n');
  const fromLeft = (text, letters) => {
    const left = (letter) => text.getExtentOfChar(text.textContent.indexOf(letter)).x;
    return [...letters].sort((one, other) => left(one) - left(other)).join("");
  };
  const labels = page.locator(".board .yard text");
  assert.equal(await labels.first().evaluate(fromLeft, "RمA"), "RAم");
  assert.equal(await labels.last().evaluate(fromLeft, "Yن!"), "Y!ن");
});
