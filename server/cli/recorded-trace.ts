import type { GameEvent } from "../../shared/protocol/events.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { orDamaged, RecordingError } from "../../shared/replay/error.ts";
import { FRAME_TICKS, type Recording, type ViewFrame } from "../../shared/replay/recording.ts";
import { TempoMap } from "../../shared/time/tempo-map.ts";
import { msToTicks, tickToMs } from "../../shared/time/ticks.ts";
import { playAgain } from "../replay/play-again.ts";
import { SIMULATION_VERSION } from "../replay/versions.ts";
import { Trace } from "./trace.ts";

const traceFor = ({ setup }: Recording): Trace => new Trace(new TempoMap(setup.spec.tempo));

/** What `sim --events` prints. It is undefined unless this version made the recording, and its inputs give its result. */
export async function exactTraceOf(recording: Recording): Promise<string | undefined> {
  if (recording.setup.simulation !== SIMULATION_VERSION) return undefined;
  const trace = traceFor(recording);
  const isSameRun = playAgain(recording, await recording.inputs(), {
    onEvent: (event) => trace.addEvent(event),
    onTick: ({ view }) => trace.addTick(view),
  });
  return isSameRun ? trace.finish() : undefined;
}

/** An event's times are those of ticks, so the digits that a frame rounds away can be put back. */
function withExactTimes(event: GameEvent): GameEvent {
  const exact = (ms: number): number => tickToMs(msToTicks(ms));
  return { ...event, t: exact(event.t), ...(event.type === "anchor" && { due: exact(event.due) }) };
}

/** A frame holds the events of up to three ticks, and the actors of the last. */
function addFrame(trace: Trace, firstTick: number, { world, events }: ViewFrame): void {
  if (world.tick < firstTick || world.tick >= firstTick + FRAME_TICKS) throw new RecordingError("damaged");
  const waiting = events.map(withExactTimes).reverse();
  for (let tick = firstTick; tick <= world.tick; tick++) {
    const isDue = ({ t }: GameEvent): boolean => tick === world.tick || t <= tickToMs(tick);
    for (let event = waiting.at(-1); event && isDue(event); event = waiting.at(-1)) {
      trace.addEvent(event);
      waiting.pop();
    }
    trace.addTick({ ...world, tick });
  }
}

/** The trace as the frames store it, a chunk at a time. It needs none of this version's rules or content. */
export async function* storedTraceOf(recording: Recording): AsyncGenerator<string> {
  const trace = traceFor(recording);
  let last: WorldView | undefined;
  for (let chunk = 0; chunk < recording.chunkCount; chunk++) {
    for (const frame of await recording.viewFrames(chunk)) {
      orDamaged(() => addFrame(trace, last ? last.tick + 1 : 0, frame));
      last = frame.world;
    }
    yield trace.take();
  }
  yield trace.finish();
}
