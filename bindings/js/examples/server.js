// A WebSocket server that referees games for two, and stores each with a proof of its dice.
//
//   npm install ws && node server.js FOLDER [PORT]
//
// Each message is a JSON object. Players are paired as they connect.
//
//   server: { colour, commit }        on joining
//   player: { seed }                  any short text, once
//   server: { turn, dice, legal }     after each roll
//   player: { play }                  an event such as "R4:1-5", or "R:resign"
//   server: { refused, code, legal }  to that player, or { played } to both
//   server: { record }                at the end; `ludo-replay verify --require-proof` checks it

import { randomBytes, randomUUID } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { diceCommit, diceFace, Game, IllegalMoveError } from "ludo-replay/core";
import { WebSocketServer } from "ws";

const [folder = "games", port = "8080"] = process.argv.slice(2);
const COLOURS = ["R", "Y"];

class Table {
  id = randomUUID();
  secret = randomBytes(24).toString("hex");
  /** @type {import("ws").WebSocket[]} */
  sockets = [];
  /** @type {Map<string, string>} */
  seeds = new Map();
  /** @type {Game | null} */
  game = null;
  seed = "";
  diceRolled = 0;
  die = 0;

  /** @param {import("ws").WebSocket} socket */
  seat(socket) {
    const colour = COLOURS[this.sockets.push(socket) - 1] ?? "";
    // The commit goes out before any seed comes in, so the server cannot pick the dice.
    socket.send(JSON.stringify({ colour, commit: diceCommit(this.secret) }));
    socket.on("error", () => socket.terminate());
    socket.on("close", () => this.leave(colour));
    socket.on("message", (data) => {
      try {
        const { seed, play } = JSON.parse(String(data));
        if (this.game) this.play(this.game, colour, play);
        else this.takeSeed(colour, seed);
      } catch (error) {
        const more = error instanceof IllegalMoveError ? { code: error.code, legal: error.legal } : {};
        socket.send(JSON.stringify({ refused: error instanceof Error ? error.message : "", ...more }));
      }
    });
  }

  /** @param {string} colour @param {unknown} seed */
  takeSeed(colour, seed) {
    if (typeof seed !== "string" || this.seeds.has(colour)) throw new Error("send one seed, as text");
    this.seeds.set(colour, seed);
    if (this.seeds.size < COLOURS.length) return;
    this.seed = JSON.stringify(COLOURS.map((it) => this.seeds.get(it)));
    const proof = { diceCommit: diceCommit(this.secret), diceSeed: this.seed };
    this.game = new Game({ rules: "indian", players: COLOURS, id: this.id, ...proof });
    this.rollOrFinish(this.game);
  }

  /** @param {Game} game @param {string} colour @param {string} text */
  play(game, colour, text) {
    // The rules are the referee's part. Who is speaking, and what was rolled, only the server knows.
    const event = game.clone().play(text);
    if (event.player !== colour) throw new Error(`you play ${colour}`);
    if (event.action !== "resign" && event.dice[0] !== this.die) throw new Error(`you rolled ${this.die}`);
    this.tell({ played: game.play(event).ldn });
    this.rollOrFinish(game);
  }

  /** @param {Game} game */
  rollOrFinish(game) {
    if (game.turn) {
      this.die = diceFace(this.secret, this.seed, this.diceRolled++);
      this.tell({ turn: game.turn, dice: [this.die], legal: game.legalEvents(this.die).map(String) });
      return;
    }
    game.reveal(this.secret);
    writeFileSync(join(folder, `${this.id}.ldn`), game.ldn());
    this.tell({ record: game.ldn() });
    for (const socket of this.sockets) socket.close();
  }

  /** @param {string} colour */
  leave(colour) {
    if (this.game?.turn) return this.play(this.game, colour, `${colour}:resign`);
    if (waiting === this) waiting = new Table();
    for (const socket of this.sockets) socket.close();
  }

  /** @param {object} message */
  tell(message) {
    for (const socket of this.sockets) socket.send(JSON.stringify(message));
  }
}

let waiting = new Table();
mkdirSync(folder, { recursive: true });
const server = new WebSocketServer({ host: "127.0.0.1", port: Number(port), maxPayload: 1024 });
server.on("listening", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`ws://127.0.0.1:${address.port}`);
});
server.on("connection", (socket) => {
  waiting.seat(socket);
  if (waiting.sockets.length === COLOURS.length) waiting = new Table();
});
