// Changes a board's picture in place, so that its pieces glide from one frame to the next.

import type { unstable } from "../unstable.js";

export function drawFrame(board: Element, playback: unstable.Playback, number: number): void {
  const frame = playback.frames[number];
  if (!frame) return;
  const tags = board.querySelectorAll(".tag");
  const places = new Map<string | null, string[]>();
  board.querySelectorAll(".piece").forEach((piece, index) => {
    const stand = playback.stands[frame.stands[index] ?? -1];
    if (!stand) return;
    piece.setAttribute("transform", stand.transform);
    piece.setAttribute("data-place", stand.place);
    label(piece.querySelector(".count"), stand.count > 1 ? String(stand.count) : null);
    label(tags[index], stand.tag ? stand.place : null);
    tags[index]?.setAttribute("transform", stand.tag ?? "");
    const colour = piece.getAttribute("data-colour");
    places.set(colour, [...(places.get(colour) ?? []), stand.place]);
  });
  const paths = playback.marks[frame.marks]?.paths ?? {};
  for (const path of board.querySelectorAll("[data-mark]")) {
    path.setAttribute("d", paths[path.getAttribute("data-mark") ?? ""] ?? "");
  }
  const words = [...places].map(([colour, where]) => `${colour}: ${where.join(", ")}.`);
  board.querySelector("svg")?.setAttribute("aria-label", `Ludo board. ${words.join(" ")}`);
}

/** With no text, the group is hidden. */
function label(group: Element | null | undefined, text: string | null): void {
  group?.setAttribute("display", text === null ? "none" : "inline");
  group?.querySelector("text")?.replaceChildren(text ?? "");
}
