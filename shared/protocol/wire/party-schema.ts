import type { PartyState, RunInfo, SeatView } from "../party.ts";
import type { SaveView } from "../runs.ts";
import { boolean, json, mapOf, node, number, optional, string } from "./schema-binding.ts";

const seat = node<SeatView>("Seat", {
  seat: number(),
  name: string(),
  bot: string(),
  ready: boolean(),
  away: boolean(),
  isNew: boolean(),
  hero: string(),
  weapon: string(),
});

const run = node<RunInfo>("Run", {
  mode: string(),
  difficulty: string(),
  daily: string(),
  unranked: string(),
  fighters: json(),
  start: json(),
  challengeCounts: json(),
  options: json(),
});

/** The party's `status` and `mode` are at the root of the state. */
export type PartyFields = Omit<PartyState, "status" | "mode">;

/** Spectators get this too, so it must never hold a room code, a seat token or a guest token. */
export const partyNode = node<PartyFields>("Party", {
  kind: string(),
  difficulty: string(),
  isPublic: boolean(),
  isLobbyOpen: boolean(),
  run: optional(run),
  hostSeat: number(),
  seats: mapOf(seat, (view) => view.seat),
  spectators: number(),
  runNumber: number(),
  loopbackOnly: boolean(),
  publicUrl: string(),
  daily: string(),
  save: optional(node<SaveView>("Save", { runId: string(), state: string() })),
  start: json(),
  options: json(),
  opened: json(),
});
