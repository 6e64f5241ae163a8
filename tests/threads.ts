import { basename, join } from "node:path";
import { vi } from "vitest";

// A thread takes several times as long to load from its source as from the bundle, and every server starts a few.
vi.mock("../server/paths.ts", async (importOriginal) => ({
  ...(await importOriginal()),
  workerEntry: (source: string) => ({
    filename: join(import.meta.dirname, "../dist/server", `${basename(source, ".ts")}.js`),
    execArgv: [],
  }),
}));

// Beside busy test files, a thread that gives way gets so little of a core that merely loading can outlast a time-out.
vi.mock("../server/priority.ts", () => ({ JOB_NICE: 0, BACKGROUND_NICE: 0 }));
