import { createHash } from "node:crypto";
import { heroIdOfSeat } from "../../shared/protocol/names.ts";
import { runSummary } from "../../shared/protocol/runs.ts";
import type { Bytes } from "../../shared/replay/container.ts";
import { RecordingError } from "../../shared/replay/error.ts";
import { bakeFrames, withRun } from "../replay/bake.ts";
import { scoreOf } from "../replay/score.ts";
import type { FinishedRun } from "../rooms/run-metadata.ts";
import type { InputLog } from "../sim/input-log.ts";
import type { Simulation } from "../sim/simulation.ts";
import { summaryOf, unbakedRecordingOf } from "../store/saves.ts";
import { UsageError } from "./flags.ts";

/** What a simulation does not know about its own run. */
type RunLabels = Pick<FinishedRun, "difficulty" | "kills">;

const RUN_ID_BYTES = 16;

/**
 * A run that bots played with no room, as a room would hand it to storage. No seat names a persona, so nothing but the
 * play itself shows a bot's traits. The same play always has the same id.
 */
export function finishedRunOf(simulation: Simulation, log: InputLog, labels: RunLabels): FinishedRun {
  const { view, spec } = simulation;
  const [inputs, hash] = [log.bytes, simulation.hash()];
  const starters = view.heroes.filter(({ id }) => spec.heroIds.includes(id));
  const players = starters.map(({ id, kind: hero, weapon }) => {
    const seat = id - heroIdOfSeat(0);
    return { seat, name: `Bot ${id}`, fromTick: 0, hero, weapon };
  });
  return {
    id: createHash("sha256").update(hash).update(inputs).digest().subarray(0, RUN_ID_BYTES).toString("base64url"),
    ...{ endedAt: new Date().toISOString(), mode: spec.mode, ...labels, party: players.length, players },
    ...{ isPublic: false, hasBot: true, outcome: view.outcome ?? "interrupted", ...scoreOf(view) },
    ...{ setup: log.setup, inputs, lastTick: view.tick, hash },
  };
}

/** The file that a server would give for this run. */
export async function recordBotRun(simulation: Simulation, log: InputLog, labels: RunLabels): Promise<Bytes> {
  const run = finishedRunOf(simulation, log, labels);
  const summary = runSummary.parse(summaryOf(run));
  try {
    return withRun(await bakeFrames(await unbakedRecordingOf(run, summary), summary), summary);
  } catch (error) {
    throw error instanceof RecordingError ? new UsageError(`--record: ${error.message}`) : error;
  }
}
