// What the package's own command, element and app need beyond the stable API.

export * from "./printing.js";
