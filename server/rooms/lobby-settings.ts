import type { Difficulty, Mode } from "../../shared/protocol/names.ts";
import type { PartyCommand } from "../../shared/protocol/party.ts";
import { dayFor } from "./daily.ts";

export interface PartySettings {
  readonly kind: "solo" | "coop";
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly isPublic: boolean;
  readonly daily?: string | undefined;
}

/** The settings that a host has chosen for the next run, and whether the room is public now. */
export class LobbySettings {
  /** Whether a solo player's next run is listed. */
  private listsNextRun: boolean;

  constructor(public next: PartySettings) {
    this.listsNextRun = next.isPublic;
  }

  /** Returns whether the change is one that the players must agree to again. */
  change(change: Extract<PartyCommand, { type: "configure" }>, isLobbyOpen: boolean): boolean {
    const before = this.next;
    const { mode = before.mode, difficulty = before.difficulty } = change;
    this.listsNextRun = change.isPublic ?? this.listsNextRun;
    const isPublic = mode !== "tutorial" && (change.isPublic ?? before.isPublic) && (before.isPublic || isLobbyOpen);
    const daily = dayFor(mode, change.daily ?? before.daily !== undefined);
    this.next = { kind: before.kind, mode, difficulty, isPublic, daily };
    const isSameRun = mode === before.mode && difficulty === before.difficulty && daily === before.daily;
    return !isSameRun || (isPublic && !before.isPublic);
  }

  /** The settings of a run that starts now. `isAgreed` is whether every player knows that the room is public. */
  settle(isAgreed: boolean): PartySettings {
    const { kind, mode, daily } = this.next;
    const isPublic = kind === "solo" ? this.listsNextRun && mode !== "tutorial" : this.next.isPublic && isAgreed;
    return (this.next = { ...this.next, daily: dayFor(mode, daily !== undefined), isPublic });
  }
}
