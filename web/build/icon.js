// The app's icon: four pieces, well inside whatever shape a home screen cuts it to.

import UPNG from "upng-js";

const GROUND = [0xfa, 0xf7, 0xef];
const RADIUS = 0.135;
const PIECES = [
  { x: 0.345, y: 0.345, colour: [0xcf, 0x41, 0x39] },
  { x: 0.655, y: 0.345, colour: [0x23, 0x85, 0x5a] },
  { x: 0.655, y: 0.655, colour: [0xf2, 0xbc, 0x33] },
  { x: 0.345, y: 0.655, colour: [0x2d, 0x70, 0xc4] },
];

/**
 * As PNG, which is all that some home screens take.
 * @param {number} side
 */
export function icon(side) {
  const pixels = new Uint8Array(side * side * 4).fill(0xff);
  for (let at = 0; at < side * side; at++) {
    pixels.set(GROUND, at * 4);
    for (const { x, y, colour } of PIECES) {
      const depth = RADIUS * side - Math.hypot((at % side) - x * side, Math.floor(at / side) - y * side);
      const share = Math.min(depth, 1);
      if (share > 0) pixels.set(colour.map((part, index) => part * share + (GROUND[index] ?? 0) * (1 - share)), at * 4);
    }
  }
  return new Uint8Array(UPNG.encode([pixels.buffer], side, side, 0));
}
