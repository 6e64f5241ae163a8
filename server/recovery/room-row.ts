import type { Invite } from "../../shared/protocol/party.ts";
import type { SavedRun } from "../../shared/protocol/runs.ts";
import { secondsOf } from "../../shared/time/ticks.ts";
import type { Limits } from "../rooms/limits.ts";
import { Party } from "../rooms/party.ts";
import type { RoomController } from "../rooms/room-controller.ts";
import type { RunRecord } from "../rooms/run-metadata.ts";
import type { RoomState } from "../store/database.ts";
import type { RoomWrite } from "../store/room-writes.ts";

type Row = NonNullable<RoomWrite["row"]>;

/** A closed room's row stays for this long, so that its codes read as expired. */
const CLOSED_MS = 60 * 60_000;
/** The row of a room that was ever claimed stays longer, because it refuses the writes of the processes before. */
const FENCE_MS = 30 * 24 * 60 * 60_000;

/** The row of a room that is over. One that keeps its `runId` keeps its input log. */
export const finalRow = (
  { short, seat, watch }: Invite,
  epoch: number,
  state: "closed" | "interrupted" = "closed",
  runId: string | null = null,
): Row => ({
  ...{ short, seat, watch, state, runId, owner: null, holdMs: epoch === 0 ? CLOSED_MS : FENCE_MS },
  ...{ ticks: null, keepers: "[]", isShortOpen: 1, guest: null, isAway: 0, summary: null },
});

function savedRunOf(code: string, record: RunRecord): Omit<SavedRun, "isSaved"> {
  const { mode, difficulty, daily, rounds, progress, lastTick } = record;
  return {
    code,
    mode,
    difficulty,
    daily,
    variant: record.board.variant,
    options: record.board.options,
    rounds,
    progress,
    seconds: secondsOf(lastTick),
    savedAt: new Date().toISOString(),
  };
}

/** What the database must know about a room without reading its checkpoint. */
export function rowOf(
  { invite, controller }: { readonly invite: Invite; readonly controller: RoomController },
  record: RunRecord | undefined,
  { state, owner }: { readonly state: RoomState; readonly owner: Row["owner"] },
  limits: Limits,
): Row {
  const { run } = controller;
  const { kind, isPublic, isLobbyOpen } = controller.describe();
  const players = controller instanceof Party ? controller.seats.players : [];
  const isUnderWay = run !== undefined && !run.result;
  const soloPlayer = isUnderWay && kind === "solo" ? players[0] : undefined;
  const summary = soloPlayer?.guest && record ? JSON.stringify(savedRunOf(invite.seat, record)) : null;
  return {
    ...{ ...invite, state, owner, runId: run?.id ?? null, ticks: isUnderWay ? run.tick : null },
    holdMs: state === "saved" ? limits.saveWaitMs : soloPlayer ? limits.soloWaitMs : limits.idleMs,
    keepers: JSON.stringify(players.flatMap(({ tokenHash, guest }) => [tokenHash, guest]).filter(Boolean)),
    isShortOpen: Number(isPublic || (kind === "coop" && isLobbyOpen)),
    guest: (summary && soloPlayer?.guest) ?? null,
    isAway: Number(soloPlayer !== undefined && (owner === null || soloPlayer.presence === "dropped")),
    summary,
  };
}
