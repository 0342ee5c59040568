// ludo-replay conform --rules british -- node adapter.mjs
import { createInterface } from "node:readline";
import { legalMoves, pass } from "./ludo.mjs";

for await (const line of createInterface({ input: process.stdin })) {
  const { id, ask, state, roll } = JSON.parse(line);
  const answer =
    ask === "roll"
      ? { moves: legalMoves(state, roll[0]), after: pass(state, roll[0]) }
      : { skip: "only rolls are played" };
  console.log(JSON.stringify({ id, ...answer }));
}
