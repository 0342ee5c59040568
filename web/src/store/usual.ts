// The players, board and rules that were used last, which the next game begins with.

import { unstable } from "ludo-replay/unstable";

import { COLOURS } from "../board/colours.js";
import type { Seating } from "../board/seats.js";
import { Remembered } from "./remembered.js";

export const usualSeating = new Remembered<Seating>(
  "localStorage",
  "ludo-replay:seating",
  () => ({ rules: "nordic", seats: COLOURS, direction: "clockwise", names: { R: "", G: "", Y: "", B: "" } }),
  (stored) => {
    const { rules, seats, direction, names } = stored as Seating;
    const seating = { rules: rules.trim(), seats: [...seats], direction, names: { ...names } };
    unstable.askAboutMove({ board: { ...seating, pieces: {} } });
    return seating;
  },
);
