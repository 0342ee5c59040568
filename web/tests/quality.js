// Every screen, at the sizes that matter, in light and dark.

import assert from "node:assert/strict";
import { test } from "node:test";

import { AxeBuilder } from "@axe-core/playwright";

import { DESKTOP, visit } from "./support.js";
import { tour } from "./tour.js";

const FINGERTIP = 44;
/** What needs no scrolling on a phone held sideways. */
const IN_VIEW = new Map([
  ["home", [".tasks"]],
  ["legal-moves", [".table", ".dice"]],
  ["first-roll", [".table", ".dice"]],
]);

/** @param {import("playwright-core").Page} page */
function misfits(page) {
  return page.evaluate((least) => {
    const isShown = (/** @type {Element} */ it) => it.checkVisibility();
    const isSmall = (/** @type {Element} */ it) => Math.min(it.getBoundingClientRect().width, it.getBoundingClientRect().height) < least;
    const isTooWide = (/** @type {Element} */ it) => it.scrollWidth > it.clientWidth;
    const small = [...document.querySelectorAll("button, a, select, summary, .chips label, .tabs label, .tick")].filter(isShown).filter(isSmall);
    const wide = [...document.querySelectorAll("html, .sheet, .tabs")].filter(isTooWide);
    const tall = [...document.querySelectorAll(".table")].filter((it) => it.clientHeight > innerHeight);
    return [...small, ...wide, ...tall].map((it) => it.outerHTML.slice(0, 120));
  }, FINGERTIP);
}

const LOOKS = /** @type {const} */ ([
  ["320 px wide, light", { viewport: { width: 320, height: 568 }, colorScheme: "light" }],
  ["a desktop, dark", { ...DESKTOP, colorScheme: "dark" }],
]);

for (const [name, options] of LOOKS) {
  test(`every screen fits and passes axe: ${name}`, async () => {
    /** @type {string[]} */
    const faults = [];
    const look = (/** @type {import("playwright-core").Page} */ page) => async (/** @type {string} */ screen) => {
      // The board is one picture with a description, and its numbers take most of axe's time.
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().exclude(".picture svg *").analyze();
      const found = violations.map(({ id, nodes }) => `${id} at ${nodes[0]?.html.slice(0, 120)}`);
      faults.push(...[...found, ...(await misfits(page))].map((fault) => `${screen}: ${fault}`));
    };
    await visit("", (page) => tour(page, look(page)), options);
    assert.deepEqual(faults, []);
  });
}

test("on a phone held sideways every screen fits, and the board and the dice are in view together", () =>
  visit(
    "",
    (page) =>
      tour(page, async (screen) => {
        assert.deepEqual(await misfits(page), [], screen);
        for (const part of IN_VIEW.get(screen) ?? []) {
          const box = await page.locator(part).boundingBox();
          assert.ok(box && box.y >= 0 && box.y + box.height <= 360, `${part} of ${screen}`);
        }
      }),
    { viewport: { width: 740, height: 360 } },
  ));
