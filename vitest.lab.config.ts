import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/lab/**/*.test.ts"],
    globalSetup: "tests/build.ts",
    maxWorkers: 2,
    // These play thousands of runs, and a limit here only catches a hang.
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
