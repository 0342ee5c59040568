// The controls for putting a board as it stands.

import type { Colour, unstable } from "ludo-replay/unstable";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Handling } from "../board/board.js";
import { COLOUR_NAMES } from "../board/colours.js";
import { Mover } from "../board/mover.js";
import { type Seating, Seats } from "../board/seats.js";
import { Dialog } from "../ui/dialog.js";
import { Choose, Tick, toggled } from "../ui/fields.js";
import { piecesOf, type Position } from "./state.js";

interface Props {
  position: Position;
  onChange: (changes: Partial<Position>) => void;
}

const playersOf = (byColour: object): Colour[] => Object.keys(byColour) as Colour[];

export function SetUp({ position, board, handling, onChange }: Props & { board: unstable.Board; handling: Handling }): JSX.Element {
  const [isSeating, setSeating] = useState(false);
  const { rules, seats, direction, pieces, captured } = position;
  const names = Object.fromEntries(playersOf(pieces).map((colour) => [colour, ""]));
  const seat = ({ seats, direction, names }: Seating): void =>
    onChange({ seats, direction, pieces: piecesOf(playersOf(names), pieces), captured: captured.filter((colour) => colour in names) });
  const done = (
    <button class="primary" onClick={() => setSeating(false)}>
      Done
    </button>
  );
  return (
    <>
      <div class="row">
        <button onClick={() => setSeating(true)}>Colours and seats</button>
        <button onClick={() => onChange({ pieces: piecesOf(playersOf(pieces), {}), sixes: 0, captured: [], roll: [] })}>Clear the board</button>
      </div>
      <Mover board={board} {...handling} action="Put it there" />
      <ul class="key hint" aria-label="Signs on the board">
        {board.key.map(({ path, meaning }) => (
          <li key={meaning}>
            <svg viewBox="-13 -13 26 26" aria-hidden="true">
              <path d={path} />
            </svg>
            {meaning}
          </li>
        ))}
      </ul>
      {isSeating && (
        <Dialog title="Colours and seats" onClose={() => setSeating(false)} footer={done}>
          <Seats seating={{ rules, seats, direction, names }} onChange={seat} />
        </Dialog>
      )}
    </>
  );
}

const SIXES = [
  [0, "None"],
  [1, "One"],
  [2, "Two"],
] as const;

/** What these rules need to know, but the pieces do not show. */
export function Unseen({ position, answer, onChange }: Props & { answer: unstable.Answer }): JSX.Element {
  const { sixes, captured, pieces } = position;
  return (
    <>
      {answer.counts_sixes && <Choose label="Sixes in a row just before this roll" choices={SIXES} value={sixes} onChange={(sixes) => onChange({ sixes })} />}
      {answer.needs_capture && (
        <fieldset class="list">
          <legend>Who has captured in this game?</legend>
          {playersOf(pieces).map((colour) => (
            <Tick key={colour} isOn={captured.includes(colour)} onChange={(isOn) => onChange({ captured: toggled(captured, colour, isOn) })}>
              {COLOUR_NAMES[colour]}
            </Tick>
          ))}
        </fieldset>
      )}
    </>
  );
}
