import { randomBytes } from "node:crypto";
import { DEFAULT_MODE } from "../../content/catalog.ts";
import { BotRun, type BotRunSetup } from "../../server/balance/bot-run.ts";
import type { Persona } from "../../server/bots/personas.ts";
import { finishedRunOf } from "../../server/cli/bot-recording.ts";
import { bakeFrames } from "../../server/replay/bake.ts";
import type { FinishedRun } from "../../server/rooms/run-metadata.ts";
import { InputLog } from "../../server/sim/input-log.ts";
import type { Simulation } from "../../server/sim/simulation.ts";
import { runSaveOf } from "../../server/store/saves.ts";
import { Store } from "../../server/store/store.ts";
import { rulesFor, type Tuning } from "../../server/tuning/tuning.ts";
import { isKill } from "../../shared/protocol/events.ts";
import type { Mode, PersonaName, Restriction } from "../../shared/protocol/names.ts";
import type { Bytes } from "../../shared/replay/container.ts";
import { inScratchDir } from "./scratch.ts";

export interface RunPlan extends Pick<BotRunSetup, "level" | "tempo" | "loadout"> {
  /** With a `level`, this is ignored. */
  readonly mode?: Mode;
  readonly party?: number;
  readonly persona?: PersonaName;
  readonly traits?: Partial<Persona>;
  readonly restrictions?: readonly Restriction[];
  readonly seed?: number;
  readonly latencyMs?: number;
  readonly tunings?: readonly Tuning[];
  /** The run is interrupted at this tick, if it has not ended. */
  readonly ticks?: number;
  /** Called after each tick. */
  readonly onTick?: (simulation: Simulation) => void;
}

export const newRunId = (): string => randomBytes(16).toString("base64url");

/** Has bots play a run with no room, and returns it as a room would for storage if the bots were players. */
export function playedRun(plan: RunPlan = {}): FinishedRun {
  const { level, tempo, loadout } = plan;
  const mode = level?.id ?? plan.mode ?? DEFAULT_MODE;
  const { party = 1, persona = "skilled", seed = 1, latencyMs = 0, ticks = Infinity } = plan;
  const rules = rulesFor(level ?? mode, "normal", plan.tunings ?? []);
  const log = new InputLog();
  let kills = 0;
  const setup = {
    mode,
    level,
    tempo,
    loadout,
    rules,
    seed,
    party,
    latencyMs,
    bot: { persona, traits: plan.traits, restrictions: plan.restrictions ?? [] },
  };
  const run = new BotRun(setup, (event) => (kills += Number(isKill(event))), log);
  const { view } = run.simulation;
  while (!view.outcome && view.tick < ticks) {
    run.step();
    plan.onTick?.(run.simulation);
  }
  const finished = finishedRunOf(run.simulation, log, { difficulty: "normal", kills });
  const players = finished.players.map(({ seat }) => ({ seat, name: `Seat ${seat + 1}`, fromTick: 0, ...loadout }));
  return { ...finished, id: newRunId(), isPublic: true, hasBot: false, players };
}

/** Saves a run and bakes its frames, as a server does. */
export async function saveAndBake(store: Store, run: FinishedRun): Promise<void> {
  await store.save(await runSaveOf(run));
  const job = await store.bakeJob(run.id);
  if (job) await store.saveBaked(run.id, await bakeFrames(job.file, job.run));
}

/** The recording that a server would give for this run. */
export const recordingOf = (run: FinishedRun): Promise<Bytes> =>
  inScratchDir(async (dataDir) => {
    const store = await Store.open({ dataDir });
    const file = await saveAndBake(store, run)
      .then(() => store.recording(run.id))
      .finally(() => store.close());
    if (!(file instanceof Uint8Array)) throw new Error("The run has no recording");
    return file;
  });
