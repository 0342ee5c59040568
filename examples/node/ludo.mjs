// A small engine for the `british` rules, to have something to test. Put yours in its place.
// A piece is a step: 0 the yard, 1 its start, 51 its entrance, 52 to 56 its column, 57 the goal.

/** @typedef {{pieces: Record<string, number[]>, turn: string | null}} State */

const SEATS = ["red", "green", "yellow", "blue"];
const [ENTRANCE, GOAL] = [51, 57];

/** The track square that all colours know a step by, or null off the track.
 * @param {string} colour @param {number} step */
const square = (colour, step) =>
  step >= 1 && step <= ENTRANCE ? (SEATS.indexOf(colour) * 13 + step) % 52 : null;

/** The state after a roll, if no piece moves. @param {State} state @param {number} die */
export function pass({ pieces, turn }, die) {
  const players = SEATS.filter((colour) => colour in pieces);
  const next = players[(players.indexOf(String(turn)) + 1) % players.length];
  return { pieces, turn: die === 6 ? turn : next };
}

/** Each legal move, with the state after it. @param {State} state @param {number} die */
export function legalMoves(state, die) {
  const mover = String(state.turn);
  const opponents = Object.keys(state.pieces).filter((colour) => colour !== mover);
  /** @param {string} colour @param {number} theirs @param {number} ours */
  const meets = (colour, theirs, ours) =>
    square(mover, ours) !== null && square(colour, theirs) === square(mover, ours);
  /** @param {number} step */
  const isBlocked = (step) =>
    opponents.some((c) => state.pieces[c].filter((at) => meets(c, at, step)).length > 1);

  return [...new Set(state.pieces[mover])].flatMap((from) => {
    const to = from === 0 ? 1 : from + die;
    const route = Array.from({ length: to - from }, (_, taken) => from + taken + 1);
    if ((from === 0 && die !== 6) || to > GOAL || route.some(isBlocked)) return [];

    const after = structuredClone(pass(state, die));
    after.pieces[mover][state.pieces[mover].indexOf(from)] = to;
    for (const c of opponents) after.pieces[c] = after.pieces[c].map((at) => (meets(c, at, to) ? 0 : at));
    if (after.pieces[mover].every((at) => at === GOAL)) after.turn = null;
    return [{ from, to, after }];
  });
}
