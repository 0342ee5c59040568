// One event of a game.

/** A colour's letter: Red, Green, Yellow or Blue. */
export type Colour = "R" | "G" | "Y" | "B";

/** `yard`, a square such as `12`, a square of the home column such as `h3`, or `goal`. */
export type Place = string;

/** One piece going from one place to another. */
export interface Move {
  /** The piece's colour, which is the partner's where the rules allow that. */
  readonly player: Colour;
  readonly from: Place;
  readonly to: Place;
  readonly capture: boolean;
}

/** A roll with its moves, a timeout or a resignation. It prints as LDN. */
export interface GameEvent {
  /** Such as `R5:27x32`. */
  readonly ldn: string;
  readonly player: Colour;
  /** The penalty for a third six is a `move` to the yard. */
  readonly action: "move" | "pass" | "timeout" | "resign" | "reroll";
  readonly dice: readonly number[];
  /** Like `to`, it is about the first move, and null if there is none. */
  readonly from: Place | null;
  readonly to: Place | null;
  /** Whether any of its moves captures. */
  readonly capture: boolean;
  readonly moves: readonly Move[];
  /** Whether a server played it for a player whose time ran out. */
  readonly auto: boolean;
  /** Seconds since the start of the game, if that is written. */
  readonly time: number | null;
  toString(): string;
}

class Event {
  declare readonly ldn: string;

  toString(): string {
    return this.ldn;
  }
}

/** @internal Gives an event that came as JSON its `toString`. */
export function asEvent(fields: GameEvent): GameEvent {
  return Object.assign(new Event(), fields);
}
