// Keeping score at the table.

import { ask, call, json, objectOf, text } from "../engine.js";
import type { Colour } from "../game-event.js";
import type { EndReason } from "../game.js";
import * as wasm from "../generated/wasm.js";
import type { Board, Choice, Seating } from "./board.js";

/** One thing that the scorer says. */
export type Entry =
  | "undo"
  | "timeout"
  | { roll: number[] }
  /** One of the view's choices, from 1. */
  | { pick: number }
  | { roll_and_move: [number[], "reroll"] }
  | { event: string }
  | { resign: Colour }
  | { first: Colour }
  | { comment: string }
  | { let_stand: string }
  | { set_board: string }
  | { end: EndReason }
  | { declare: string };

export interface ScoreView extends Required<Seating> {
  ldn: string;
  events: number;
  position: string;
  /** Whether a gap in the record leaves several positions possible. */
  is_open: boolean;
  turn: Colour | null;
  /** The dice that wait for a move, and the moves of that roll so far. */
  roll: number[] | null;
  moves_made: string | null;
  choices: Choice[];
  board: Board;
  news: string | null;
  ending: string | null;
  notes: string[];
  declared: string | null;
  takes_declared_result: boolean;
  /** The event that was refused last, if it can be let stand. */
  may_stand: string | null;
  /** Whether an event that is let stand waits for `set_board`. */
  needs_board: boolean;
  dice: number;
  has_clock: boolean;
  has_rerolls: boolean;
  may_resign: Colour[];
  may_begin: Colour[];
  sixes: number;
  captured: Colour[];
}

/** The text that a game begins with. The colours that have a name, even an empty one, play. */
export function firstRecord(seating: Required<Seating>): string {
  return call(() => wasm.first_record(json(seating)));
}

export class ScoreKeeper {
  readonly #ldn: string;
  /** Those that were refused too, as a ruling may follow one. */
  readonly #entries: string[] = [];

  /** Goes on with a record that has no fault but rulings. */
  constructor(ldn: string) {
    this.#ldn = text(ldn, "the record");
    call(() => this.#keeper());
  }

  /** Says in words what the entry did, or throws why it did nothing. */
  enter(entry: Entry): string {
    return call(() => {
      const keeper = this.#keeper();
      this.#entries.push(json(entry));
      return keeper.enter(json(entry));
    });
  }

  view(): ScoreView {
    return ask(() => this.#keeper().view());
  }

  #keeper(): wasm.Keeper {
    return objectOf(this, () => {
      const keeper = wasm.Keeper.resume(this.#ldn);
      for (const entry of this.#entries) {
        try {
          keeper.enter(entry);
        } catch (thrown) {
          if (typeof thrown !== "string") throw thrown;
        }
      }
      return keeper;
    });
  }
}
