import { specOfRecording } from "../../content/recordings.ts";
import { MAX_LATENCY_MS } from "../../shared/protocol/lab.ts";
import { MAX_HEROES } from "../../shared/protocol/names.ts";
import { orDamaged } from "../../shared/replay/error.ts";
import type { Recording } from "../../shared/replay/recording.ts";
import { clamp } from "../../shared/space/geometry.ts";
import { TempoMap } from "../../shared/time/tempo-map.ts";
import { tickToMs } from "../../shared/time/ticks.ts";
import { PLAYBACK_DELAY_MS } from "../balance/simulated-link.ts";
import { sum } from "../balance/totals.ts";
import { playAgain } from "../replay/play-again.ts";
import type { Setup } from "./calibration.ts";
import type { Evidence } from "./evidence.ts";
import { tenuresOf, type Tenure } from "./tenures.ts";
import { RunObserver } from "./run-observer.ts";

/** The frames are read only for a run that this version plays differently. */
export type Studiable = Pick<Recording, "run" | "setup" | "inputs" | "chunkCount" | "storedFrames">;

/** What one recording shows of its people, or of its bots. */
export interface StudiedRun {
  readonly seed: number;
  readonly heroes: readonly Evidence[];
  readonly ticks: number;
  readonly latencyMs: number;
  /** What bots must play to be measured alike. It is undefined if this version plays the run differently. */
  readonly setup: Setup | undefined;
}

/** The round trip at which a bot's inputs trail the world as these did. */
function latencyOf(tenures: readonly Tenure[]): number {
  const lag = sum(tenures.map(({ lagTicks }) => lagTicks)) / sum(tenures.map(({ inputs }) => inputs));
  return lag === 0 ? 0 : Math.round(clamp(tickToMs(Math.round(lag) + 1) - PLAYBACK_DELAY_MS, 1, MAX_LATENCY_MS));
}

function setupOf({ run, setup }: Studiable, { heroId }: Tenure, latencyMs: number): Setup {
  const { mode, level, rules, tempo, loadouts } = specOfRecording(setup.spec, run.difficulty);
  return { mode, level, rules, tempo, loadout: loadouts?.[heroId], party: clamp(run.party, 1, MAX_HEROES), latencyMs };
}

/** Studies a recording's people, or else its bots, and never a stand-in. It is undefined if they made no graded press. */
export async function studyRecording(recording: Studiable): Promise<(StudiedRun & { isBot: boolean }) | undefined> {
  const { run, setup } = recording;
  const inputs = await recording.inputs();
  const tenures = tenuresOf(inputs, run.players, setup.lastTick);
  const newObserver = (): RunObserver<Tenure> => new RunObserver(tenures, new TempoMap(setup.spec.tempo));

  const simulated = newObserver();
  const isExact = playAgain(recording, inputs, {
    onEvent: simulated.onEvent,
    log: simulated,
    onTick: (simulation) => (simulated.simulation = simulation),
  });
  const observer = isExact ? simulated : newObserver();
  for (let chunk = 0; !isExact && chunk < recording.chunkCount; chunk++)
    for (const [, events] of await recording.storedFrames(chunk)) orDamaged(() => events.forEach(observer.onEvent));

  const isBot = !tenures.some(({ holder }) => holder === "person");
  const kept = observer.results.filter(
    ({ tenure, evidence }) => tenure.holder === (isBot ? "bot" : "person") && evidence.graded.length > 0,
  );
  const [first] = kept;
  if (!first) return undefined;
  const latencyMs = latencyOf(kept.map(({ tenure }) => tenure));
  return {
    ...{ isBot, latencyMs, seed: setup.spec.seed, heroes: kept.map(({ evidence }) => evidence) },
    ticks: sum(kept.map(({ tenure }) => tenure.inputs)),
    setup: isExact ? setupOf(recording, first.tenure, latencyMs) : undefined,
  };
}
