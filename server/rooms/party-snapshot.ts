import type { PartySettings } from "./lobby-settings.ts";
import type { PartyRunSnapshot } from "./party-run.ts";
import type { SeatsSnapshot } from "./seats.ts";
import type { SoloPause } from "./solo-pause.ts";

/** A party as plain data. It holds no player's secret. */
export interface PartySnapshot {
  readonly kind: "party";
  readonly settings: PartySettings;
  readonly listsNextRun: boolean;
  readonly runNumber: number;
  readonly isLobbyOpen: boolean;
  readonly seats: SeatsSnapshot;
  /** The ids of the members for whom the room waits once it is restored. */
  readonly awaited: readonly number[];
  readonly soloWaitsFor: SoloPause["waitsFor"];
  readonly run: PartyRunSnapshot | undefined;
}
