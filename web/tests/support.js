// One Chromium for the run, a static host with the app in a sub-folder, and a user's ways with a page.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const repository = fileURLToPath(new URL("../..", import.meta.url));
export const BUILT = join(repository, "web/dist");
export const PACKAGE = process.env.LUDO_PACKAGE ?? join(repository, "bindings/js");
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 }, hasTouch: false };

const FOLDER = "/club/ludo/";
const TYPES = new Map([
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".css", "text/css"],
]);

/** @type {Promise<import("playwright-core").Browser> | undefined} */
let launched;

function browser() {
  const paths = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  return (launched ??= chromium.launch({ executablePath: paths.find((path) => existsSync(path)), args: ["--disable-gpu", "--disable-lcd-text"] }));
}

export async function closeBrowser() {
  await (await launched)?.close();
}

/** @param {string} name */
export const example = (name) => join(repository, "examples/games", name);

/**
 * Made here and not by the app, from the words of spec/app.md.
 * @param {string} kind
 * @param {string} content
 */
export const fragment = (kind, content) => `#1/${kind}/${gzipSync(content).toString("base64url")}`;

/** A test may change its `files`. */
export async function host() {
  /** @type {Map<string, Buffer | string>} */
  const files = new Map(readdirSync(BUILT).map((name) => [name, readFileSync(join(BUILT, name))]));
  const server = createServer(({ url = "" }, response) => {
    const name = url.slice(FOLDER.length) || "index.html";
    const file = url.startsWith(FOLDER) ? files.get(name) : undefined;
    response.writeHead(file ? 200 : 404, { "Content-Type": TYPES.get(extname(name)) ?? "application/octet-stream" }).end(file);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = () => server.close().closeAllConnections();
  return { files, stop, address: `http://127.0.0.1:${port}${FOLDER}` };
}

/**
 * Opens the app as a new user. Each visit also fails on an error in the page, a breach of its
 * security policy, or a request for anything but the app's own files.
 * @param {string} route
 * @param {(page: Page, site: Awaited<ReturnType<typeof host>>) => Promise<void>} use
 * @param {import("playwright-core").BrowserContextOptions & { before?: () => void }} options
 */
export async function visit(route, use, { before, ...options } = {}) {
  const site = await host();
  const context = await (await browser()).newContext({ ...PHONE, serviceWorkers: "block", reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(Number(process.env.LUDO_TIMEOUT_MS ?? 30_000));
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  context.on("request", (request) => {
    const name = request.url().replace(site.address, "").replace(/#.*/, "") || "index.html";
    if (request.method() !== "GET" || !site.files.has(name)) faults.push(`a request for ${request.url()}`);
  });
  try {
    if (before) await context.addInitScript(before);
    const page = await context.newPage();
    await page.goto(site.address + route);
    await use(page, site).catch(async (cause) => {
      throw new Error(`${cause.message}\n${faults.join("\n")}\nThe page says:\n${(await page.locator("body").innerText()).replace(/\n(.{0,4}\n)+/g, " | ")}`, { cause });
    });
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
    site.stop();
  }
}

/**
 * Presses the button, link or radio button of this name.
 * @param {Page} page
 * @param {...(string | RegExp)} names
 */
export async function press(page, ...names) {
  for (const name of names) {
    const within = (await page.locator("dialog").count()) > 0 ? page.locator("dialog").last() : page;
    const byRole = (/** @type {"button" | "link" | "radio"} */ role) => within.getByRole(role, { name, exact: true });
    await byRole("button").or(byRole("link")).or(byRole("radio")).first().click();
  }
}

/**
 * @param {Page} page
 * @param {string | RegExp} text
 */
export async function sees(page, text) {
  await page.getByText(text).filter({ visible: true }).first().waitFor();
}

/**
 * Where a square's number or a piece is drawn, which is all that a user has to aim by.
 * @param {Page} page
 * @param {string} what Such as `28`, `Red yard` or `Red 28`.
 */
export async function spot(page, what) {
  const [first = "", place] = what.split(" ");
  const board = page.locator(".table").last();
  await board.scrollIntoViewIfNeeded();
  const squares = place ? [] : await board.locator(".numbers text").allTextContents();
  const piece = board.locator(`.piece[data-colour="${first}"][data-place="${place}"] > circle`).first();
  const box = await (place ? piece : board.locator(".squares rect").nth(squares.indexOf(first))).boundingBox();
  assert.ok(box, `${what} is on the board`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * @param {Page} page
 * @param {...string} things
 */
export async function tap(page, ...things) {
  for (const what of things) {
    const { x, y } = await spot(page, what);
    await page.mouse.click(x, y);
  }
}

/**
 * @param {Page} page
 * @param {string} piece
 * @param {string} square
 */
export async function drag(page, piece, square) {
  const [from, to] = [await spot(page, piece), await spot(page, square)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
}

/**
 * @param {Page} page
 * @param {string | { name: string, mimeType: string, buffer: Buffer }} file
 */
export async function open(page, file) {
  await page.getByLabel("Open a file").setInputFiles(file);
}

/**
 * The text of the file that a button saves.
 * @param {Page} page
 * @param {string | RegExp} button
 */
export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await download.path(), "utf8");
}

/**
 * Begins a game of Red and Yellow from the screen for a new game.
 * @param {Page} page
 * @param {string} preset
 * @param {string[]} names
 */
export async function startGame(page, preset = "British", [red = "North", yellow = "South"] = []) {
  for (const colour of ["Green", "Blue"]) await page.getByRole("checkbox", { name: colour }).uncheck();
  await page.getByLabel("Red's name").fill(red);
  await page.getByLabel("Yellow's name").fill(yellow);
  await choosePreset(page, preset);
  await press(page, "Start the game");
  await sees(page, "to roll");
}

/**
 * @param {Page} page
 * @param {string} preset
 */
export async function choosePreset(page, preset) {
  await press(page, "Change the rules");
  await page.getByLabel("Start from").selectOption({ label: preset });
  await press(page, "Use these rules");
}

/**
 * The record of each game in the browser's storage.
 * @param {Page} page
 * @returns {Promise<string[]>}
 */
export function storedGames(page) {
  return page.evaluate(() => Object.keys(localStorage).flatMap((key) => (key.startsWith("ludo-replay:game:") ? [JSON.parse(localStorage[key]).ldn] : [])));
}

/** Red's 5 from 28 would pass Yellow's two pieces on 31. */
export const BLOCKADE = { rules: "british", pieces: { R: ["1", "28"], Y: ["29", "31", "31"] }, turn: "R", roll: [5] };
