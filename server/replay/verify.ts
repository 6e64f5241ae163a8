import { isDeepStrictEqual } from "node:util";
import type { GameEvent } from "../../shared/protocol/events.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { RecordingError } from "../../shared/replay/error.ts";
import type { Recording, StoredFrame } from "../../shared/replay/recording.ts";
import { compareLabels, uncheckedLabels } from "./labels.ts";
import { resimulationOf } from "./play-again.ts";
import type { Comparisons, Resimulation } from "./resimulation.ts";
import { SIMULATION_VERSION } from "./versions.ts";

export interface Verification {
  readonly verified: boolean;
  /**
   * `differs` means that the file contradicts itself. `unverifiable` means that another version made it, and this one
   * plays it differently.
   */
  readonly verdict: "verified" | "differs" | "unverifiable";
  readonly simulation: { readonly recorded: string; readonly current: string };
  /** The tick of the first frame that the simulation does not reproduce, if there is one. */
  readonly firstDifferingTick?: number | undefined;
  readonly differences: readonly { field: string; recorded: unknown; simulated: unknown }[];
  readonly unchecked: readonly string[];
}

export async function lastView(recording: Recording): Promise<WorldView> {
  let last: WorldView | undefined;
  for (const { world } of await recording.viewFrames(recording.chunkCount - 1)) last = world;
  if (!last) throw new RecordingError("damaged");
  return last;
}

async function* storedFrames(recording: Recording): AsyncGenerator<StoredFrame> {
  for (let chunk = 0; chunk < recording.chunkCount; chunk++) {
    const frames = await recording.storedFrames(chunk);
    // This throws unless the chunk's first frame is a whole view.
    recording.decode(frames).next();
    yield* frames;
  }
}

/** A field that an event has gained since it was recorded is no difference. */
const isSameEvent = (recorded: GameEvent | undefined, simulated: GameEvent | undefined): boolean =>
  recorded !== undefined &&
  simulated !== undefined &&
  Object.entries(recorded).every(([key, value]) => simulated[key as keyof GameEvent] === value);

function compareEvents(recorded: readonly GameEvent[], simulated: readonly GameEvent[]): Comparisons | undefined {
  for (let index = 0; index < Math.max(recorded.length, simulated.length); index++) {
    if (!isSameEvent(recorded[index], simulated[index])) return { event: [recorded[index], simulated[index]] };
  }
  return undefined;
}

const LONGEST_EXCERPT = 60;

/** Compares a stored view or delta with the simulation's JSON, and quotes both from just before their first difference. */
function compareViews(stored: unknown, simulated: string): Comparisons | undefined {
  const recorded = JSON.stringify(stored ?? null);
  if (recorded === simulated) return undefined;
  let at = 0;
  while (recorded[at] === simulated[at]) at++;
  const start = Math.max(0, at - LONGEST_EXCERPT / 2);
  const excerpt = (text: string): string => text.slice(start, start + LONGEST_EXCERPT);
  return { picture: [excerpt(recorded), excerpt(simulated)] };
}

/** Steps the simulation beside the stored frames, and stops at the first that differs. */
async function firstDifference(
  recording: Recording,
  resimulation: Resimulation,
  isExact: boolean,
): Promise<Comparisons | undefined> {
  const simulated = resimulation.frames(await recording.inputs());
  const baseDifference = isExact && compareViews(recording.base, JSON.stringify(resimulation.base));
  if (baseDifference) return baseDifference;
  const nextEvents = (): GameEvent[] | undefined => {
    try {
      return simulated.next().value;
    } catch (error) {
      if (isExact) throw new RecordingError("damaged", error);
      return undefined;
    }
  };
  const ended = (): Comparisons => ({ ticks: [recording.setup.lastTick, resimulation.simulation.view.tick] });
  for await (const [delta, storedEvents] of storedFrames(recording)) {
    const events = nextEvents();
    const difference = events ? compareEvents(storedEvents, events) : ended();
    if (difference) return difference;
    if (!isExact) continue;
    const viewDifference = compareViews(delta, resimulation.delta());
    if (viewDifference) return viewDifference;
  }
  return nextEvents() && ended();
}

/** A hostile view can be nested so deeply that serialising it overflows the stack. */
function refuseIfDeep(error: unknown): never {
  throw error instanceof RangeError ? new RecordingError("damaged", error) : error;
}

const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));

/** Simulates the run again, whichever version recorded it. Rejects with a `RecordingError`. */
export async function verify(recording: Recording): Promise<Verification> {
  const { setup, marks } = recording;
  const isExact = setup.simulation === SIMULATION_VERSION;
  const resimulation = resimulationOf(recording);
  const inPlay = await firstDifference(recording, resimulation, isExact).catch(refuseIfDeep);
  const exact = (): Comparisons => ({
    hash: [setup.hash, resimulation.simulation.hash()],
    marks: [marks, resimulation.marks.all],
  });
  const comparisons = inPlay
    ? [inPlay]
    : [resimulation.results(), isExact ? exact() : {}, ...compareLabels(recording, resimulation)];
  const differences = comparisons
    .flatMap((each) => Object.entries(each))
    .map(([field, [recorded, simulated]]) => ({ field, recorded: plain(recorded), simulated: plain(simulated) }))
    .filter(({ recorded, simulated }) => !isDeepStrictEqual(recorded, simulated))
    .filter(({ field }, index, all) => all.findIndex((other) => other.field === field) === index);
  const verified = differences.length === 0;
  return {
    verified,
    verdict: verified ? "verified" : inPlay && !isExact ? "unverifiable" : "differs",
    simulation: { recorded: setup.simulation, current: SIMULATION_VERSION },
    firstDifferingTick: inPlay && resimulation.simulation.view.tick,
    differences,
    unchecked: uncheckedLabels(recording),
  };
}
