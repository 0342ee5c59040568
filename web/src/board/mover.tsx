// Moves a piece by lists, for a keyboard, a screen reader, or a thumb that keeps missing.

import type { unstable } from "ludo-replay/unstable";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { capitalised } from "../ui/attempt.js";
import { Form, Select } from "../ui/fields.js";
import { type Piece, placesOf, targetOf } from "./aim.js";
import type { Handling } from "./board.js";
import { COLOUR_NAMES } from "./colours.js";

const keyOf = ({ colour, place }: Piece): string => `${colour} ${place}`;

export function Mover({ board, pieces, onMove, action }: Handling & { board: unstable.Board; action: string }): JSX.Element {
  const [chosen, setChosen] = useState("");
  const [square, setSquare] = useState("");
  const distinct = [...new Map(pieces.map((piece) => [keyOf(piece), piece])).values()];
  const piece = distinct.find((it) => keyOf(it) === chosen) ?? distinct[0];
  const places = piece ? placesOf(board, piece.colour) : [];
  const to = (places.find(({ place }) => place === square) ?? places[0])?.place;
  const words = (it: Piece): string => `${COLOUR_NAMES[it.colour]}: ${targetOf(board, it)?.spoken}`;
  return (
    <details>
      <summary>Choose from lists instead</summary>
      <Form onSubmit={() => piece && to && onMove({ colour: piece.colour, from: piece.place, to })}>
        <Select label="Piece" choices={distinct.map((it) => [keyOf(it), words(it)])} value={piece && keyOf(piece)} onChange={setChosen} />
        <Select label="Goes to" choices={places.map(({ place, spoken }) => [place, capitalised(spoken)])} value={to} onChange={setSquare} />
        <button>{action}</button>
      </Form>
    </details>
  );
}
