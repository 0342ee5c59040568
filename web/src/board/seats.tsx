// Who plays, and how the colours sit on the players' own board.

import { type Colour, unstable } from "ludo-replay/unstable";
import type { JSX } from "preact";

import { attempt } from "../ui/attempt.js";
import { Choose, Tick } from "../ui/fields.js";
import { IconButton } from "../ui/icon.js";
import { Picture } from "./board.js";
import { COLOUR_NAMES, Player } from "./colours.js";

/** The colours that have a name, even an empty one, play. */
export type Seating = Required<unstable.Seating>;

interface Props {
  seating: Seating;
  onChange: (seating: Seating) => void;
  hasNames?: boolean;
}

const DIRECTIONS = [
  ["clockwise", "Clockwise"],
  ["counter-clockwise", "Anticlockwise"],
] as const;

export function Seats({ seating, onChange, hasNames }: Props): JSX.Element {
  const { seats, names } = seating;
  const rename = (colour: Colour, name: string | undefined): void => {
    const entries = Object.entries({ ...names, [colour]: name }).filter(([, it]) => it !== undefined);
    onChange({ ...seating, names: Object.fromEntries(entries) });
  };
  // The seats are a ring, so the last colour changes places with the first.
  const moveOn = (colour: Colour, seat: number): void => {
    const next = (seat + 1) % seats.length;
    onChange({ ...seating, seats: seats.with(seat, seats[next] ?? colour).with(next, colour) });
  };
  const pieces = Object.fromEntries(Object.keys(names).map((colour) => [colour, []]));
  const picture = attempt(() => unstable.askAboutMove({ board: { ...seating, pieces } }).board.svg).value;
  return (
    <div class="seats">
      <div class="stack">
        <p class="hint">Tick who plays. If your board has its colours in another order, swap them with the arrows until the picture matches.</p>
        {seats.map((colour, seat) => (
          <div key={colour} class="seat">
            <Tick isOn={colour in names} onChange={(plays) => rename(colour, plays ? "" : undefined)}>
              <Player colour={colour} />
            </Tick>
            {hasNames && colour in names && (
              <input
                type="text"
                dir="auto"
                autocomplete="off"
                maxLength={60}
                placeholder="Name"
                aria-label={`${COLOUR_NAMES[colour]}'s name`}
                value={names[colour]}
                onInput={(event) => rename(colour, event.currentTarget.value)}
              />
            )}
            <IconButton icon="swap" label={`Move ${COLOUR_NAMES[colour]} one seat on`} onClick={() => moveOn(colour, seat)} />
          </div>
        ))}
        <Choose label="Pieces go round" choices={DIRECTIONS} value={seating.direction} onChange={(direction) => onChange({ ...seating, direction })} />
      </div>
      {picture && <Picture svg={picture} />}
    </div>
  );
}
