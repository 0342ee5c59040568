// Steps through the frames that the page was given. It knows nothing of Ludo.

/**
 * @typedef {{place: string, transform: string, count: number, tag?: string}} Stand
 * @typedef {{paths: Record<string, string>, close_up: string}} Marks
 * @typedef {object} ReplayFrames
 * @property {Stand[]} stands
 * @property {Marks[]} marks
 * @property {{stands: number[], marks: number}[]} frames Numbers in the two lists above.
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
const speed = find("#speed", HTMLSelectElement);
const board = find(".board", Element);
const playButton = find("#play", HTMLElement);
const pieces = [...table.querySelectorAll(".piece")];
const tags = [...table.querySelectorAll(".tag")];
const lines = [...list.querySelectorAll("[data-frame]")];
const last = lines.length - 1;
const opening = lines.findIndex((line) => line.hasAttribute("aria-current"));
const fault = lines.findIndex((line) => line.classList.contains("fault"));
const buttons = lines.map((line, frame) => {
  const button = document.createElement("button");
  button.append(...line.childNodes);
  button.tabIndex = -1;
  button.addEventListener("click", () => {
    go(frame);
    board.scrollIntoView({ block: "nearest" });
  });
  return line.appendChild(button);
});
let current = opening;
let timer = 0;
let isByPointer = false;

/** @param {Stand[]} stands */
function drawPieces(stands) {
  /** @type {Map<string | null, string[]>} */
  const places = new Map();
  stands.forEach(({ place, transform, count, tag }, index) => {
    const piece = pieces[index];
    piece.setAttribute("transform", transform);
    piece.setAttribute("data-place", place);
    find(".count", Element, piece).setAttribute("display", count > 1 ? "inline" : "none");
    find(".count text", Element, piece).textContent = String(count);
    tags[index].setAttribute("display", tag ? "inline" : "none");
    if (tag) tags[index].setAttribute("transform", tag);
    find("text", Element, tags[index]).textContent = place;
    const colour = piece.getAttribute("data-colour");
    places.set(colour, [...(places.get(colour) ?? []), place]);
  });
  const words = [...places].map(([colour, where]) => `${colour}: ${where.join(", ")}.`);
  board.setAttribute("aria-label", `Ludo board. ${words.join(" ")}`);
}

/** @param {Marks} marks */
function drawMarks({ paths, close_up }) {
  for (const path of board.querySelectorAll("[data-mark]")) {
    path.setAttribute("d", paths[path.getAttribute("data-mark") ?? ""] ?? "");
  }
  for (const entry of table.querySelectorAll("[data-shows]")) {
    entry.toggleAttribute("hidden", !paths[entry.getAttribute("data-shows") ?? ""]);
  }
  find(".close-up svg", Element).setAttribute("viewBox", close_up);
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

  const { stands, marks } = replay.frames[current];
  drawPieces(stands.map((stand) => replay.stands[stand]));
  drawMarks(replay.marks[marks]);

  const number = line.querySelector("i")?.textContent;
  const text = (number ? `Move ${number}: ` : "") + find("span", Element, line).textContent;
  find("#close-up-title", Element).textContent = number ? `Close-up of move ${number}` : "Close-up";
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

function play() {
  clearInterval(timer);
  playButton.textContent = "Pause";
  // A screen reader could not keep up.
  caption.setAttribute("aria-live", "off");
  timer = setInterval(() => {
    follow(current + 1);
    if (current === last) pause();
  }, MILLISECONDS_A_MOVE / Number(speed.value));
}

function playOrPause() {
  if (timer) return pause();
  if (current === last) follow(0);
  play();
}

/** @type {[button: string, key: string, target: () => number][]} */
const jumps = [
  ["#first", "Home", () => 0],
  ["#back", "ArrowLeft", () => current - 1],
  ["#forward", "ArrowRight", () => current + 1],
  ["#last", "End", () => last],
  ["#fault", "f", () => (fault < 0 ? current : fault)],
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
speed.addEventListener("change", () => timer && play());
slider.addEventListener("input", () => {
  go(slider.valueAsNumber);
  centreList();
});
document.addEventListener("pointerdown", () => (isByPointer = true));
// A browser may press a button as space comes up, even if its going down was taken.
document.addEventListener("keyup", (event) => event.key === " " && isByPointer && event.preventDefault());
document.addEventListener("keydown", (event) => {
  const action = keys.get(event.key === "F" ? "f" : event.key);
  if (event.key === "Tab") isByPointer = false;
  // Space presses a control that was reached by keyboard. After a click it still means Play.
  const isControl = event.target instanceof HTMLButtonElement || event.target === speed;
  const isForControl = event.key === " " ? isControl && !isByPointer : event.target === speed;
  // Further down the page, space and End scroll as they always do.
  const isInView = table.getBoundingClientRect().bottom > 0 || list.contains(document.activeElement);
  if (!action || isForControl || !isInView || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
});

slider.max = String(last);
list.removeAttribute("tabindex");
find("#controls", HTMLElement).hidden = false;
follow(opening);
