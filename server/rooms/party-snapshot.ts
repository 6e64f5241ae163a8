import type { AttendanceSnapshot } from "./attendance.ts";
import type { PartySettings } from "./lobby-settings.ts";
import type { PartyRunSnapshot } from "./party-run.ts";
import type { SeatsSnapshot } from "./seats.ts";

/** A party as plain data. It holds no player's secret. */
export interface PartySnapshot extends AttendanceSnapshot {
  readonly kind: "party";
  readonly settings: PartySettings;
  readonly listsNextRun: boolean;
  readonly runNumber: number;
  readonly isLobbyOpen: boolean;
  readonly seats: SeatsSnapshot;
  readonly run: PartyRunSnapshot | undefined;
}
