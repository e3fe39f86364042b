import { readdirSync, readFileSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

/** The page's scripts share one scope, and each lists what it gives the others. */
const scripts = readdirSync("public", { recursive: true }).filter((name) => name.endsWith(".js"));
const exportsOf = (name) =>
  /\/\* exported (.*) \*\//.exec(readFileSync(`public/${name}`, "utf8"))?.[1].split(", ") ?? [];
const sharedByScripts = Object.fromEntries(scripts.flatMap(exportsOf).map((name) => [name, "readonly"]));

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  {
    files: ["public/**"],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, ...sharedByScripts } },
    rules: { "no-redeclare": ["error", { builtinGlobals: false }] },
  },
  {
    files: ["public/load-part.js", "public/notices.js", "public/scans.js", "public/feel/*.js", "public/scanner/*.js"],
    languageOptions: { sourceType: "module" },
  },
  { files: ["tests/browser/support/webkit-print.js"], languageOptions: { globals: { ARGV: "readonly" } } },
  // These run in Node, and hand functions to the page.
  { ignores: ["public/**"], languageOptions: { globals: { ...globals.node, ...globals.browser, store: "readonly" } } },
];
