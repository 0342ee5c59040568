// A game to play event by event.

import { bytesOf, type Content } from "./bytes.js";
import { ask, call, entries, json, objectOf, optionsJson, text } from "./engine.js";
import { badArgument, IllegalMoveError, LudoError } from "./errors.js";
import { asEvent, type Colour, type GameEvent, type Place } from "./game-event.js";
import type { Readable } from "./generated/record.js";
import { Game as Engine } from "./generated/wasm.js";
import { type ByColour, RollSteps, type StepsFacts } from "./roll-steps.js";

/** A colour's letter or name. */
export type ColourName = Colour | "red" | "green" | "yellow" | "blue" | (string & {});

/** The face of one die, or the faces of one or two. */
export type Dice = number | readonly number[];

/** Why a game ended off the board. */
export type EndReason = "time" | "forfeit" | "agreed" | "abandoned" | "ruling";

export interface GameOptions {
  /** A preset and any overrides, such as `british open=1,6`. The default is `nordic`. */
  rules?: string;
  /** The one listed first rolls first. By default all four play. */
  players?: readonly ColourName[];
  /** All four colours in the order of play, if that is not red, green, yellow, blue. */
  seats?: readonly ColourName[];
  /** Where the game begins, such as `R:5,h2 Y:27 turn:Y`. It also says who plays. */
  position?: string;
  /** The players' names, by colour. */
  names?: Readonly<Partial<Record<ColourName, string>>>;
  /** The game's name in your system. */
  id?: string;
  /** Other tags for the record, such as `Event` or `Date`. */
  tags?: Readonly<Record<string, string>>;
  /** For a dice proof: what `diceCommit` gives for the secret, and the players' seed. */
  diceCommit?: string;
  diceSeed?: string;
}

interface Facts {
  rules: string;
  players: Colour[];
  names: ByColour<string>;
  dice: number;
  position: string;
  hash: string;
  pieces: ByColour<Place[]>;
  steps: ByColour<number[]>;
  result: string | null;
  ended: EndReason | null;
  declared: string | null;
  scores: ByColour<number> | null;
}

/** One change to a game, with those before it. Copies of a game share them. */
interface Change {
  readonly apply: (engine: Engine) => void;
  readonly kind: "event" | "note" | "undo";
  readonly earlier: Change | null;
}

/**
 * A game to play event by event, which keeps its own record. That record is always legal: whatever
 * would make it otherwise throws a `LudoError`, and leaves the game as it was.
 *
 * ```js
 * const game = new Game({ rules: "indian", players: ["R", "Y"] });
 * game.play(game.legalEvents([6])[0]);
 * ```
 */
export class Game {
  #begin: () => Engine;
  #last: Change | null = null;
  #known: Facts | null = null;

  constructor(options?: GameOptions);
  /** @internal */
  constructor(begin: Beginning);
  constructor(options: GameOptions | Beginning = {}) {
    if (options instanceof Beginning) {
      this.#begin = options.begin;
      return;
    }
    const { names = {}, tags = {}, ...rest } = Object.fromEntries(entries(options, "options"));
    const given = optionsJson({ ...rest, names: entries(names, "names"), tags: entries(tags, "tags") });
    this.#begin = () => Engine.begin(given);
    call(() => this.#engine());
  }

  /** Goes on with one stored game, as LDN or JSON. It has to be legal, and to have no gap. */
  static load(record: Content): Game {
    const bytes = bytesOf(record).slice();
    const game = new Game(new Beginning(() => Engine.resume(bytes)));
    call(() => game.#engine());
    return game;
  }

  /** Who rolls next, or null once the game is over. */
  get turn(): Colour | null {
    return (call(() => this.#engine().turn()) ?? null) as Colour | null;
  }

  /** The rules, in canonical form. */
  get rules(): string {
    return this.#facts().rules;
  }

  /** The colours that play, in seat order. */
  get players(): Colour[] {
    return [...this.#facts().players];
  }

  /** Each player's name, which may be empty. */
  get names(): ByColour<string> {
    return { ...this.#facts().names };
  }

  /** How many dice make a roll. */
  get dice(): number {
    return this.#facts().dice;
  }

  /** The canonical position, such as `R:yard,yard,5,h2 Y:yard,27,30,goal turn:R`. */
  get position(): string {
    return this.#facts().position;
  }

  /** The SHA-256 of the position. */
  get hash(): string {
    return this.#facts().hash;
  }

  /** Where each player's pieces stand. A piece keeps its index all through the game. */
  get pieces(): ByColour<Place[]> {
    return structuredClone(this.#facts().pieces);
  }

  /**
   * How far each of those pieces has come: 0 in the yard, 1 on its start, and so on to the goal.
   * As in the fixtures, the square behind the start is -1 for a piece that has passed its entrance.
   */
  get steps(): ByColour<number[]> {
    return structuredClone(this.#facts().steps);
  }

  /** The places taken so far, as `R`, `R,Y,G`, `R=Y` for equals or `R+Y` for a team; or null. */
  get result(): string | null {
    return this.#facts().result;
  }

  /** Why the game ended off the board, if it did. */
  get ended(): EndReason | null {
    return this.#facts().ended;
  }

  /** The result that was declared at that ending. */
  get declared(): string | null {
    return this.#facts().declared;
  }

  /** Each player's points, or null unless the rules have a `score`. */
  get scores(): ByColour<number> | null {
    return structuredClone(this.#facts().scores);
  }

  /** The events that have been played. */
  get events(): GameEvent[] {
    return ask<GameEvent[]>(() => this.#engine().events()).map(asEvent);
  }

  /**
   * Every way to play a roll. One that gives no move has the pass, and a game that is over has
   * none. Where a roll brings several moves, there is an event for each position that can result.
   */
  legalEvents(dice: Dice): GameEvent[] {
    return ask<GameEvent[]>(() => this.#engine().legal_events(diceJson(dice))).map(asEvent);
  }

  /** The same choices one move at a time. They hold until the game next changes. */
  beginRoll(dice: Dice): RollSteps {
    const [faces, moment] = [diceJson(dice), this.#last];
    return new RollSteps((choices) => {
      if (this.#last !== moment) throw badArgument("the game has changed since this roll began");
      return ask<StepsFacts>(() => this.#engine().steps(faces, json(choices)));
    });
  }

  /**
   * Plays an event, or its LDN such as `R4:1-5`, `R4:1` or `R:resign`, and returns it in full.
   * @throws {IllegalMoveError} with the rule and the legal events.
   */
  play(event: GameEvent | string): GameEvent {
    const ldn: unknown = typeof event === "object" ? (event as GameEvent | null)?.ldn : event;
    if (typeof ldn !== "string") throw badArgument("play takes one of the events that legalEvents lists, or LDN such as R4:1-5");
    try {
      this.#change("event", (engine) => engine.play(ldn));
    } catch (error) {
      throw error instanceof LudoError && error.finding ? new IllegalMoveError(error.finding) : error;
    }
    return asEvent(ask(() => this.#engine().last_event()));
  }

  /** Takes back the last event, with all that was added after it. It returns the event, or null. */
  undo(): GameEvent | null {
    const event = ask<GameEvent | null>(() => this.#engine().last_event());
    if (event === null) return null;
    let undone = this.#last;
    while (undone?.kind === "note") undone = undone.earlier;
    this.#change("undo", (engine) => engine.undo());
    // Only an event that came with a loaded record needs the undoing remembered.
    if (undone?.kind === "event") this.#last = undone.earlier;
    return asEvent(event);
  }

  /** Adds a comment to the record. */
  comment(comment: string): void {
    text(comment, "a comment");
    this.#change("note", (engine) => engine.comment(comment));
  }

  /** Ends the game off the board, with a declared result such as `R`, `R,Y` or `draw`, or none. */
  end(reason: EndReason, result?: string): void {
    text(reason, "the reason");
    text(result ?? "", "the result");
    this.#change("note", (engine) => engine.end(reason, result));
  }

  /** Adds the secret of the dice proof. It is refused unless it gives the commit and every die. */
  reveal(secret: string): void {
    text(secret, "the secret");
    this.#change("note", (engine) => engine.reveal(secret));
  }

  /** A copy that goes its own way. */
  clone(): Game {
    const copy = new Game(new Beginning(this.#begin));
    copy.#last = this.#last;
    return copy;
  }

  /** The record as LDN. */
  ldn(): string {
    return call(() => this.#engine().ldn());
  }

  /** The record as JSON text, on one line. */
  json(): string {
    return call(() => this.#engine().json());
  }

  /** The record as an object, so that `JSON.stringify` takes a game. */
  toJSON(): Readable {
    return JSON.parse(this.json()) as Readable;
  }

  #engine(): Engine {
    return objectOf(this, () => {
      const changes: Change[] = [];
      for (let change = this.#last; change; change = change.earlier) changes.push(change);
      const engine = this.#begin();
      for (const change of changes.reverse()) change.apply(engine);
      return engine;
    });
  }

  #change(kind: Change["kind"], apply: Change["apply"]): void {
    call(() => apply(this.#engine()));
    this.#last = { apply, kind, earlier: this.#last };
    this.#known = null;
  }

  #facts(): Facts {
    return (this.#known ??= ask<Facts>(() => this.#engine().facts()));
  }
}

/** How a game that is not new begins. */
class Beginning {
  readonly begin: () => Engine;

  constructor(begin: () => Engine) {
    this.begin = begin;
  }
}

function diceJson(dice: Dice): string {
  return json(typeof dice === "number" ? [dice] : dice);
}
