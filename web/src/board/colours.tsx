// The four colours, each always with its letter.

import type { Colour, unstable } from "ludo-replay/unstable";
import type { JSX } from "preact";

export const COLOUR_NAMES: Record<Colour, string> = { R: "Red", G: "Green", Y: "Yellow", B: "Blue" };
export const COLOURS = Object.keys(COLOUR_NAMES) as Colour[];

export function Token({ colour }: { colour: Colour }): JSX.Element {
  return <span class={`token ${colour}`} data-letter={colour} aria-hidden="true" />;
}

/** The token and the player's name, or the colour's if there is none. */
export function Player({ colour, names }: { colour: Colour; names?: unstable.Seating["names"] }): JSX.Element {
  const name = names?.[colour];
  return (
    <span class="player">
      <Token colour={colour} />
      <bdi>{name || COLOUR_NAMES[colour]}</bdi>
      {name && <span class="unseen">({COLOUR_NAMES[colour]})</span>}
    </span>
  );
}

export function playerChoices(colours: readonly Colour[], names?: unstable.Seating["names"]): [Colour, JSX.Element][] {
  return colours.map((colour) => [colour, <Player key={colour} colour={colour} names={names} />]);
}

export function Players({ names = {} }: { names: unstable.Seating["names"] }): JSX.Element {
  return (
    <span class="players">
      {COLOURS.filter((colour) => colour in names).map((colour) => (
        <Player key={colour} colour={colour} names={names} />
      ))}
    </span>
  );
}
