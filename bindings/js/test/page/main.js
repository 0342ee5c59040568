// Uses the package in the page and in a worker, and shows both verdicts.

import { verify } from "ludo-replay";

const record = "R6:yard-1 R2:1-3 Y4:-\n";
const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
worker.onmessage = ({ data }) => document.body.append(`${verify(record)[0].verdict} and ${data}`);
worker.postMessage(record.replace("1-3", "1-5"));
