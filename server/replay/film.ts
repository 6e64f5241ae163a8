import { setImmediate as breathe } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { msToTicks } from "../../shared/beat/time.ts";
import type { GameEvent } from "../../shared/protocol/events.ts";
import { isHeroId, type Mode } from "../../shared/protocol/names.ts";
import type { RunSummary } from "../../shared/protocol/runs.ts";
import { PATCH_TICKS } from "../../shared/protocol/wire/room-state.ts";
import { joinParts, splitParts, unpack, type Bytes } from "../../shared/replay/container.ts";
import { Follower } from "../../shared/replay/delta.ts";
import { CHUNK_TICKS, type Mark, type RecordedSetup } from "../../shared/replay/recording.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { repeatCalls } from "../sim/input-log.ts";
import { Simulation } from "../sim/simulation.ts";
import { isUnseen } from "./unseen.ts";

const MARKED: Readonly<Record<string, string>> = { phase: "flip", round: "round", room: "room", stage: "boss" };

function markOf(event: GameEvent): Mark[] {
  const isBossMet = event.type === "goal" && event.goal === "boss";
  const kind = event.type === "death" && isHeroId(event.id) ? "down" : isBossMet ? "boss" : MARKED[event.type];
  return kind && event.t > 0 ? [{ tick: msToTicks(event.t), kind }] : [];
}

const pack = (value: unknown): Uint8Array => gzipSync(JSON.stringify(value));

/** A recording with no pictures yet. Who played is left out until `withRun`, so that a name is stored in one place. */
export const unfilmed = (mode: Mode, setup: RecordedSetup, inputs: Uint8Array): Bytes =>
  joinParts([pack({ mode }), pack(setup), gzipSync(inputs)]);

export const withRun = (file: Bytes, run: RunSummary): Bytes => joinParts([pack(run), ...splitParts(file).slice(1)]);

const readJson = async <Value>(part: Bytes | undefined): Promise<Value> =>
  JSON.parse(new TextDecoder().decode(await unpack(part))) as Value;

export const setupOf = (file: Bytes): Promise<RecordedSetup> => readJson(splitParts(file)[1]);

/**
 * Simulates an `unfilmed` recording again, and adds what a spectator saw. It lets its thread do other work between
 * chunks. Resolves to undefined if this simulation does not play the run as it was played.
 */
export async function film(file: Bytes): Promise<Bytes | undefined> {
  const parts = splitParts(file);
  const { mode } = await readJson<{ mode: Mode }>(parts[0]);
  const { seed, heroIds, rules, lastTick, hash } = await setupOf(file);
  const inputs = await unpack(parts[2]);
  const events: GameEvent[] = [];
  const marks: Mark[] = [];
  const chunks: Uint8Array[] = [];
  const follower = new Follower(isUnseen);
  let frames: string[] = [];
  const closeChunk = (): void => {
    chunks.push(gzipSync(`[${frames.join()}]`));
    frames = [];
  };

  try {
    const onEvent = (event: GameEvent): number => events.push(event);
    const simulation = new Simulation({ mode, rules: rules as Rules, seed, heroIds, onEvent });
    const { view } = simulation;
    for (const ticks = repeatCalls(inputs, simulation); !ticks.next().done;) {
      if (view.tick % PATCH_TICKS !== 0 && view.tick !== lastTick) continue;
      if (view.tick % CHUNK_TICKS === 0 && view.tick > 0) {
        closeChunk();
        await breathe();
      }
      marks.push(...events.flatMap(markOf));
      const delta = frames.length === 0 ? follower.whole(view) : follower.changes(view);
      frames.push(JSON.stringify([delta, follower.copy(events.splice(0), "events")]));
    }
    if (simulation.hash() !== hash) return undefined;
  } catch {
    // The fault that ended its room, or rules of another version.
    return undefined;
  }
  closeChunk();
  return joinParts([...parts, pack(marks), ...chunks]);
}
