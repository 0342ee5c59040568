/**
 * Playing and verifying games of Ludo, and nothing else, for a smaller download.
 * @module
 */

export type { Content } from "./bytes.js";
export { IllegalMoveError, LudoError } from "./errors.js";
export type { Colour, GameEvent, Move, Place } from "./game-event.js";
export { type ColourName, type Dice, type EndReason, Game, type GameOptions } from "./game.js";
export type { GameRecord } from "./generated/record.js";
export type { Finding, Verdict } from "./generated/verdict.js";
export { diceCommit, diceFace } from "./proof.js";
export type { ByColour, RollSteps, Step } from "./roll-steps.js";
export type { Source, Stream } from "./source.js";
export { verify, type VerifyOptions, verifyStream } from "./verify.js";
