// The saved games, as spec/app.md describes them. Nothing here drops a game but `remove`.
//
// A game that the browser will not store is held in memory and in the tab's history, which outlasts
// a reload, and is stored as soon as there is room.

import { convert } from "ludo-replay/unstable";
import { useEffect, useState } from "preact/hooks";

import { attempt } from "../ui/attempt.js";

const PREFIX = "ludo-replay:game:";
const VERSION = 1;

export interface SavedGame {
  id: string;
  /** Undefined if this version of the app cannot read it. */
  ldn: string | undefined;
  updated: number;
  /** As it is stored. */
  text: string;
}

/** A game's text, and what was stored under its id when it last was. */
type Unsaved = Record<string, { text: string; stored: string | null }>;

const unsaved: Unsaved = (history.state as { unsaved?: Unsaved } | null)?.unsaved ?? {};
/** Where a game went when another tab had stored other moves under its id. */
const forks = new Map<string, string>();
const listeners = new Set<() => void>();

function stored(id: string): string | null {
  return attempt(() => localStorage.getItem(PREFIX + id)).value ?? null;
}

function fieldsOf(text: string | undefined): Record<string, unknown> {
  return { ...(attempt(() => JSON.parse(text ?? "") as object).value ?? {}) };
}

export function load(id: string): SavedGame | undefined {
  const text = unsaved[id]?.text ?? stored(id);
  if (text === null) return undefined;
  const { version, ldn, updated } = fieldsOf(text);
  const isReadable = version === VERSION && typeof ldn === "string";
  return { id, text, ldn: isReadable ? ldn : undefined, updated: (typeof updated === "string" && Date.parse(updated)) || 0 };
}

/** The latest first. */
export function all(): SavedGame[] {
  const keys = attempt(() => Object.keys(localStorage)).value ?? [];
  const ids = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  const games = [...new Set([...ids, ...Object.keys(unsaved)])].flatMap((id) => load(id) ?? []);
  return games.sort((one, other) => other.updated - one.updated);
}

export function allUnsaved(): SavedGame[] {
  return Object.keys(unsaved).flatMap((id) => load(id) ?? []);
}

/** The id under which this tab's moves of a game go on. */
export function forkOf(id: string): string | undefined {
  const fork = forks.get(id);
  forks.delete(id);
  return fork;
}

function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join("");
}

/** Gives its id. */
export function add(ldn: string): string {
  const id = newId();
  save(id, ldn);
  // Asks the browser not to clear the games when its disk runs low.
  navigator.storage?.persist?.().catch(() => false);
  return id;
}

export function save(id: string, ldn: string): void {
  const text = JSON.stringify({ ...fieldsOf(load(id)?.text), version: VERSION, ldn, updated: new Date().toISOString() });
  unsaved[id] = { stored: stored(id), ...unsaved[id], text };
  flush();
}

export function remove(id: string): void {
  delete unsaved[id];
  attempt(() => localStorage.removeItem(PREFIX + id));
  flush();
}

function flush(): void {
  for (const [first, game] of Object.entries(unsaved)) {
    const now = stored(first);
    const id = now === null || now === game.stored || now === game.text ? first : newId();
    if (id !== first) forks.set(first, id);
    delete unsaved[first];
    const { error } = attempt(() => localStorage.setItem(PREFIX + id, game.text));
    if (error) unsaved[id] = { text: game.text, stored: stored(id) };
  }
  keepInHistory();
  for (const listener of listeners) listener();
}

function keepInHistory(): void {
  const state = Object.keys(unsaved).length > 0 ? { unsaved } : null;
  if (state || history.state) attempt(() => history.replaceState(state, ""));
}

/** Draws the component again whenever this tab or another changes a game. */
export function useGames(): void {
  const [, setChanges] = useState(0);
  useEffect(() => {
    const listener = (): void => setChanges((changes) => changes + 1);
    listeners.add(listener);
    listener();
    return () => listeners.delete(listener);
  }, []);
}

addEventListener("storage", flush);
addEventListener("hashchange", keepInHistory);
addEventListener("beforeunload", (event) => allUnsaved().length > 0 && event.preventDefault());
flush();

/** Several games as one file. A pasted game may have no tags, and would then run into the one before it. */
export function asArchive(games: SavedGame[]): string {
  return games.flatMap(({ ldn }) => (ldn === undefined ? [] : convert(ldn, { to: "ldn", keepUnreadable: true }))).join("\n");
}
