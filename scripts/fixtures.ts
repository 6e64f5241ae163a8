/** Makes whichever fixtures of the present format are missing. One that exists is never made again: its age is its use. */
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { playedRun, recordingOf } from "../bench/keeping/played-run.ts";
import type { FinishedRun } from "../server/rooms/scribe.ts";
import { sqliteFile } from "../server/store/database.ts";
import { Store } from "../server/store/store.ts";
import { TICKS_PER_SECOND } from "../shared/beat/time.ts";
import { MODES } from "../shared/protocol/names.ts";
import { FORMAT, RECORDING_EXTENSION } from "../shared/replay/container.ts";

const dataDir = join(import.meta.dirname, `../tests/fixtures/format-${FORMAT}`);
mkdirSync(dataDir, { recursive: true });

/** Level 1 is played to its end. */
for (const mode of MODES) {
  const path = join(dataDir, `${mode}${RECORDING_EXTENSION}`);
  const ticks = mode === "level1" ? Infinity : 45 * TICKS_PER_SECOND;
  if (!existsSync(path)) writeFileSync(path, await recordingOf(playedRun({ mode, party: 2, ticks })));
}

if (!existsSync(sqliteFile(dataDir))) {
  const store = await Store.open({ dataDir, maxRecordingBytes: Infinity });
  const players = [{ seat: 0, name: "Seat 1", fromTick: 0, guestToken: "the-fixture-guests-token" }];
  const runs: FinishedRun[] = [playedRun({ persona: "expert" }), { ...playedRun({ ticks: 600 }), isPublic: false }];
  for (const run of runs) {
    await store.saveRun({ ...run, players });
    await store.filmRun(run.id);
  }
  const job = { id: crypto.randomUUID(), createdAt: new Date().toISOString(), bots: ["average"], changed: [] };
  await store.saveReport(
    { ...job, status: "done", progress: { done: 1, total: 1 }, hasReport: true },
    { interrupted: false, resultJson: "{}", reports: { en: "<p>Report", zh: "<p>报告" } },
  );
  await store.close();
}
