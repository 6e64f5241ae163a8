import { createHash } from "node:crypto";
import { join } from "node:path";
import { readUnbaked } from "../../server/replay/bake.ts";
import { repeatCalls } from "../../server/sim/input-log.ts";
import { Simulation } from "../../server/sim/simulation.ts";
import type { RunSave } from "../../server/store/saves.ts";
import type { GameEvent } from "../../shared/protocol/events.ts";
import { completeRules } from "../../shared/replay/rules.ts";
import { CHUNK_TICKS } from "../../shared/replay/recording.ts";
import type { Rules } from "../../shared/rules/rules.ts";

export const PINS = join(import.meta.dirname, "../../tests/fixtures/pinned-play");

/** A run with its own rules and inputs, so that neither a balance change nor a change to the bots moves it. */
export const pinOf = (json: string): RunSave & { events: string } => JSON.parse(json) as RunSave & { events: string };

/** What of an event bears on a score. A new kind of event, or a new field, opens no new boards. */
function scoringOf(event: GameEvent): unknown[] {
  if (event.type === "hit") return [event.t, event.source, event.target, event.damage];
  if (event.type === "spawn") return [event.t, event.kind, event.x, event.y];
  return ["death", "revive", "round", "end"].includes(event.type) ? [event.t, event.type] : [];
}

/** Plays a stored run. `events` is a digest of what bears on its score, and `state` one of everything. */
export async function digestsOf(
  { row: { mode, difficulty }, recording }: RunSave,
  watch = (rules: Rules): Rules => rules,
): Promise<{ events: string; state: string }> {
  const { setup, inputs } = await readUnbaked(Buffer.from(recording, "base64"));
  const [events, state] = [createHash("sha256"), createHash("sha256")];
  const onEvent = (event: GameEvent): void => {
    events.update(scoringOf(event).join());
    state.update(JSON.stringify(event));
  };
  const rules = watch(completeRules(mode, difficulty, setup.spec.rules));
  const simulation = new Simulation({ mode, rules, seed: setup.spec.seed, heroIds: setup.spec.heroIds, onEvent });
  for (const ticks = repeatCalls(inputs, simulation); !ticks.next().done;) {
    if (simulation.view.tick % CHUNK_TICKS === 0) state.update(simulation.hash());
  }
  return { events: events.digest("hex"), state: state.update(simulation.hash()).digest("hex") };
}
