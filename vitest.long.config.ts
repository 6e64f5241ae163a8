import { defineConfig } from "vitest/config";
import usual, { LONG } from "./vitest.config.ts";

export default defineConfig({
  test: { ...usual.test, projects: undefined, include: LONG, setupFiles: "tests/setup.ts", maxWorkers: 4 },
});
