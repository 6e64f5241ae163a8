import { isDeepStrictEqual } from "node:util";
import { modeOf } from "../../content/catalog.ts";
import { usableOptions } from "../../content/mode-options.ts";
import { startFault, type RunStart } from "../../shared/campaign/run-start.ts";
import type { Level } from "../../shared/levels/level.ts";
import type { Tempo } from "../../shared/time/tempo-map.ts";
import type { Difficulty, Mode } from "../../shared/protocol/names.ts";
import type { PartyCommand } from "../../shared/protocol/party.ts";
import type { ModeOptions } from "../../shared/protocol/runs.ts";
import { dayFor } from "./daily.ts";

export interface PartySettings {
  readonly kind: "solo" | "coop";
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly isPublic: boolean;
  readonly daily?: string | undefined;
  /** A client's own level, whose id is `mode`. It is played until the host picks another mode. */
  readonly level?: Level | undefined;
  /** A client's choice of tempo, which holds for every run in the room. */
  readonly tempo?: Tempo | undefined;
  readonly start?: RunStart | undefined;
  readonly options?: ModeOptions | undefined;
}

/** A practice run, such as the tutorial, is neither listed nor stored. */
export const isPractice = ({ mode, level }: Pick<PartySettings, "mode" | "level">): boolean =>
  level ? level.practice === true : modeOf(mode).isPractice;

/** The settings that a host has chosen for the next run, and whether the room is public now. */
export class LobbySettings {
  /** Whether a solo player's next run is listed. */
  listsNextRun: boolean;

  constructor(public next: PartySettings) {
    this.listsNextRun = next.isPublic;
  }

  /** Returns whether the change is one that the players must agree to again. */
  change(change: Extract<PartyCommand, { type: "configure" }>, isLobbyOpen: boolean): boolean {
    const before = this.next;
    const { mode = before.mode, difficulty = before.difficulty } = change;
    this.listsNextRun = change.isPublic ?? this.listsNextRun;
    const level = mode === before.mode ? before.level : undefined;
    const isPublic =
      !isPractice({ mode, level }) && (change.isPublic ?? before.isPublic) && (before.isPublic || isLobbyOpen);
    const daily = dayFor(mode, change.daily ?? before.daily !== undefined);
    const { start: asked = mode === before.mode ? before.start : null } = change;
    const start = asked && !startFault(modeOf(level ?? mode), asked, before.tempo) ? asked : undefined;
    const options = usableOptions(mode, change.options ?? before.options);
    this.next = { ...before, mode, difficulty, isPublic, daily, level, start, options };
    const isSameRun = mode === before.mode && difficulty === before.difficulty && daily === before.daily;
    const isSameStart = start?.goal === before.start?.goal && start?.practiceTempo === before.start?.practiceTempo;
    return !isSameRun || !isSameStart || !isDeepStrictEqual(options, before.options) || (isPublic && !before.isPublic);
  }

  /** The settings of a run that starts now. `isAgreed` is whether every player knows that the room is public. */
  settle(isAgreed: boolean): PartySettings {
    const { kind, mode, daily } = this.next;
    const isPublic = kind === "solo" ? this.listsNextRun && !isPractice(this.next) : this.next.isPublic && isAgreed;
    const settled = { ...this.next, daily: dayFor(mode, daily !== undefined), isPublic };
    // Practice repeats, but going on from a checkpoint is chosen afresh after each loss.
    this.next = settled.start?.practiceTempo === undefined ? { ...settled, start: undefined } : settled;
    return settled;
  }
}
