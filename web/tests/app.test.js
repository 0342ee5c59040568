// All the tests, in one process so that they share one browser.

import "./ask.js";
import "./check.js";
import "./hosting.js";
import "./links.js";
import "./quality.js";
import "./rules.js";
import "./saving.js";
import "./score.js";

import { after } from "node:test";

import { closeBrowser } from "./support.js";

after(closeBrowser);
