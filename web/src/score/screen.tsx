// Keeping score: a tap for the die, and a tap for the piece.

import type { unstable } from "ludo-replay/unstable";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { Board } from "../board/board.js";
import { Player, playerChoices } from "../board/colours.js";
import { Dice } from "../board/dice.js";
import { checkGame } from "../check/opened.js";
import { ShareButton } from "../share/dialog.js";
import { download } from "../share/download.js";
import * as games from "../store/games.js";
import { Choose } from "../ui/fields.js";
import { Icon } from "../ui/icon.js";
import { Lines, Notice, Problem } from "../ui/notice.js";
import { Screen } from "../ui/screen.js";
import { type Score, useScore } from "./keeper.js";
import { More } from "./more.js";
import { SetBoard } from "./rulings.js";

export function ScoreScreen({ id }: { id: string }): JSX.Element {
  const score = useScore(id);
  return score ? <Keeping score={score} /> : <Unopened game={games.load(id)} />;
}

function Keeping({ score }: { score: Score }): JSX.Element {
  const { view, news, refusal, enter } = score;
  const [isMoreOpen, setMoreOpen] = useState(false);
  const panel = useRef<HTMLDivElement>(null);
  const ways = view.choices.flatMap(({ steps }) => steps);
  const pick = (index: number): void => {
    // The button that had the focus is about to go.
    panel.current?.focus({ preventScroll: true });
    enter({ pick: index + 1 });
  };
  const move = ({ colour, from, to }: unstable.Way): void =>
    pick(view.choices.findIndex(({ steps: [way] }) => way?.colour === colour && way.from === from && way.to === to));
  const movable = view.board.pieces.filter(({ colour, place }) => ways.some((way) => way.colour === colour && way.from === place));
  useNumberKeys();
  return (
    <Screen title="Keep score" back="/score" actions={<ShareButton kind="game" content={view.ldn} ldn={() => view.ldn} />} isWide>
      <div class="stage">
        <Board board={view.board} pieces={movable} ways={ways} onMove={move} />
        <div class="stack" ref={panel} tabIndex={-1}>
          {view.turn ? (
            <>
              <p class="turn" role="status">
                <Player colour={view.turn} names={view.names} /> <span>{prompt(view)}</span>
              </p>
              {/* The key clears half a roll, and the last one, from two dice. */}
              <Dice key={view.dice > 1 ? view.ldn : ""} count={view.dice} roll={view.roll} onRoll={(roll) => enter({ roll })} />
            </>
          ) : (
            <Notice kind="good" title={view.ending ?? "The game is over."} />
          )}
          {view.choices.length > 0 && (
            <ul class="options" aria-label="Moves to pick from">
              {view.choices.map(({ text }, index) => (
                <li key={index}>
                  <button class="option" onClick={() => pick(index)}>
                    {text}
                  </button>
                </li>
              ))}
            </ul>
          )}
          <Problem text={isMoreOpen ? undefined : refusal} />
          {view.takes_declared_result && !view.declared && <Declare score={score} />}
          <div class="row">
            <button onClick={() => enter("undo")}>
              <Icon name="undo" /> Undo
            </button>
            <button onClick={() => checkGame(view.ldn)}>Replay</button>
            <button onClick={() => setMoreOpen(true)}>More…</button>
          </div>
          <div class="news" role="status">
            <Lines lines={[news, ...view.notes].filter(Boolean)} />
          </div>
          {view.may_begin.length > 1 && (
            <Choose label="Who begins?" choices={playerChoices(view.may_begin, view.names)} value={view.turn} onChange={(first) => enter({ first })} />
          )}
        </div>
      </div>
      {isMoreOpen && <More score={score} onClose={() => setMoreOpen(false)} />}
      {view.needs_board && <SetBoard score={score} onDone={() => setMoreOpen(false)} onClose={() => enter("undo")} />}
    </Screen>
  );
}

function prompt({ roll, moves_made }: unstable.ScoreView): string {
  if (!roll) return "to roll: tap the die";
  return `rolled ${roll.join(" and ")}: tap ${moves_made ? "the next" : "a"} piece`;
}

/** The keys 1 to 6 press the first die that is still open. */
function useNumberKeys(): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      if (!/^[1-6]$/.test(event.key) || event.repeat || event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog")) return;
      const dice = [...document.querySelectorAll(".dice")];
      const die = dice.find((it) => !it.querySelector('[aria-pressed="true"]')) ?? dice[0];
      die?.querySelectorAll("button")[Number(event.key) - 1]?.click();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}

function Declare({ score: { view, enter } }: { score: Score }): JSX.Element {
  return (
    <>
      <h2>Who is declared the winner?</h2>
      <div class="row">
        {playerChoices(view.seats.filter((colour) => colour in view.names), view.names).map(([colour, player]) => (
          <button key={colour} onClick={() => enter({ declare: colour })}>
            {player}
          </button>
        ))}
        <button onClick={() => enter({ declare: "draw" })}>A draw</button>
      </div>
    </>
  );
}

function Unopened({ game }: { game: games.SavedGame | undefined }): JSX.Element {
  const ldn = game?.ldn;
  return (
    <Screen title="Keep score" back="/score">
      {game ? (
        <Notice kind="info" title="Score cannot be kept of this game here">
          <p>It is damaged, or was saved by a newer version of the app. It stays saved as it is.</p>
          <div class="row">
            {ldn && <button onClick={() => checkGame(ldn)}>See what is wrong</button>}
            <button onClick={() => download(ldn ? "ludo-game.ldn" : "ludo-game.txt", ldn ?? game.text)}>Save it as a file</button>
          </div>
        </Notice>
      ) : (
        <Notice kind="info" title="This browser has no such game">
          <p>Games stay in the browser that kept their score. To send one, use “Share or save” there.</p>
        </Notice>
      )}
    </Screen>
  );
}
