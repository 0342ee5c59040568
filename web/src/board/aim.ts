// What a thumb meant. On a phone a square is smaller than a fingertip, so the nearest thing counts.

import type { Colour, unstable } from "ludo-replay/unstable";

export type Piece = unstable.Board["pieces"][number];
export type Target = unstable.Board["places"][number];

/** Half the side of a target that a thumb can hit, in CSS pixels. */
export const THUMB = 26;

export function placesOf(board: unstable.Board, colour: Colour): Target[] {
  return board.places.filter((place) => place.colour === null || place.colour === colour);
}

export function targetOf(board: unstable.Board, { colour, place }: { colour: Colour; place: string }): Target | undefined {
  return placesOf(board, colour).find((target) => target.place === place);
}

export function nearestPlace(places: Target[], point: unstable.Point, reach: number): Target | undefined {
  return nearest(places, (place) => distanceTo(place, point), reach);
}

/** Anywhere in a yard is as good as a piece in it, unless a piece on the track is nearer. */
export function nearestPiece(board: unstable.Board, pieces: Piece[], point: unstable.Point, reach: number): Piece | undefined {
  const isOnPlace = (piece: Piece): boolean => distanceTo(targetOf(board, piece), point) === 0;
  return nearest(pieces, (piece) => Math.hypot(piece.point.x - point.x, piece.point.y - point.y), reach) ?? pieces.find(isOnPlace);
}

/** To its edge, and 0 inside it. */
function distanceTo(place: Target | undefined, { x, y }: unstable.Point): number {
  if (!place) return Infinity;
  const beyond = (offset: number): number => Math.max(0, Math.abs(offset) - place.size / 2);
  return Math.hypot(beyond(x - place.centre.x), beyond(y - place.centre.y));
}

function nearest<T>(items: T[], distance: (item: T) => number, reach: number): T | undefined {
  return items.filter((item) => distance(item) <= reach).sort((one, other) => distance(one) - distance(other))[0];
}
