// Every check, by name, for whatever can import the three entry points.

import { coreChecks } from "./core-checks.js";
import { wholeChecks } from "./whole-checks.js";

export function checks({ whole, core, fixtures }) {
  const bound = (label, entryPoint, named) =>
    Object.entries(named).map(([name, check]) => [`${label}: ${name}`, () => check(entryPoint, fixtures)]);
  return [...bound("core", core, coreChecks), ...bound("whole", whole, { ...coreChecks, ...wholeChecks })];
}
