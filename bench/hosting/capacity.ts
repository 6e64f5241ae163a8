import { setTimeout as sleep } from "node:timers/promises";
import { TICK_MS } from "../../shared/time/ticks.ts";
import { THIS_BUILD, type Build } from "../release/builds.ts";
import type { Figure } from "../section.ts";
import type { CapacityHostKind } from "./host.ts";
import { LoadGenerator } from "./load-generator.ts";

const FIRST_ROOMS = 60;
const MOST_ROOMS = 1000;
const GROWTH = 1.1;
/** The JavaScript engine is still optimising the simulation's hot code before this time has passed. */
const WARM_UP_MS = 15_000;
/** New rooms have finished their count-in after this time. */
const SETTLE_MS = 2500;
const WINDOW_MS = 3000;
/** One slow window may be caused by other load on the machine, so each room count gets this many. */
const TRIES = 2;
const LONGEST_MS = 330_000;

interface Capacity {
  readonly rooms: number;
  readonly cpuMs: number;
  readonly loadLagMs: number;
}

/** Adds rooms until the p99 lateness reaches a tick, or a limit is reached. Returns the last count that kept up. */
export async function findCapacity(build: Build, kind: CapacityHostKind): Promise<Capacity> {
  const host = await build.startHost(kind);
  const load = new LoadGenerator(build, host, kind);
  const deadlineMs = performance.now() + LONGEST_MS;

  async function tryWindows(rooms: number): Promise<Capacity | undefined> {
    for (let tries = 0; tries < TRIES; tries++) {
      load.worstLagMs = 0;
      const [cpuMs, startMs] = [await host.ask({ ask: "cpuMs" }), performance.now()];
      const latenessMs = await host.ask({ ask: "latenessMs", ms: WINDOW_MS });
      const share = ((await host.ask({ ask: "cpuMs" })) - cpuMs) / (performance.now() - startMs);
      console.error(`  ${rooms} ${kind} rooms: p99 ${latenessMs.toFixed(1)} ms, ${Math.round(100 * share)}% of a core`);
      if (latenessMs < TICK_MS) return { rooms, cpuMs: (1000 * share) / rooms, loadLagMs: load.worstLagMs };
    }
    return undefined;
  }

  let held: Capacity = { rooms: 0, cpuMs: NaN, loadLagMs: NaN };
  for (
    let rooms = FIRST_ROOMS;
    rooms <= MOST_ROOMS && performance.now() < deadlineMs;
    rooms = Math.ceil(rooms * GROWTH)
  ) {
    await load.growTo(rooms);
    await sleep(rooms === FIRST_ROOMS ? WARM_UP_MS : SETTLE_MS);
    const step = await tryWindows(rooms);
    if (!step) break;
    held = step;
  }
  load.stop();
  host.stop();
  return held;
}

export async function measure(): Promise<Figure[]> {
  const [empty, game] = [await findCapacity(THIS_BUILD, "empty"), await findCapacity(THIS_BUILD, "game")];
  return [
    {
      name: "Empty rooms held with p99 lateness under a tick",
      value: empty.rooms,
      unit: "rooms",
      atLeast: FIRST_ROOMS,
    },
    { name: "Four-hero Level 1 rooms held", value: game.rooms, unit: "rooms" },
    { name: "Level 1 rooms to empty rooms", value: game.rooms / empty.rooms, unit: "×", atLeast: 0.667 },
    { name: "Server CPU for each empty room, at that count", value: empty.cpuMs, unit: "ms/s" },
    { name: "Server CPU for each Level 1 room, at that count", value: game.cpuMs, unit: "ms/s" },
    { name: "The load's own worst lag, at either count", value: Math.max(empty.loadLagMs, game.loadLagMs), unit: "ms" },
  ];
}
