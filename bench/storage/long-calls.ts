import { sql } from "kysely";
import { currentPause } from "../../server/store/batches.ts";
import { openDatabase } from "../../server/store/database.ts";
import { LIST_INDEXES } from "../../server/store/list-indexes.ts";
import { Store } from "../../server/store/store.ts";
import type { Figure } from "../section.ts";
import { COMMON_NAME, fillWithRuns, RECORDING_BYTES, REGULAR } from "./many-runs.ts";
import { inScratchDir } from "./scratch.ts";

const RUNS = 100_000;
/** The journal writes each second and a crash may lose two, so this leaves it most of its margin. */
const LONGEST_HOLD_MS = 250;

/** The longest time for which a call goes on without giving way. */
async function longestHoldMs(call: () => Promise<unknown>): Promise<number> {
  let [longestMs, sinceMs] = [0, performance.now()];
  const pause = (): Promise<void> => {
    longestMs = Math.max(longestMs, performance.now() - sinceMs);
    sinceMs = performance.now();
    return Promise.resolve();
  };
  await currentPause.run(pause, call).then(pause);
  return longestMs;
}

/** Times the calls whose work grows with the database, and the start that first creates the lists' indexes. */
export const measureLongCalls = (): Promise<Figure[]> =>
  inScratchDir(async (dataDir) => {
    const unindexed = await openDatabase({ dataDir });
    const added = [...Object.keys(LIST_INDEXES), "playersByHistory", "playersByName", "recordingsByBake"];
    for (const index of added) await sql`drop index ${sql.id(index)}`.execute(unindexed);
    await fillWithRuns(unindexed, RUNS);
    await unindexed.destroy();
    const startMs = performance.now();
    const store = await Store.open({ dataDir });
    const figures: Figure[] = [{ name: "Indexing 100,000 runs", value: performance.now() - startMs, unit: "ms" }];
    const calls = {
      "a trim": () => store.startUp(0.99 * RUNS * RECORDING_BYTES),
      "a merge of 50,000 runs": () => store.mergeGuests("another", REGULAR.token),
      "counting them": () => store.guest(REGULAR.token),
      "a history that matches none of them": () => store.runs({ limit: 100, mode: "survival" }, REGULAR.token),
      "withdrawing them": () => store.withdraw(REGULAR.token, { what: "run" }),
      "removing 60,000 names": () => store.removeName(COMMON_NAME),
    };
    for (const [what, call] of Object.entries(calls)) {
      const value = await longestHoldMs(call);
      figures.push({ name: `Longest hold of the storage thread: ${what}`, value, unit: "ms", atMost: LONGEST_HOLD_MS });
    }
    await store.close();
    return figures;
  });
