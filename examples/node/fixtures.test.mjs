// ludo-replay fixtures --rules british -o ludo-fixtures && node --test
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { legalMoves, pass } from "./ludo.mjs";

const folder = process.env.LUDO_FIXTURES ?? "ludo-fixtures";
const read = (name) => JSON.parse(readFileSync(`${folder}/moves/${name}`, "utf8"));
const cases = readdirSync(`${folder}/moves`).flatMap(read).filter(({ ask }) => ask === "roll");

// The order of pieces and of moves is free.
const plain = ({ pieces, turn }) => [turn, ...Object.keys(pieces).sort().map((c) => [...pieces[c]].sort())];
const listed = (moves) => moves.map(({ from, to, after }) => [from, to, plain(after)]).sort();

for (const { id, about, state, roll, expect } of cases) {
  test(`${id}: ${about}`, () => {
    assert.deepEqual(listed(legalMoves(state, roll[0])), listed(expect.moves));
    if (expect.after) assert.deepEqual(plain(pass(state, roll[0])), plain(expect.after));
  });
}
