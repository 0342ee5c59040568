// A board, its controls and the list of moves. It knows nothing of Ludo.

import type { unstable } from "../unstable.js";
import { drawFrame } from "./frames.js";
import { icon, make } from "./make.js";

const MILLISECONDS_A_MOVE = 800;
const SPEEDS = [0.5, 1, 2, 4, 8];

/** A row that has a board. */
interface Stop {
  row: unstable.Row;
  button: HTMLButtonElement;
}

export class Player {
  readonly element: HTMLElement;
  readonly #playback: unstable.Playback;
  readonly #stops: Stop[] = [];
  readonly #board = make("div", { class: "view", part: "board" });
  readonly #caption = make("p", { class: "caption", role: "status" });
  readonly #list = make("ol", { class: "moves", part: "moves", "aria-label": "Moves" });
  readonly #slider = make("input", { type: "range", min: "0", "aria-label": "Moment in the game" });
  readonly #speed = make("select", { "aria-label": "Speed of play" });
  readonly #play = make("button", { class: "play", type: "button" }, "Play");
  readonly #keys = new Map<string, () => void>();
  #current = 0;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(playback: unstable.Playback) {
    this.#playback = playback;
    // The library draws the board, and escapes the names on it.
    this.#board.innerHTML = playback.svg;
    this.#list.append(...playback.rows.map((row) => this.#item(row)));
    const key = playback.key.map(({ path, meaning }) => make("li", {}, icon(path, "-13 -13 26 26"), meaning));
    const notes = playback.notes.map((note) => make("p", { class: "note" }, note));
    const side = make("div", { class: "side" }, this.#caption, ...this.#controls(), this.#list, ...notes);
    if (key.length > 0) side.append(make("ul", { class: "key", "aria-label": "Signs on the board" }, ...key));
    this.element = make("div", { class: "player", role: "group", "aria-label": "Replay", tabindex: "-1" }, this.#board, side);
    this.element.addEventListener("keydown", (event) => this.#press(event));
  }

  /** Call it once the element is on the page. */
  open(): void {
    this.#go(this.#stopOf(this.#playback.opening_row));
  }

  pause(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#play.textContent = "Play";
    this.#caption.setAttribute("aria-live", "polite");
  }

  #stopOf(row: number): number {
    return this.#stops.findIndex((stop) => stop.row === this.#playback.rows[row]);
  }

  #item(row: unstable.Row): HTMLElement {
    const labels = row.labels.map((label) => make("b", {}, label));
    const parts = [make("i", {}, row.number === null ? "" : String(row.number)), make("bdi", {}, row.text), ...labels];
    if (row.frame === null) return make("li", { class: row.kind }, make("div", {}, ...parts));
    const button = make("button", { type: "button", tabindex: "-1" }, ...parts);
    const stop = this.#stops.push({ row, button }) - 1;
    button.addEventListener("click", () => {
      this.#go(stop);
      this.#board.scrollIntoView({ block: "nearest" });
    });
    return make("li", { class: row.kind }, button);
  }

  #controls(): HTMLElement[] {
    const jump = (name: string, key: string, face: Node | string, target: () => number): HTMLElement => {
      const button = make("button", { type: "button", "aria-label": name, title: name }, face);
      const go = (): void => this.#go(target());
      button.addEventListener("click", go);
      this.#keys.set(key, go);
      return button;
    };
    const buttons = [
      jump("To the start", "Home", icon("M6 6v12M18 6l-7 6 7 6"), () => 0),
      jump("One move back", "ArrowLeft", icon("M15 6l-7 6 7 6"), () => this.#current - 1),
      this.#play,
      jump("One move on", "ArrowRight", icon("M9 6l7 6-7 6"), () => this.#current + 1),
      jump("To the end", "End", icon("M18 6v12M6 6l7 6-7 6"), () => this.#stops.length - 1),
    ];
    const fault = this.#playback.fault_row;
    if (fault !== null) buttons.push(jump("To the fault", "f", "Fault", () => this.#stopOf(fault)));
    this.#play.addEventListener("click", () => (this.#timer ? this.pause() : this.#run()));
    this.#speed.append(...SPEEDS.map((speed) => new Option(`${speed}×`, String(speed), false, speed === 1)));
    this.#speed.addEventListener("change", () => this.#timer && this.#run());
    this.#slider.max = String(this.#stops.length - 1);
    this.#slider.addEventListener("input", () => this.#go(this.#slider.valueAsNumber));
    return [make("div", { class: "controls" }, ...buttons), make("div", { class: "controls" }, this.#slider, this.#speed)];
  }

  #press(event: KeyboardEvent): void {
    if (event.target === this.#speed || event.altKey || event.ctrlKey || event.metaKey) return;
    const isPlay = event.key === " " && !(event.target instanceof HTMLButtonElement);
    const action = isPlay ? () => this.#play.click() : this.#keys.get(event.key);
    if (!action) return;
    event.preventDefault();
    action();
  }

  #run(): void {
    const last = this.#stops.length - 1;
    this.#go(this.#current === last ? 0 : this.#current);
    this.#play.textContent = "Pause";
    // A screen reader could not keep up.
    this.#caption.setAttribute("aria-live", "off");
    this.#timer = setInterval(() => {
      this.#show(this.#current + 1);
      if (this.#current === last) this.pause();
    }, MILLISECONDS_A_MOVE / Number(this.#speed.value));
  }

  #go(stop: number): void {
    this.pause();
    this.#show(stop);
  }

  #show(wanted: number): void {
    const before = this.#stops[this.#current]?.button;
    this.#current = Math.max(0, Math.min(wanted, this.#stops.length - 1));
    const stop = this.#stops[this.#current];
    if (!stop) return;
    const { row, button } = stop;
    before?.removeAttribute("aria-current");
    before?.setAttribute("tabindex", "-1");
    button.setAttribute("aria-current", "step");
    button.setAttribute("tabindex", "0");
    if (before?.matches(":focus")) button.focus({ preventScroll: true });
    drawFrame(this.#board, this.#playback, row.frame ?? 0);
    const text = (row.number === null ? "" : `Move ${row.number}: `) + row.text;
    this.#caption.textContent = text;
    this.#caption.className = `caption ${row.kind}`;
    this.#slider.value = String(this.#current);
    this.#slider.setAttribute("aria-valuetext", text);
    // Only the list is scrolled, so that the board stays where the reader has it.
    this.#list.scrollTop = button.offsetTop - (this.#list.clientHeight - button.offsetHeight) / 2;
  }
}
