// node record.mjs | ludo-replay verify
// The other route: the engine plays a game of its own and writes it down.
import { legalMoves, pass } from "./ludo.mjs";

/** @param {number} step */
const place = (step) => (step === 0 ? "yard" : step === 57 ? "goal" : step > 51 ? `h${step - 51}` : step);
/** @param {number} count */
const below = (count) => Math.floor(Math.random() * count);
/** @param {import("./ludo.mjs").State} state */
const waiting = ({ pieces }) => Object.values(pieces).flat().filter((step) => step === 0).length;

console.log('[LDN "1"]\n[Red ""]\n[Yellow ""]\n[Rules "british"]\n[Numbering "own"]\n');
/** @type {import("./ludo.mjs").State} */
let state = { pieces: { red: [0, 0, 0, 0], yellow: [0, 0, 0, 0] }, turn: "red" };
while (state.turn) {
  const [letter, die] = [state.turn[0].toUpperCase(), 1 + below(6)];
  const moves = legalMoves(state, die);
  const move = moves[below(moves.length)];
  const sign = move && waiting(move.after) > waiting(state) - Number(move.from === 0) ? "x" : "-";
  console.log(`${letter}${die}:${move ? place(move.from) + sign + place(move.to) : "-"}`);
  state = move ? move.after : pass(state, die);
  if (!state.turn) console.log(`result:${letter}`);
}
