import { vi } from "vitest";

// With a random seed, a test that holds for only most runs would fail now and then. `RUN_SEED=7 npm test` tries another.
vi.mock("../server/rooms/seed.ts", () => ({ newSeed: () => Number(process.env.RUN_SEED ?? 1) }));

// Beside busy test files, a thread that gives way gets so little of a core that merely loading can outlast a time-out.
vi.mock("../server/priority.ts", () => ({ JOB_NICE: 0, BACKGROUND_NICE: 0 }));
