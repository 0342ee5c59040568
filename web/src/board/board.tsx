// The library's picture of a board, with pieces that can be tapped or dragged.

import type { unstable } from "ludo-replay/unstable";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { nearestPiece, nearestPlace, type Piece, placesOf, type Target, targetOf, THUMB } from "./aim.js";
import { Token } from "./colours.js";

/** A press that strays further than this, in CSS pixels, is a drag. */
const DRAG = 8;

export interface Handling {
  /** The pieces that can be picked up. */
  pieces: Piece[];
  onMove: (way: unstable.Way) => void;
  /** If given, only these ways can be taken, and a tap is enough where it leaves one. */
  ways?: unstable.Way[];
}

export function Picture({ svg }: { svg: string }): JSX.Element {
  // The library draws it, and escapes the names on it.
  return <div class="picture" dangerouslySetInnerHTML={{ __html: svg }} />;
}

/** Whatever can be done here can also be done with the controls beside it. */
export function Board({ board, pieces, onMove, ways }: Handling & { board: unstable.Board }): JSX.Element {
  const [held, setHeld] = useState<Piece>();
  const [drag, setDrag] = useState<{ piece: Piece; point: unstable.Point; over?: Target }>();
  const press = useRef<{ piece?: Piece; x: number; y: number; hasStrayed: boolean }>(null);
  useLayoutEffect(() => setHeld(undefined), [board.svg]);
  const [left, top, width, height] = board.view_box;

  const aim = (event: PointerEvent): { point: unstable.Point; reach: number } => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const scale = width / box.width;
    return { point: { x: left + (event.clientX - box.left) * scale, y: top + (event.clientY - box.top) * scale }, reach: THUMB * scale };
  };
  const waysOf = (piece: Piece): unstable.Way[] | undefined => ways?.filter((way) => way.colour === piece.colour && way.from === piece.place);
  const destinations = (piece: Piece): Target[] =>
    placesOf(board, piece.colour).filter(({ place }) => waysOf(piece)?.some((way) => way.to === place) ?? true);
  const put = (piece: Piece, to: Target | undefined): void => {
    setHeld(undefined);
    if (to && to.place !== piece.place) onMove({ colour: piece.colour, from: piece.place, to: to.place });
  };
  const tap = (point: unstable.Point, reach: number, piece: Piece | undefined): void => {
    const to = held && nearestPlace(destinations(held), point, reach);
    if (held && (to || !piece)) return put(held, to);
    const [only, ...others] = (piece && waysOf(piece)) ?? [];
    if (only && others.length === 0) onMove(only);
    else setHeld(piece);
  };

  const down = (event: PointerEvent): void => {
    const { point, reach } = aim(event);
    const piece = nearestPiece(board, pieces, point, reach);
    press.current = event.button === 0 ? { piece, x: event.clientX, y: event.clientY, hasStrayed: false } : null;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };
  const move = (event: PointerEvent): void => {
    if (!press.current) return;
    const { piece, x, y } = press.current;
    const { point, reach } = aim(event);
    press.current.hasStrayed ||= Math.hypot(event.clientX - x, event.clientY - y) > DRAG;
    if (piece && press.current.hasStrayed) setDrag({ piece, point, over: nearestPlace(destinations(piece), point, reach) });
  };
  const forget = (): void => {
    press.current = null;
    setDrag(undefined);
  };
  const up = (event: PointerEvent): void => {
    const { point, reach } = aim(event);
    const pressed = press.current;
    forget();
    if (pressed && !pressed.hasStrayed) tap(point, reach, pressed.piece);
    else if (pressed?.piece) put(pressed.piece, nearestPlace(destinations(pressed.piece), point, reach));
  };

  const at = ({ x, y }: unstable.Point, size?: number): Record<string, string> => ({
    left: `${((x - left) / width) * 100}%`,
    top: `${((y - top) / height) * 100}%`,
    ...(size && { width: `${(size / width) * 100}%` }),
  });
  const square = board.places[0]?.size;
  const lit = drag?.over ? [drag.over] : (held && waysOf(held)?.map(({ colour, to }) => targetOf(board, { colour, place: to }))) || [];
  return (
    <div class="table" onPointerDown={down} onPointerMove={move} onPointerUp={up} onPointerCancel={forget}>
      <Picture svg={board.svg} />
      {pieces.map((piece, index) => (
        <span key={index} class={`grip${ways ? " ready" : ""}${piece.point === held?.point ? " held" : ""}`} style={at(piece.point, square)} />
      ))}
      {lit.map((target) => target && <span key={target.place} class="lit" style={at(target.centre, target.size)} />)}
      {drag && (
        <span class="dragged" style={at(drag.point)}>
          <Token colour={drag.piece.colour} />
          {drag.over?.place}
        </span>
      )}
    </div>
  );
}
