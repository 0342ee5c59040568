import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const files = ["src/**/*.{ts,tsx}"];

export default [
  { ignores: ["dist"] },
  js.configs.recommended,
  ...typescript.configs.recommendedTypeChecked.map((config) => ({ ...config, files })),
  { files, languageOptions: { parserOptions: { projectService: true } } },
  // The tests too hold functions that run in a page.
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
