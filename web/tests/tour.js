// A walk through every screen, for the checks and the pictures that each screen gets.

import { BLOCKADE, choosePreset, example, fragment, open, press, sees, startGame, tap } from "./support.js";

/**
 * @param {import("playwright-core").Page} page It is on the first screen.
 * @param {(screen: string) => Promise<unknown>} look
 */
export async function tour(page, look) {
  /** @type {(screen: string, text: string | RegExp) => Promise<unknown>} */
  const at = (screen, text) => sees(page, text).then(() => look(screen));
  const go = (/** @type {string} */ hash) => page.evaluate((to) => (location.hash = to), hash);

  await at("home", "Settle it at the table");
  await press(page, /^Is this move allowed/);
  await at("set-up", "Put the pieces where");
  await go(fragment("position", JSON.stringify(BLOCKADE)));
  await at("legal-moves", "Moving from 1 to 6");
  await tap(page, "Red 28", "33");
  await at("ruling", "No, that is not allowed");
  await press(page, "Change the rules");
  await page.locator("summary").getByText("Jumps", { exact: true }).click();
  await press(page, /^A piece that lands on 5/);
  await page.locator("summary").getByText("Dice", { exact: true }).click();
  await press(page, /^Two dice are rolled, and one/);
  await at("rules", "do not go together");
  await press(page, "Close", "Share or save");
  await at("share", "Save as a file");
  await press(page, "Close");

  await go("#/score/new");
  await at("new-game", "Tick who plays");
  await startGame(page);
  await look("first-roll");
  await press(page, "Roll 6", "Roll 6");
  await at("pick", "Moving from 1 to 7");
  await press(page, "More…");
  await at("more", "Add a comment");
  await press(page, /^Question a move/);
  await tap(page, "Red 1", "9");
  await at("let-stand", "Let it stand");
  await press(page, "Close", "More…", "Put the pieces elsewhere");
  await at("set-board", "Who rolls next?");
  await press(page, "Close", "More…", "End the game early", "Time ran out");
  await at("ended", "Who is declared the winner?");
  await press(page, "Back");
  await at("games", "Your games");

  await go("#/check");
  await at("check", "Show me an example");
  await open(page, example("miscopied.ldn"));
  await at("verdict", "makes the whole record legal");
  await press(page, "Text");
  await at("editor", "checked again as you type");
  await press(page, "Dice");
  await at("dice", "Too few rolls to tell");
  await press(page, "Open another", "Show me an example", "Rules", "Find the rules that fit");
  await at("found-rules", "Every move is legal under these rules");
  await press(page, "Open another");
  await open(page, example("sheet-north.ldn"));
  await press(page, "Compare");
  await open(page, example("sheet-south.ldn"));
  await at("compare", /\d differences?/);
  await press(page, "Open another");
  await open(page, example("log-server.csv"));
  await at("log", "2 games found");
  await press(page, "How it is written…");
  await at("layout", "Which column holds what?");
  await press(page, "Close");
  await choosePreset(page, "Indian");
  await at("archive", /2 games: /);
  await go("#/rules");
  await at("rules-page", "Use these rules from now on");
  await go("#1/game/H4sI");
  await at("damaged-link", "damaged or incomplete");
}
