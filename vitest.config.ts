import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.{ts,tsx}"],
    exclude: ["tests/browser/**", "tests/package/**", "tests/services/**"],
    // Generous, because a limit here only catches a hang. Speed is measured in bench/.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
