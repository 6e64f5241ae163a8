import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/services/**/*.test.ts"],
    globalSetup: "tests/build.ts",
    setupFiles: "tests/threads.ts",
    // Each file starts real servers of its own.
    fileParallelism: false,
    testTimeout: 90_000,
    hookTimeout: 90_000,
  },
});
