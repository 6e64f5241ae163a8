import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/lab/**/*.test.ts"],
    globalSetup: "tests/build.ts",
    maxWorkers: 2,
    // These play thousands of runs, some at a low priority, and a limit here only catches a hang.
    testTimeout: 1_500_000,
    hookTimeout: 600_000,
  },
});
