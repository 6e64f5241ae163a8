import { defineConfig } from "vitest/config";

/** These touch no global state, so they can share their imports, which take longer than most of them do. */
const PURE = [
  "content/**/*.test.ts",
  "tests/{content,shared}/**/*.test.ts",
  "tests/server/{sim,levels,bots,tuning,balance,replay}/**/*.test.ts",
  "tests/client/{audio,net,render,replay}/**/*.test.ts",
  "tests/server/rooms/{hero-controllers,live-run,stand-in}.test.ts",
];
/** These lie among them, but need a process of their own. */
const IMPURE = [
  // It replaces globals of the browser.
  "tests/client/render/sprite-sheet.test.ts",
  // It loads a language.
  "tests/client/render/fight/feedback.test.ts",
  // The peak memory of a command counts what its parent held as it started.
  "tests/server/replay/limits.test.ts",
  // It needs the setup file.
  "tests/server/balance/job-queue.test.ts",
];
/** These start servers and commands, and leave nothing behind, so they too can share their imports. */
const SERVED = ["tests/server/{cli,env,http,persona-fit,recovery,rooms,store}/**/*.test.ts"];
/** These lie among them, but replace modules, globals or timers. */
const MOCKING = [
  "tests/server/cli/usage.test.ts",
  "tests/server/http/{every-route,hosting,replays}.test.ts",
  "tests/server/rooms/stalls.test.ts",
  "tests/server/store/{custom-runs,store-scheduler}.test.ts",
];
/** These play or wait for about a minute each. `npm run test:long` runs them, which keeps `npm test` under five. */
export const LONG = [
  "tests/client/net/fairness.test.ts",
  "tests/server/cli/{bot,bot-recovery,serve}.test.ts",
  "tests/server/sim/restore.test.ts",
  "tests/server/store/{faults,sqlite}.test.ts",
];
const ELSEWHERE = ["tests/{browser,lab,package,recovery,services}/**"];
const setupFiles = "tests/setup.ts";

export default defineConfig({
  test: {
    globalSetup: "tests/build.ts",
    // Generous, because a limit here only catches a hang. Speed is measured in bench/.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Many tests wait for a room's real clock, so even two cores have room for four at once.
    maxWorkers: 4,
    // Concurrent tests spend their time waiting for the song.
    maxConcurrency: 12,
    projects: [
      { extends: true, test: { name: "pure", include: PURE, exclude: [...IMPURE, ...LONG], isolate: false } },
      { extends: true, test: { name: "impure", include: [...IMPURE, ...MOCKING], setupFiles } },
      {
        extends: true,
        test: { name: "served", include: SERVED, exclude: [...PURE, ...MOCKING, ...LONG], isolate: false, setupFiles },
      },
      {
        extends: true,
        test: {
          name: "isolated",
          include: ["tests/**/*.test.{ts,tsx}"],
          exclude: [...PURE, ...SERVED, ...ELSEWHERE],
          setupFiles,
        },
      },
    ],
  },
});
