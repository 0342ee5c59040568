// Says so for as long as the browser will not store a game.

import type { JSX } from "preact";

import { download } from "../share/download.js";
import { allUnsaved, asArchive, useGames } from "../store/games.js";

export function UnsavedNotice(): JSX.Element | null {
  useGames();
  const unsaved = allUnsaved();
  if (unsaved.length === 0) return null;
  return (
    <p class="banner" role="alert">
      Not saved: this browser's storage is full or switched off. You can play on, but save a file before you close this tab.
      <button onClick={() => download("ludo-unsaved.ldn", asArchive(unsaved))}>Save a file</button>
    </p>
  );
}
