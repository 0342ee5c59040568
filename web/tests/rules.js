// What the screens rely on under every kind of rules, tried without a browser.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PACKAGE } from "./support.js";

/** @type {typeof import("ludo-replay/unstable")} */
const { Game, presets, unstable, verify } = await import(`${PACKAGE}/dist/unstable.js`);

const ROLLS = 60;
const VARIANTS = ["indian teams=on partner=shared", "british three-sixes=yard head-start=2", "british dice=choose entry=count", "indian rolls=pooled", "british entry=count-or-two"];

/** @param {number} seed */
function randomBelow(seed) {
  return (/** @type {number} */ limit) => (seed = (seed * 48271) % 2147483647) % limit;
}

for (const rules of [...presets().map(({ preset }) => preset), ...VARIANTS]) {
  test(`under ${rules}, each listed move is allowed when tried, and tapping keeps a legal record`, () => {
    const below = randomBelow(rules.length);
    /** @type {Required<import("ludo-replay/unstable").unstable.Seating>} */
    const seating = { rules, seats: ["B", "R", "Y", "G"], direction: "clockwise", names: { R: "", G: "", Y: "", B: "" } };
    const keeper = new unstable.ScoreKeeper(unstable.firstRecord(seating));
    let view = keeper.view();
    for (let rolls = 0; rolls < ROLLS && view.turn; rolls++) {
      // Half the dice are sixes, so that pieces come out and third sixes come up.
      const roll = Array.from({ length: view.dice }, () => Math.min(6, 1 + below(10)));
      const question = { board: { ...seating, position: view.position }, roll };
      const { legal } = unstable.askAboutMove(question);
      assert.equal(legal.length, new Game({ rules, seats: seating.seats, position: view.position }).legalEvents(roll).length);
      const tried = legal[below(legal.length)]?.steps;
      assert.equal(unstable.askAboutMove({ ...question, tried, is_whole: true }).ruling?.verdict, "yes", `${view.position} ${roll}`);
      keeper.enter({ roll });
      while ((view = keeper.view()).roll) keeper.enter({ pick: 1 + below(view.choices.length) });
    }
    assert.equal(verify(view.ldn)[0]?.verdict, "legal");
  });
}
