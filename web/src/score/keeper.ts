// The library's score keeper, tied to a saved game that another tab may change too.

import { unstable } from "ludo-replay/unstable";
import { useRef, useState } from "preact/hooks";

import * as games from "../store/games.js";
import { attempt } from "../ui/attempt.js";
import { goInstead } from "../ui/route.js";

interface Kept {
  keeper: unstable.ScoreKeeper;
  view: unstable.ScoreView;
  /** What happened last. */
  news: string;
  refusal?: string;
}

export interface Score extends Omit<Kept, "keeper"> {
  /** Saves at once whatever it adds to the record. Says whether the entry was taken. */
  enter: (entry: unstable.Entry) => boolean;
}

function resume(ldn: string | undefined): Kept | undefined {
  const keeper = ldn === undefined ? undefined : attempt(() => new unstable.ScoreKeeper(ldn)).value;
  const view = keeper?.view();
  return keeper && view && !view.is_open ? { keeper, view, news: view.news ?? "" } : undefined;
}

/** Undefined if there is no such game, or score cannot be kept of it. */
export function useScore(id: string): Score | undefined {
  const kept = useRef<Kept>(null);
  const [, setEntries] = useState(0);
  games.useGames();

  /** Says whether the saved game had changed. One that was deleted is saved again by its next move. */
  const catchUp = (): boolean => {
    const fork = games.forkOf(id);
    if (fork) goInstead(`/score/game/${fork}`);
    const saved = games.load(id);
    if (!saved || saved.ldn === kept.current?.view.ldn) return false;
    kept.current = resume(saved.ldn) ?? null;
    return true;
  };

  const enter = (entry: unstable.Entry): boolean => {
    setEntries((entries) => entries + 1);
    const isStale = catchUp();
    if (!kept.current) return false;
    if (isStale) {
      kept.current.refusal = "The game had moved on in another tab, so that was not entered. This is how it stands now.";
      return false;
    }
    const { keeper, view: before, news } = kept.current;
    const { value: done, error: refusal } = attempt(() => keeper.enter(entry));
    const view = keeper.view();
    kept.current = { keeper, view, news: done || news, refusal };
    if (view.ldn !== before.ldn) games.save(id, view.ldn);
    return refusal === undefined;
  };

  catchUp();
  return kept.current ? { ...kept.current, enter } : undefined;
}
