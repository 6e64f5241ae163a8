import { gzipSync } from "node:zlib";
import { ReplayCursor } from "../../client/replay/replay-cursor.ts";
import { OFFERED_MODES } from "../../content/catalog.ts";
import { specOfRecording } from "../../content/recordings.ts";
import { InputLog } from "../../server/sim/input-log.ts";
import { cursorSchema } from "../../server/store/cursor.ts";
import { openDatabase, type Database } from "../../server/store/database.ts";
import { readBoard } from "../../server/store/listings.ts";
import { runSaveOf } from "../../server/store/saves.ts";
import { TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import { IDLE_INPUT } from "../../shared/protocol/input.ts";
import { MAX_HEROES, type Mode } from "../../shared/protocol/names.ts";
import { asSent } from "../../shared/protocol/wire/input-batch.ts";
import { Recording } from "../../shared/replay/recording.ts";
import { quantile } from "../net/server-process.ts";
import type { Figure } from "../section.ts";
import { measureLongCalls } from "./long-calls.ts";
import { newRunId, playedRun, recordingOf } from "./played-run.ts";
import { inScratchDir } from "./scratch.ts";

const MINUTE_TICKS = 60 * TICKS_PER_SECOND;
const SEEDS = [1, 2, 3];
const PLACES = 60;
const BOARD = { mode: "level1", difficulty: "normal", party: 1, limit: 20 } as const;
/** A tuning under which nobody can win, so that the same fight lasts for any length of time. */
const STALEMATE = { hero: { hp: 1e9, attack: 0 } };

/** The size of a minute of recording, for the seed that gives the largest. */
async function kilobytesAMinute(mode: Mode, seeds: readonly number[]): Promise<number> {
  const sizes = [];
  for (const run of seeds.map((seed) => playedRun({ mode, seed })))
    sizes.push((await recordingOf(run)).length / 1000 / (run.lastTick / MINUTE_TICKS));
  return Math.max(...sizes);
}

/** The CPU time to store and bake one second of a four-hero run. */
async function bakingMsASecond(mode: Mode): Promise<number> {
  const run = playedRun({ mode, party: MAX_HEROES });
  const before = process.cpuUsage();
  await recordingOf(run);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / (run.lastTick / TICKS_PER_SECOND);
}

/** What a mouse that never stops adds to a minute's input log. Bots' runs have no mouse movement. */
function restlessMouseKilobytes(): number {
  const log = new InputLog();
  for (let tick = 0, angle = 0; tick < MINUTE_TICKS; tick++, angle += (Math.random() - 0.5) / 4)
    log.apply(1, 0, asSent({ ...IDLE_INPUT, aimX: Math.cos(angle), aimY: Math.sin(angle) }, tick));
  return gzipSync(log.bytes).length / 1000;
}

/**
 * Each job's time at each of `PLACES` positions, as the median of five tries. The jobs take turns, so that load on the
 * machine affects them equally.
 */
async function timesMs(jobs: readonly ((place: number) => Promise<unknown>)[]): Promise<number[][]> {
  const times = jobs.map(() => Array.from({ length: PLACES }, (): number[] => []));
  for (let turn = 0; turn < 5 * PLACES; turn++) {
    for (const [index, job] of jobs.entries()) {
      const startMs = performance.now();
      await job(turn % PLACES);
      times[index]?.[turn % PLACES]?.push(performance.now() - startMs);
    }
  }
  return times.map((places) => places.map((tries) => quantile(tries, 0.5)));
}

async function seekIn(ticks: number): Promise<(place: number) => Promise<unknown>> {
  const recording = await Recording.open(await recordingOf(playedRun({ tunings: [STALEMATE], ticks })));
  const { rules } = specOfRecording(recording.setup.spec, recording.run.difficulty);
  return async (place) => {
    const tick = Math.floor(((place + 0.5) / PLACES) * 0.997 * recording.setup.lastTick);
    return (await ReplayCursor.from(recording, tick)).show(tick, rules);
  };
}

/** Fills one board with runs, and returns a function that reads a page at a position from its top to its bottom. */
async function boardOf(db: Database, runs: number): Promise<(place: number) => Promise<unknown>> {
  const { row, players } = await runSaveOf({ ...playedRun({ ticks: 1 }), outcome: "won" });
  await db.transaction().execute(async (transaction) => {
    for (let done = 0; done < runs; done += 500) {
      const ids = Array.from({ length: 500 }, newRunId);
      const rows = ids.map((id) => ({ ...row, id, score: 3000 + Math.floor(Math.random() * 9000) }));
      await transaction.insertInto("runs").values(rows).execute();
      await transaction
        .insertInto("players")
        .values(ids.flatMap((runId) => players.map((player) => ({ ...player, runId }))))
        .execute();
    }
  });
  const start = cursorSchema.parse((await readBoard(db, BOARD)).next);
  return (place) =>
    readBoard(db, { ...BOARD, after: place ? { ...start, score: 3000 + (place * 8900) / PLACES } : undefined });
}

function pageTimesMs(): Promise<number[][]> {
  return inScratchDir(async (dir) => {
    const [small, large] = [
      await openDatabase({ dataDir: `${dir}/small` }),
      await openDatabase({ dataDir: `${dir}/large` }),
    ];
    const times = await timesMs([await boardOf(small, 10_000), await boardOf(large, 100_000)]);
    await Promise.all([small.destroy(), large.destroy()]);
    return times;
  });
}

function compared(what: string, less: string, more: string, times: number[][]): Figure[] {
  const [small = NaN, large = NaN] = times.map((places) => Math.max(...places));
  return [
    { name: `Slowest ${what}, ${less}`, value: small, unit: "ms" },
    { name: `Slowest ${what}, ${more}`, value: large, unit: "ms" },
    { name: `Slowest ${what}, ${more} to ${less}`, value: large / small, unit: "×", atMost: 3 },
  ];
}

export async function measure(): Promise<Figure[]> {
  const level1 = await kilobytesAMinute("level1", SEEDS);
  const unit = "kB/min";
  const figures: Figure[] = [
    { name: "Recording, solo level1", value: level1, unit, atMost: 100 },
    {
      name: "Recording, solo level1 with a restless mouse",
      value: level1 + restlessMouseKilobytes(),
      unit,
      atMost: 100,
    },
  ];
  for (const mode of OFFERED_MODES.filter((mode) => mode !== "level1"))
    figures.push({ name: `Recording, solo ${mode}`, value: await kilobytesAMinute(mode, [1]), unit });
  for (const mode of OFFERED_MODES)
    figures.push({
      name: `CPU to store a second of four-hero ${mode}`,
      value: await bakingMsASecond(mode),
      unit: "ms",
    });
  const seeks = await timesMs([await seekIn(1.5 * MINUTE_TICKS), await seekIn(15 * MINUTE_TICKS)]);
  return [
    ...figures,
    ...compared("seek", "90 s run", "15 min run", seeks),
    ...compared("leaderboard page", "10,000 runs", "100,000 runs", await pageTimesMs()),
    ...(await measureLongCalls()),
  ];
}
