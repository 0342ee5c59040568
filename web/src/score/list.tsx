// The games that are saved in this browser.

import { unstable } from "ludo-replay/unstable";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

import { Players } from "../board/colours.js";
import { download } from "../share/download.js";
import * as games from "../store/games.js";
import { attempt, counted } from "../ui/attempt.js";
import { Dialog } from "../ui/dialog.js";
import { IconButton } from "../ui/icon.js";
import { Screen } from "../ui/screen.js";

const GAMES_A_PAGE = 20;

export function GameList(): JSX.Element {
  const [most, setMost] = useState(GAMES_A_PAGE);
  games.useGames();
  const all = games.all();
  const saveAll = (): void => download("ludo-games.ldn", games.asArchive(all));
  return (
    <Screen title="Keep score" back="/">
      <a class="button primary" href="#/score/new">
        New game
      </a>
      <SavedGames title="Your games" most={most} canDelete />
      {all.length > most && <button onClick={() => setMost(most + GAMES_A_PAGE)}>Show older games</button>}
      {all.length > 0 && <button onClick={saveAll}>Save all games as a file</button>}
      <p class="footer hint">{all.length === 0 && "You have no games yet. "}Games are kept in this browser only, and go if its data is cleared.</p>
    </Screen>
  );
}

export function SavedGames({ title, most, canDelete }: { title: string; most: number; canDelete?: boolean }): JSX.Element | null {
  const [doomed, setDoomed] = useState<games.SavedGame>();
  games.useGames();
  const shown = games.all().slice(0, most);
  const remove = (id: string): void => {
    games.remove(id);
    setDoomed(undefined);
  };
  if (shown.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      <ul class="options">
        {shown.map((game) => (
          <li key={game.id} class="card saved">
            <a href={`#/score/game/${game.id}`}>
              <About game={game} />
            </a>
            {canDelete && <IconButton icon="delete" label="Delete this game" onClick={() => setDoomed(game)} />}
          </li>
        ))}
      </ul>
      {doomed && (
        <Dialog title="Delete this game?" onClose={() => setDoomed(undefined)}>
          <About game={doomed} />
          <p>It cannot be brought back.</p>
          <div class="row">
            <button onClick={() => setDoomed(undefined)}>Keep it</button>
            <button class="danger" onClick={() => remove(doomed.id)}>
              Delete it
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function About({ game: { ldn, updated } }: { game: games.SavedGame }): JSX.Element {
  const view = useMemo(() => attempt(() => new unstable.ScoreKeeper(ldn ?? "?").view()).value, [ldn]);
  const when = updated ? new Date(updated).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }) : "";
  const state = view ? [view.ending ?? "In play", counted(view.events, "move")] : [];
  return (
    <span class="summary">
      <strong>{view ? <Players names={view.names} /> : "A game that cannot be opened here"}</strong>
      <span>{[...state, when].filter(Boolean).map((part) => part.replace(/\.$/, "")).join(" · ")}</span>
    </span>
  );
}
