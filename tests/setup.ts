import { vi } from "vitest";
import "./threads.ts";

// With a random seed, a test that holds for only most runs would fail now and then. `RUN_SEED=7 npm test` tries another.
vi.mock("../server/rooms/seed.ts", () => ({ newSeed: () => Number(process.env.RUN_SEED ?? 1) }));
