/**
 * Writes the pins that tests/server/replay/pinned-play.test.ts needs under the current version numbers. A pin that
 * exists is never written again, so play cannot change unless a number in server/replay/versions.ts does.
 */
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { digestsOf, filesOfPin, PIN_PLANS, PINS_DIR, readPin } from "../bench/storage/pinned-play.ts";
import { playedRun } from "../bench/storage/played-run.ts";
import { runSaveOf } from "../server/store/saves.ts";

mkdirSync(PINS_DIR, { recursive: true });
const wanted: string[] = [];

for (const [name, plan] of Object.entries(PIN_PLANS)) {
  const { run, state } = filesOfPin(name, plan);
  wanted.push(run, state);
  if (!existsSync(join(PINS_DIR, run))) {
    const save = await runSaveOf(playedRun(plan));
    writeFileSync(join(PINS_DIR, run), JSON.stringify({ ...save, events: (await digestsOf(save)).events }));
  }
  if (!existsSync(join(PINS_DIR, state))) writeFileSync(join(PINS_DIR, state), (await digestsOf(readPin(run))).state);
}

for (const name of readdirSync(PINS_DIR)) if (!wanted.includes(name)) rmSync(join(PINS_DIR, name));
