import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ABILITIES } from "../../content/catalog.ts";
import { specOfRecording } from "../../content/recordings.ts";
import { startRun } from "../../server/game.ts";
import { readUnbaked } from "../../server/replay/bake.ts";
import { scoringVersionOf, SIMULATION_VERSION } from "../../server/replay/versions.ts";
import { repeatCalls } from "../../server/sim/input-log.ts";
import type { RunSave } from "../../server/store/saves.ts";
import type { GameEvent } from "../../shared/protocol/events.ts";
import { CHUNK_TICKS } from "../../shared/replay/recording.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import type { RunPlan } from "./played-run.ts";

// A pin is a stored run, with its own rules and inputs, and digests of how it plays. Neither a balance change nor a
// change to the bots moves it.

export const PINS_DIR = join(import.meta.dirname, "../../tests/fixtures/pinned-play");

const MINUTE_TICKS = 60 * TICKS_PER_SECOND;
const EVERY_ABILITY = { abilities: Object.fromEntries(ABILITIES.ids.map((id) => [id, { forced: 1 }])) };
/** A waltz that speeds up from 90 to 170 BPM, and then repeats. */
const WALTZ = Array.from({ length: 48 }, (_, beat) => Math.round(667 * beat - 3.3 * beat * beat));

export interface PinPlan extends RunPlan {
  readonly mode: string;
  /** No board takes such a run, so only the simulation's version follows its play. */
  readonly isUnranked?: true;
}

/** How each pin is played, by its name. Between them they lag, buy, meet every enemy and use every ability. */
export const PIN_PLANS: Readonly<Record<string, PinPlan>> = {
  "level1-1": { mode: "level1", persona: "novice", seed: 2 },
  "level1-2": { mode: "level1", persona: "skilled", seed: 3, latencyMs: 150 },
  "level1-3": { mode: "level1", persona: "average", seed: 4, party: 4, latencyMs: 60 },
  level2: { mode: "level2", persona: "expert", seed: 2, latencyMs: 100 },
  level3: { mode: "level3", persona: "expert", seed: 3 },
  level4: { mode: "level4", persona: "expert", seed: 4, party: 2, latencyMs: 60 },
  level5: { mode: "level5", persona: "expert", seed: 5 },
  level6: { mode: "level6", persona: "expert", seed: 6, latencyMs: 150 },
  "survival-1": { mode: "survival", persona: "expert", seed: 2, party: 2, latencyMs: 100 },
  "survival-every-ability": {
    ...{ mode: "survival", persona: "novice", seed: 5, party: 2, latencyMs: 60, ticks: 3 * MINUTE_TICKS },
    tunings: [
      EVERY_ABILITY,
      { survival: { firstRoundBars: 4, roundGold: 1500 }, enemies: { chaser: { hp: 4000, attack: 4000 } } },
    ],
  },
  "expedition-1": { mode: "expedition", persona: "expert", seed: 2, party: 2, latencyMs: 100 },
  "expedition-2": { mode: "expedition", persona: "expert", seed: 3 },
  // This one falls into a pit.
  "expedition-chapter-2": { mode: "expedition", persona: "novice", seed: 6, tunings: [{ expedition: { chapter: 2 } }] },
  tutorial: { mode: "tutorial", isUnranked: true, persona: "average", seed: 6, ticks: 4 * MINUTE_TICKS },
  "level1-at-173": {
    ...{ mode: "level1", isUnranked: true, persona: "skilled", seed: 7, party: 2, latencyMs: 150 },
    tempo: { bpm: 173, beatsPerBar: 4 },
  },
  "expedition-to-a-waltz": {
    ...{ mode: "expedition", isUnranked: true, persona: "skilled", seed: 8, ticks: 3 * MINUTE_TICKS },
    tempo: { beats: WALTZ, beatsPerBar: 3 },
  },
};

/** The files of a pin under the current version numbers: its run with its scoring digest, and its state digest. */
export function filesOfPin(name: string, { mode, isUnranked }: PinPlan): { run: string; state: string } {
  const simulation = `simulation-${SIMULATION_VERSION}`;
  if (isUnranked) return { run: `${name}.${simulation}.json`, state: `${name}.${simulation}.txt` };
  const stem = `${name}.scoring-${scoringVersionOf(mode)}`;
  return { run: `${stem}.json`, state: `${stem}.${simulation}.txt` };
}

export const readPin = (file: string): RunSave & { events: string } =>
  JSON.parse(readFileSync(join(PINS_DIR, file), "utf8")) as RunSave & { events: string };

/** The parts of an event that bear on a score. A new kind of event, or a new field, opens no new boards. */
function scoringOf(event: GameEvent): unknown[] {
  if (event.type === "hit") return [event.t, event.source, event.target, event.damage];
  if (event.type === "spawn") return [event.t, event.kind, event.x, event.y];
  return ["death", "revive", "round", "end"].includes(event.type) ? [event.t, event.type] : [];
}

interface PinObservers {
  readonly wrapRules?: (rules: Rules) => Rules;
  readonly onEvent?: (event: GameEvent) => void;
}

/** Plays a stored run. `events` is a digest of what bears on its score, and `state` a digest of everything. */
export async function digestsOf(
  { row, recording }: RunSave,
  observers: PinObservers = {},
): Promise<{ events: string; state: string }> {
  const { setup, inputs } = await readUnbaked(Buffer.from(recording, "base64"));
  const [events, state] = [createHash("sha256"), createHash("sha256")];
  const onEvent = (event: GameEvent): void => {
    events.update(scoringOf(event).join());
    state.update(JSON.stringify(event));
    observers.onEvent?.(event);
  };
  const spec = specOfRecording(setup.spec, row.difficulty);
  const simulation = startRun({ ...spec, rules: observers.wrapRules?.(spec.rules) ?? spec.rules, onEvent });
  for (const ticks = repeatCalls(inputs, simulation); !ticks.next().done;) {
    if (simulation.view.tick % CHUNK_TICKS === 0) state.update(simulation.hash());
  }
  return { events: events.digest("hex"), state: state.update(simulation.hash()).digest("hex") };
}
