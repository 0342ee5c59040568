// What the package's own command, element and app need beyond the stable API.

export * from "./board.js";
export * from "./printing.js";
export * from "./rule-form.js";
export * from "./score.js";
export * from "./stories.js";
