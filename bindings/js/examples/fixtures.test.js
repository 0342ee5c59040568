// Tests an engine of your own against the move cases for its rules: `node --test`.

import assert from "node:assert/strict";
import { test } from "node:test";

import { moveCases } from "ludo-replay/fixtures";

import { legalMoves } from "../../../examples/node/ludo.mjs";

// The order of pieces and of moves is free.
const plain = ({ pieces, turn }) => [turn, ...Object.keys(pieces).sort().map((it) => [...pieces[it]].sort())];
const listed = (moves) => moves.map(({ from, to, after }) => [from, to, plain(after)]).sort();

for (const { id, about, ask, state, roll, expect } of moveCases(process.env.LUDO_RULES ?? "british")) {
  if (ask !== "roll") continue;
  test(`${id}: ${about}`, () => assert.deepEqual(listed(legalMoves(state, roll[0])), listed(expect.moves)));
}
