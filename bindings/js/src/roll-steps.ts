// One roll, played a move at a time.

import { asEvent, type Colour, type GameEvent, type Move, type Place } from "./game-event.js";

/** A move that may come next in a roll. */
export interface Step extends Move {
  /** The face, or the sum of two, that it uses up. */
  readonly spends: number;
}

/** A value for each colour that plays. */
export type ByColour<T> = Readonly<Partial<Record<Colour, T>>>;

/** @internal */
export interface StepsFacts {
  choices: Step[];
  faces_left: number[];
  pieces: ByColour<Place[]>;
  event: GameEvent | null;
}

/** A roll as a user interface plays it. It changes no game: play its `event` once it has one. */
export class RollSteps {
  readonly #after: (choices: number[]) => StepsFacts;
  #chosen: number[] = [];
  #facts: StepsFacts;

  /** @internal */
  constructor(after: (choices: number[]) => StepsFacts) {
    this.#after = after;
    this.#facts = after([]);
  }

  /** The moves that may come next. Each leads on to a legal event. */
  get choices(): readonly Step[] {
    return this.#facts.choices;
  }

  /** The faces that are not spent, held ones included. */
  get facesLeft(): readonly number[] {
    return this.#facts.faces_left;
  }

  /** Where the moves so far have left the pieces. */
  get pieces(): ByColour<readonly Place[]> {
    return this.#facts.pieces;
  }

  /** The whole event, once there is nothing more to choose. Until then it is null. */
  get event(): GameEvent | null {
    return this.#facts.event && asEvent(this.#facts.event);
  }

  /** Makes the move at this index of `choices`. */
  choose(index: number): void {
    this.#goTo([...this.#chosen, index]);
  }

  /** Takes back the last choice, and says whether there was one. */
  undo(): boolean {
    if (this.#chosen.length === 0) return false;
    this.#goTo(this.#chosen.slice(0, -1));
    return true;
  }

  #goTo(chosen: number[]): void {
    this.#facts = this.#after(chosen);
    this.#chosen = chosen;
  }
}
