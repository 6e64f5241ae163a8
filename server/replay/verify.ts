import { TICKS_PER_SECOND } from "../../shared/beat/time.ts";
import { isKill, type GameEvent } from "../../shared/protocol/events.ts";
import { OUTCOMES } from "../../shared/protocol/names.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { RecordingError } from "../../shared/replay/container.ts";
import { completeRules } from "../../shared/replay/defaults.ts";
import type { Recording } from "../../shared/replay/recording.ts";
import { repeatCalls } from "../sim/input-log.ts";
import { Simulation } from "../sim/simulation.ts";
import { roundsOf } from "./score.ts";
import { SIMULATION_VERSION } from "./versions.ts";

export interface Verdict {
  readonly verified: boolean;
  readonly simulation: { readonly recorded: string; readonly current: string };
  readonly differences: readonly { field: string; recorded: unknown; simulated: unknown }[];
}

/** Goes through every chunk, so that a damaged one is found. */
export async function lastPicture(recording: Recording): Promise<WorldView> {
  let last: WorldView | undefined;
  for (let chunk = 0; chunk < recording.chunkCount; chunk++)
    for (const { world } of await recording.pictures(chunk)) last = world;
  if (!last) throw new RecordingError("damaged");
  return last;
}

const glance = ({ tick, outcome, enemies, heroes }: WorldView): string =>
  `tick ${tick}, ${outcome ?? "unfinished"}, ${enemies.length} enemies, ${heroes.filter(({ hp }) => hp > 0).length} heroes standing`;

/** Simulates the run again, whichever version recorded it. Rejects with a `RecordingError`. */
export async function verify(recording: Recording): Promise<Verdict> {
  const { run, setup } = recording;
  const [inputs, picture] = [await recording.inputs(), await lastPicture(recording)];
  let kills = 0;
  const onEvent = (event: GameEvent): void => void (kills += Number(isKill(event)));
  const rules = completeRules(run.mode, run.difficulty, setup.rules);
  const simulation = new Simulation({ mode: run.mode, rules, seed: setup.seed, heroIds: setup.heroIds, onEvent });
  const { view } = simulation;
  try {
    for (const ticks = repeatCalls(inputs, simulation); !ticks.next().done && view.tick <= setup.lastTick;);
  } catch (error) {
    if (setup.simulation === SIMULATION_VERSION) throw new RecordingError("damaged", error);
  }

  const compared = {
    outcome: [OUTCOMES.find((outcome) => outcome === run.outcome) ?? "unfinished", view.outcome ?? "unfinished"],
    ticks: [Math.round(run.seconds * TICKS_PER_SECOND), view.tick],
    rounds: [run.rounds, roundsOf(view)],
    kills: [run.kills, kills],
    hash: [setup.hash, simulation.hash()],
    lastPicture: [glance(picture), glance(view)],
  };
  const differences = Object.entries(compared)
    .map(([field, [recorded, simulated]]) => ({ field, recorded, simulated }))
    .filter(({ recorded, simulated }) => recorded !== simulated);
  return {
    verified: differences.length === 0,
    simulation: { recorded: setup.simulation, current: SIMULATION_VERSION },
    differences,
  };
}
