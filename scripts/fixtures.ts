/**
 * Pins the play of each mode under today's version numbers, for tests/server/replay/pinned-play.test.ts. A pin that
 * exists is never made again, so play cannot change unless a number in server/replay/versions.ts does.
 */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PINS, pinOf, digestsOf } from "../bench/storage/pinned-play.ts";
import { playedRun } from "../bench/storage/played-run.ts";
import { SCORING_VERSIONS, SIMULATION_VERSION } from "../server/replay/versions.ts";
import { runSaveOf } from "../server/store/saves.ts";
import { MODES } from "../shared/protocol/names.ts";

/** Between them they lag, buy, and meet every enemy. */
const PLANS = {
  level1: [
    { persona: "novice", seed: 2 },
    { persona: "skilled", seed: 3, latencyMs: 150 },
    { persona: "average", seed: 4, party: 4, latencyMs: 60 },
  ],
  survival: [{ persona: "expert", seed: 2, party: 2, latencyMs: 100 }],
  expedition: [
    { persona: "expert", seed: 2, party: 2, latencyMs: 100 },
    { persona: "expert", seed: 3 },
  ],
} as const;

mkdirSync(PINS, { recursive: true });
const wanted: string[] = [];

for (const mode of MODES) {
  for (const [index, plan] of PLANS[mode].entries()) {
    const name = `${mode}-${index + 1}.scoring-${SCORING_VERSIONS[mode]}`;
    const [inputs, state] = [`${name}.json`, `${name}.simulation-${SIMULATION_VERSION}.txt`];
    wanted.push(inputs, state);
    if (!existsSync(join(PINS, inputs))) {
      const save = await runSaveOf(playedRun({ mode, ...plan }));
      writeFileSync(join(PINS, inputs), JSON.stringify({ ...save, events: (await digestsOf(save)).events }));
    }
    if (!existsSync(join(PINS, state)))
      writeFileSync(join(PINS, state), (await digestsOf(pinOf(readFileSync(join(PINS, inputs), "utf8")))).state);
  }
}

for (const name of readdirSync(PINS)) if (!wanted.includes(name)) rmSync(join(PINS, name));
