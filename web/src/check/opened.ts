// What is being checked. A text outlasts a reload; a file has to be opened again.

import { Remembered } from "../store/remembered.js";
import { go } from "../ui/route.js";
import type { Input } from "../work/jobs.js";

/** It is empty if nothing is open. */
export const opened = new Remembered<Input>(
  "sessionStorage",
  "ludo-replay:checking",
  () => "",
  (stored) => (typeof stored === "string" ? stored : ""),
);

/** From the screen of a saved game, which Back then leads to. */
export function checkGame(ldn: string): void {
  opened.set(ldn);
  go(`${location.hash.slice(1)}/check`);
}
