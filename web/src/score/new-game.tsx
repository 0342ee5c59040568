// Sets up a game to keep score of.

import { unstable } from "ludo-replay/unstable";
import type { JSX } from "preact";

import { Seats } from "../board/seats.js";
import { RulesPicker } from "../rules/picker.js";
import * as games from "../store/games.js";
import { useRemembered } from "../store/remembered.js";
import { usualSeating } from "../store/usual.js";
import { attempt } from "../ui/attempt.js";
import { Problem } from "../ui/notice.js";
import { goInstead } from "../ui/route.js";
import { Screen } from "../ui/screen.js";

export function NewGame(): JSX.Element {
  const [seating, setSeating] = useRemembered(usualSeating);
  const { value: ldn, error } = attempt(() => new unstable.ScoreKeeper(unstable.firstRecord(seating)).view().ldn);
  return (
    <Screen title="New game" back="/score">
      <div class="card stack">
        <h2>Players</h2>
        <Seats seating={seating} onChange={setSeating} hasNames />
      </div>
      <RulesPicker rules={seating.rules} onChange={(rules) => setSeating({ ...seating, rules })} />
      <div class="foot">
        <Problem text={error} />
        <button class="primary" disabled={!ldn} onClick={() => ldn && goInstead(`/score/game/${games.add(ldn)}`)}>
          Start the game
        </button>
      </div>
    </Screen>
  );
}
