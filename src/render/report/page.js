// Steps through the frames that the page was given. It knows nothing of Ludo.

/**
 * @typedef {[transform: string, count: number, place: string]} Stand
 * @typedef {object} ReplayFrames
 * @property {Stand[]} stands
 * @property {string[][]} trails A path for each move of a roll.
 * @property {number[][]} frames A trail, then pairs of a piece and its new stand.
 */

const MILLISECONDS_A_MOVE = 800;

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} within
 */
function find(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`the page has no ${selector}`);
}

/** @type {ReplayFrames} */
const replay = JSON.parse(find("#frames", HTMLElement).textContent ?? "");
const table = find("#table", HTMLElement);
const caption = find("#caption", HTMLElement);
const list = find("#moves", HTMLElement);
const slider = find("#slider", HTMLInputElement);
const playButton = find("#play", HTMLElement);
const pieces = [...table.querySelectorAll(".piece")];
const lines = [...list.querySelectorAll("[data-frame]")];
const last = lines.length - 1;
const opening = lines.findIndex((line) => line.hasAttribute("aria-current"));
const buttons = lines.map((line, frame) => {
  const button = document.createElement("button");
  button.append(...line.childNodes);
  button.tabIndex = -1;
  button.addEventListener("click", () => {
    go(frame);
    find(".board", Element).scrollIntoView({ block: "nearest" });
  });
  return line.appendChild(button);
});
let current = opening;
let timer = 0;

/** @param {number} frame */
function drawPieces(frame) {
  /** @type {Stand[]} */
  const stands = [];
  for (const changes of replay.frames.slice(0, frame + 1)) {
    for (let at = 1; at < changes.length; at += 2) stands[changes[at]] = replay.stands[changes[at + 1]];
  }
  /** @type {Map<string | null, string[]>} */
  const places = new Map();
  pieces.forEach((piece, index) => {
    const [transform, count, place] = stands[index];
    const colour = piece.getAttribute("data-colour");
    piece.setAttribute("transform", transform);
    piece.setAttribute("data-place", place);
    find(".count", Element, piece).setAttribute("display", count > 1 ? "inline" : "none");
    find(".count text", Element, piece).textContent = String(count);
    places.set(colour, [...(places.get(colour) ?? []), place]);
  });
  const words = [...places].map(([colour, where]) => `${colour}: ${where.join(", ")}.`);
  find("#board-description", Element).textContent = words.join(" ");
}

/** @param {number} frame */
function show(frame) {
  const hadFocus = document.activeElement === buttons[current];
  lines[current].removeAttribute("aria-current");
  buttons[current].tabIndex = -1;
  current = Math.max(0, Math.min(frame, last));
  const line = lines[current];
  line.setAttribute("aria-current", "step");
  buttons[current].tabIndex = 0;
  if (hadFocus) buttons[current].focus({ preventScroll: true });

  drawPieces(current);
  const trail = replay.trails[replay.frames[current][0]];
  table.querySelectorAll(".trail > g").forEach((arrow, move) => {
    for (const path of arrow.children) path.setAttribute("d", trail[move] ?? "");
  });
  table.classList.toggle("elsewhere", current !== opening);

  const number = line.querySelector("i")?.textContent;
  const text = (number ? `Move ${number}: ` : "") + find("span", Element, line).textContent;
  caption.textContent = text;
  caption.className = line.className;
  slider.value = String(current);
  slider.setAttribute("aria-valuetext", text);
}

// Only the list is scrolled, so that the board stays where the reader has it.
function centreList() {
  const line = lines[current].getBoundingClientRect();
  const box = list.getBoundingClientRect();
  list.scrollTop += line.top - box.top - (box.height - line.height) / 2;
}

/** @param {number} frame */
function follow(frame) {
  show(frame);
  centreList();
}

function pause() {
  clearInterval(timer);
  timer = 0;
  playButton.textContent = "Play";
  caption.setAttribute("aria-live", "polite");
}

/** @param {number} frame */
function go(frame) {
  pause();
  show(frame);
}

function playOrPause() {
  if (timer) return pause();
  if (current === last) follow(0);
  playButton.textContent = "Pause";
  // A screen reader could not keep up.
  caption.setAttribute("aria-live", "off");
  timer = setInterval(() => {
    follow(current + 1);
    if (current === last) pause();
  }, MILLISECONDS_A_MOVE);
}

/** @type {[button: string, key: string, target: () => number][]} */
const jumps = [
  ["#first", "Home", () => 0],
  ["#back", "ArrowLeft", () => current - 1],
  ["#forward", "ArrowRight", () => current + 1],
  ["#last", "End", () => last],
  ["#fault", "f", () => opening],
];
/** @type {Map<string, () => void>} */
const keys = new Map([[" ", playOrPause]]);
for (const [button, key, target] of jumps) {
  const jump = () => {
    go(target());
    centreList();
  };
  document.querySelector(button)?.addEventListener("click", jump);
  keys.set(key, jump);
}
playButton.addEventListener("click", playOrPause);
slider.addEventListener("input", () => {
  go(slider.valueAsNumber);
  centreList();
});
document.addEventListener("keydown", (event) => {
  const action = keys.get(event.key === "F" ? "f" : event.key);
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  // Further down the page, space and End scroll as they always do.
  const isInView = table.getBoundingClientRect().bottom > 0 || list.contains(document.activeElement);
  if (!action || pressesButton || !isInView || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
});

slider.max = String(last);
list.removeAttribute("tabindex");
find("#controls", HTMLElement).hidden = false;
follow(opening);
