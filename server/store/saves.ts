import type { JobView } from "../../shared/protocol/lab-jobs.ts";
import { CATALOG } from "../../content/catalog.ts";
import { isRanked, ranksByRounds } from "../../content/ranking.ts";
import type { Loadout } from "../../shared/content/catalog.ts";
import type { RunSummary } from "../../shared/protocol/runs.ts";
import { secondsOf } from "../../shared/time/ticks.ts";
import type { Bytes } from "../../shared/replay/container.ts";
import type { JobOutput } from "../balance/jobs/job-worker.ts";
import type { PackedRows } from "../balance/rows/packed-rows.ts";
import { unbaked } from "../replay/bake.ts";
import { labelsOf } from "../replay/labels.ts";
import { boardLabelsOf, SIMULATION_VERSION } from "../replay/versions.ts";
import type { FinishedRun } from "../rooms/run-metadata.ts";
import type { Tables } from "./database.ts";
import { progressRowOf } from "./progress.ts";
import type { RoomWrite } from "./room-writes.ts";

/** More than any run's kills, so that one more round beats them all. */
const SCORE_PER_ROUND = 1e9;

export interface RunSave {
  readonly kind: "run";
  readonly id: string;
  readonly row: Tables["runs"];
  readonly players: readonly Tables["players"][];
  /** A save that an earlier version spooled has none, and its players are not yet counted. */
  readonly progress?: readonly Tables["progress"][];
  /** The recording without its view frames, in base64. */
  readonly recording: string;
  /** The state of the run's room, which is committed with it so that no restore can bring the run back to life. */
  readonly room?: RoomWrite | undefined;
}

/** A room's last write, which hands it over or closes it. */
export interface RoomSave {
  readonly kind: "room";
  readonly id: string;
  readonly room: RoomWrite;
}

export interface ReportSave {
  readonly kind: "report";
  readonly id: string;
  readonly view: JobView;
  readonly output: JobOutput;
  readonly rows?: PackedRows | undefined;
}

/**
 * One write to the database, as JSON with no player's token in it. It is spooled to disk in this form, so every later version
 * must be able to read it.
 */
export type Save = RunSave | RoomSave | ReportSave;

/** `fenced` means that another process has claimed the save's room, so nothing was written. */
export type SaveResult = "saved" | "fenced";

export function summaryOf(run: FinishedRun): RunSummary {
  const marked = { ...run, ...(run.board ?? boardLabelsOf(run.setup, run.difficulty)) };
  return { ...marked, players: [...run.players], seconds: secondsOf(run.lastTick), isRanked: isRanked(marked) };
}

/** A run's recording as it is first stored: its setup and its inputs, with no frames. */
export function unbakedRecordingOf(run: FinishedRun, summary: RunSummary): Promise<Bytes> {
  const { simulation = SIMULATION_VERSION, setup: spec, lastTick, hash, inputs } = run;
  return unbaked({ simulation, spec, lastTick, hash, labels: labelsOf(summary) }, inputs);
}

/** The hero or the weapon that every player had, or else nothing. */
function sharedBy(players: FinishedRun["players"], part: keyof Loadout): string {
  const [first = "", ...others] = players.map((player) => player[part] ?? CATALOG.defaultLoadout[part]);
  return others.every((other) => other === first) ? first : "";
}

export async function runSaveOf(run: FinishedRun, room?: RoomWrite): Promise<RunSave> {
  const summary = summaryOf(run);
  const { id, endedAt, mode, difficulty, party, rulesVersion, outcome, seconds, rounds, kills } = summary;
  return {
    kind: "run",
    id,
    room,
    row: {
      ...{ id, endedAt, mode, difficulty, party, rulesVersion, outcome, seconds, rounds, kills },
      daily: run.daily ?? "",
      variant: summary.variant ? JSON.stringify(summary.variant) : null,
      options: summary.options ? JSON.stringify(summary.options) : null,
      sharedHero: sharedBy(run.players, "hero"),
      sharedWeapon: sharedBy(run.players, "weapon"),
      reached: run.progress?.reached ?? null,
      routeLength: run.progress?.of ?? null,
      score: ranksByRounds(mode) ? -(rounds * SCORE_PER_ROUND + kills) : run.lastTick,
      isPublic: Number(summary.isPublic),
      hasBot: Number(summary.hasBot),
      isTuned: Number(summary.isTuned),
      isRanked: Number(summary.isRanked),
    },
    players: run.players.map(({ seat, name, bot, fromTick, guest, hero, weapon }, place) => ({
      ...{ runId: id, place, seat, name, fromTick },
      bot: bot ?? null,
      guest: guest ?? null,
      isWithdrawn: 0,
      isCounted: 1,
      hero: hero ?? null,
      weapon: weapon ?? null,
    })),
    progress: run.players.flatMap(({ guest, award }) => (guest && award ? progressRowOf(guest, run, award) : [])),
    recording: Buffer.from(await unbakedRecordingOf(run, summary)).toString("base64"),
  };
}
