/**
 * Defines `<ludo-replay>`, which gives a game's verdict and replays it.
 *
 * The game is the file at `src`, the property `record`, or else the element's own text. The
 * attributes `game`, `rules`, `at` and `accept-rulings` are as the command's flags.
 * @module
 */

import { type Content, unstable } from "../unstable.js";
import { make } from "./make.js";
import { Player } from "./player.js";
import { STYLE } from "./style.js";

/** A server that renders pages can import this too. */
const Base = globalThis.HTMLElement ?? Object;

export class LudoReplayElement extends Base {
  static readonly observedAttributes = ["src", "game", "rules", "at", "accept-rulings"];

  readonly #root = this.attachShadow({ mode: "open" });
  #record: Content | undefined;
  #replay: unstable.Replay | undefined;
  #player: Player | undefined;
  #loading: AbortController | undefined;

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    this.#root.adoptedStyleSheets = [sheet];
    // A record that was set before the element was defined hides the accessor.
    if (Object.hasOwn(this, "record")) {
      this.#record = this.record;
      delete (this as { record?: Content }).record;
    }
  }

  /** A game as LDN or JSON. It takes the place of `src` and of the element's text. */
  get record(): Content | undefined {
    return this.#record;
  }

  set record(record: Content | undefined) {
    this.#record = record;
    this.#load();
  }

  /** For the package's own app: shows a replay that is ready, without its verdict. */
  set unstableReplay(replay: unstable.Replay | undefined) {
    this.#replay = replay;
    this.#load();
  }

  connectedCallback(): void {
    // While the page is being parsed, the element's text is not there yet.
    if (document.readyState !== "loading") this.#load();
    else document.addEventListener("DOMContentLoaded", () => this.#load(), { once: true });
  }

  disconnectedCallback(): void {
    this.#loading?.abort();
    this.#player?.pause();
  }

  attributeChangedCallback(): void {
    this.#load();
  }

  #load(): void {
    this.#loading?.abort();
    if (!this.isConnected) return;
    if (this.#replay) return this.#show(this.#replay, []);
    this.#loading = new AbortController();
    void this.#judge(this.#loading.signal);
  }

  async #judge(signal: AbortSignal): Promise<void> {
    try {
      const record = await this.#read(signal);
      if (signal.aborted) return;
      if (typeof record === "string" && !record.trim()) return this.#root.replaceChildren();
      const replay = unstable.replay(record, {
        game: this.#number("game"),
        at: this.#number("at"),
        rules: this.getAttribute("rules") ?? undefined,
        acceptRulings: this.hasAttribute("accept-rulings"),
      });
      this.#show(replay, [verdictOf(replay)]);
      this.dispatchEvent(new CustomEvent("verdict", { detail: replay.verdict }));
    } catch (error) {
      if (signal.aborted) return;
      const message = `This game cannot be shown: ${error instanceof Error ? error.message : String(error)}`;
      this.#player?.pause();
      this.#root.replaceChildren(make("p", { class: "verdict", role: "alert" }, message));
      this.dispatchEvent(new ErrorEvent("error", { error, message }));
    }
  }

  async #read(signal: AbortSignal): Promise<Content> {
    const src = this.getAttribute("src");
    if (this.#record !== undefined || src === null) return this.#record ?? this.textContent ?? "";
    const response = await fetch(src, { signal });
    if (!response.ok) throw new Error(`its server answered ${response.status}`);
    return response.arrayBuffer();
  }

  #number(attribute: string): number | undefined {
    const value = this.getAttribute(attribute);
    if (value !== null && !/^\d{1,9}$/.test(value)) throw new Error(`${attribute} must be a whole number`);
    return value === null ? undefined : Number(value);
  }

  #show(replay: unstable.Replay, heading: Node[]): void {
    this.#player?.pause();
    this.#player = replay.playback ? new Player(replay.playback) : undefined;
    this.#root.replaceChildren(...heading, ...(this.#player ? [this.#player.element] : []));
    this.#player?.open();
  }
}

/** The reasons that stand beside the board. The list of moves shows the others. */
const REASONS = ["rule", "other_rules", "slips", "damage", "outcome"];

function verdictOf({ verdict, headline, explanation, notes, reasons }: unstable.Replay): Node {
  const told = reasons.filter(({ kind }) => REASONS.includes(kind));
  const lines = [explanation, ...notes, ...told.map(({ topic, lines }) => `${topic}: ${lines.join(" ")}`)];
  const paragraphs = lines.map((line) => make("p", {}, line));
  return make("div", { class: `verdict ${verdict}`, part: "verdict" }, make("strong", {}, headline), ...paragraphs);
}

if (globalThis.customElements && !customElements.get("ludo-replay")) customElements.define("ludo-replay", LudoReplayElement);

declare global {
  interface HTMLElementTagNameMap {
    "ludo-replay": LudoReplayElement;
  }
}
