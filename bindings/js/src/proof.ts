// The recipe of the dice proof.

import { call, json, text } from "./engine.js";
import { dice_commit, dice_face } from "./generated/wasm.js";

/** What a server publishes before the players choose a seed. Use a new secret of 32 to 64 bytes for each game. */
export function diceCommit(secret: string): string {
  return call(() => dice_commit(text(secret, "the secret")));
}

/** The face that a secret and a seed give for a die, counting every die of the game from 0. */
export function diceFace(secret: string, seed: string, number: number): number {
  return call(() => dice_face(text(secret, "the secret"), text(seed, "the seed"), json(number)));
}
