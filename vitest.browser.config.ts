import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const isLong = ({ moduleId }: TestSpecification): number => Number(/\/(layout|tutorial)\.test\.ts$/.test(moduleId));

/** Vitest starts the largest files first. The layout's and the tutorial's are small and slow, and would run last with a core idle. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).toSorted((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig({
  test: {
    // These play in real time, so no more run at once than two cores can keep on the beat.
    maxWorkers: 3,
    sequence: { sequencer: LongestFirst },
    globalSetup: "tests/build.ts",
    setupFiles: "tests/threads.ts",
    // Each file closes its server and its browser, so the files can share their imports.
    isolate: false,
    expect: { poll: { timeout: 45_000 } },
    testTimeout: 180_000,
    hookTimeout: 180_000,
    projects: [
      {
        extends: true,
        test: { name: "chromium", include: ["tests/browser/**/*.test.ts"], exclude: ["tests/browser/firefox/**"] },
      },
      {
        extends: true,
        test: {
          name: "firefox",
          include: ["tests/browser/{tutorial,level1}.test.ts", "tests/browser/firefox/*.test.ts"],
          env: { TEST_BROWSER: "firefox" },
        },
      },
    ],
  },
});
