import { setTimeout as sleep } from "node:timers/promises";
import { Random } from "../../shared/random.ts";
import { TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import type { Fault } from "../../tests/recovery/support/faults.ts";
import { Injector } from "../../tests/recovery/support/injector.ts";
import { rewindOf, type Outage } from "../../tests/recovery/support/observer.ts";
import { PlayedRoom } from "../../tests/recovery/support/played-room.ts";
import type { Scenario } from "../../tests/recovery/support/scenarios.ts";
import { Site, type Topology } from "../../tests/recovery/support/site.ts";
import { quantile } from "../net/server-process.ts";
import type { Figure } from "../section.ts";

const ROOMS = 10;
const TRIALS = 4;
/** Longer than a count-in, and spread over a whole number of the journal's periods. */
const PLAY_MS = [4000, 7000] as const;

/** Untuned, and much longer than the measurement. */
const SCENARIO: Scenario = {
  name: "Survival",
  mode: "survival",
  difficulty: "normal",
  players: ["expert", "expert"],
  then: "nothing",
};

interface Trial {
  /** From the signal until the last client had its room's state again. */
  readonly seconds: number;
  readonly outages: readonly Outage[];
}

async function runTrials(topology: Topology, fault: Fault): Promise<Trial[]> {
  const [site, random] = [new Site(), new Random(1, fault.signal)];
  const rooms: PlayedRoom[] = [];
  const observers = (): PlayedRoom["observers"] => rooms.flatMap((room) => room.observers);
  try {
    await site.open(topology);
    while (rooms.length < ROOMS) {
      const room = new PlayedRoom(`room ${rooms.length + 1}`, SCENARIO, site.url, random);
      rooms.push(room);
      await room.open();
      await room.play();
    }
    const injector = new Injector(site, observers, random);
    const trials: Trial[] = [];
    while (trials.length < TRIALS) {
      await sleep(random.between(...PLAY_MS));
      const struckMs = (await injector.inject(fault)).strikes[0]?.atMs ?? NaN;
      const outages = observers().flatMap((observer) => observer.outages.splice(0));
      const gone = observers().find(({ session }) => session.refusal);
      if (gone || outages.length === 0) throw new Error(`${gone?.describe() ?? "Nobody"} did not come back`);
      trials.push({ seconds: (Math.max(...outages.map(({ after }) => after.atMs)) - struckMs) / 1000, outages });
    }
    return trials;
  } finally {
    for (const room of rooms) room.leave();
    await site.close();
  }
}

function timesOf(name: string, trials: readonly Trial[], atMost?: number): Figure[] {
  const times = trials.map(({ seconds }) => seconds);
  return [
    { name: `${name}, median`, value: quantile(times, 0.5), unit: "s" },
    { name: `${name}, longest`, value: Math.max(...times), unit: "s", atMost },
  ];
}

export async function measure(): Promise<Figure[]> {
  const restarts = await runTrials("one process", { signal: "SIGKILL", absence: "briefly" });
  const kills = await runTrials("two processes", { signal: "SIGKILL", absence: "pastLease" });
  const freezes = await runTrials("two processes", { signal: "SIGSTOP", absence: "pastLease" });
  const rewinds = [...restarts, ...kills, ...freezes]
    .flatMap(({ outages }) => outages)
    .map((outage) => rewindOf(outage) / TICKS_PER_SECOND);
  return [
    ...timesOf("Every player back after a kill and a restart", restarts),
    ...timesOf("Takeover after a kill", kills, 10),
    ...timesOf("Takeover after a freeze", freezes, 10),
    { name: "Play taken back, median", value: quantile(rewinds, 0.5), unit: "s" },
    { name: "Play taken back, most", value: Math.max(...rewinds), unit: "s", atMost: 2 },
  ];
}
