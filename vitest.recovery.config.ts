import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/recovery/**/*.test.ts"],
    // Both files spend most of their time waiting.
    maxWorkers: 2,
    testTimeout: 180_000,
    hookTimeout: 90_000,
  },
});
