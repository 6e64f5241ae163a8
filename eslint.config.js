import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import { boundaries } from "./scripts/lint/boundaries.js";
import { determinism } from "./scripts/lint/determinism.js";

export default defineConfig(
  globalIgnores(["dist", "data", "generated"]),
  js.configs.recommended,
  { ignores: ["client/public/**"], extends: [typescript.configs.recommended] },
  {
    languageOptions: { globals: globals.node },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: { eqeqeq: "error", "object-shorthand": "error" },
  },
  {
    name: "the source, with types",
    files: ["{bench,client,content,scripts,server,shared}/**/*.{ts,tsx}"],
    ignores: ["**/*.test.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "@typescript-eslint/no-non-null-assertion": "error",
    },
  },
  {
    name: "code that goes through a logger or the standard streams",
    files: ["{server,shared}/**"],
    rules: { "no-console": "error" },
  },
  {
    name: "code that starts before anything is installed, on any Node",
    files: ["**/*.cjs"],
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  {
    name: "code that must run in any browser",
    files: ["client/public/*.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: globals.browser },
  },
  boundaries,
  determinism,
);
