import type { Award } from "../../shared/campaign/progress.ts";
import { heroIdOfSeat, type Outcome } from "../../shared/protocol/names.ts";
import type { RunSpec } from "../../shared/protocol/run-spec.ts";
import {
  MAX_RUN_PLAYERS,
  type Ending,
  type RunPlayer,
  type RunSummary,
  type SaveView,
} from "../../shared/protocol/runs.ts";
import { scoreOf } from "../replay/score.ts";
import { boardLabelsOf } from "../replay/versions.ts";
import { PartyRun } from "./party-run.ts";
import { Party } from "./party.ts";
import type { RoomController } from "./room-controller.ts";

export interface FinishedPlayer extends RunPlayer {
  /** The hash of the guest's token. */
  readonly guest?: string | undefined;
  readonly award?: Award | undefined;
}

type Board = ReturnType<typeof boardLabelsOf>;

interface RunFacts extends Omit<RunSummary, keyof Board | "isRanked" | "seconds" | "players" | "outcome" | "endedAt"> {
  readonly players: readonly FinishedPlayer[];
  readonly lastTick: number;
}

/** A run so far, as a checkpoint holds it. Later versions store the run from this, so its fields must not change. */
export interface RunRecord extends RunFacts {
  /** The board is fixed at the start, so that new default rules cannot make a restored run a tuned one. */
  readonly board: Board;
  /** The id of the member behind each of `players`. */
  readonly memberIds: readonly number[];
  readonly outcome: Outcome | undefined;
  readonly isStored: boolean;
}

/** What a room hands to storage. It is cheap to make, because other threads compress it and bake its frames. */
export interface FinishedRun extends RunFacts, Pick<RunSummary, "outcome" | "endedAt"> {
  /** Both default to what this version gives. */
  readonly board?: Board;
  readonly simulation?: string;
  readonly setup: RunSpec;
  readonly inputs: Uint8Array;
  readonly hash: string;
}

/** Gathers what storage needs to know about one run besides its input log. */
export class RunMetadata {
  save: SaveView | undefined;
  private readonly opening: Pick<RunFacts, "mode" | "difficulty" | "daily">;
  private readonly board: Board;
  /** By member id, or by seat in a bots' room. */
  private readonly players = new Map<number, FinishedPlayer>();
  private revision: number | undefined;
  private tick: number;

  constructor(
    private readonly controller: RoomController,
    readonly run: NonNullable<RoomController["run"]>,
    restored?: RunRecord,
  ) {
    const { mode, difficulty, daily } = restored ?? controller.describe();
    this.opening = { mode, difficulty, daily };
    this.board = restored?.board ?? boardLabelsOf(run.log.setup, difficulty);
    this.tick = restored ? run.tick : 0;
    restored?.players.forEach((player, index) => this.players.set(restored.memberIds[index] ?? index, player));
    if (restored?.isStored) this.save = { runId: run.id, state: "saved" };
  }

  get record(): RunRecord {
    const { run, board } = this;
    const { view } = run.driver.simulation;
    const players = Array.from(this.players, ([memberId, player]) =>
      run instanceof PartyRun ? { ...player, award: run.awardOf(memberId, player.seat) } : player,
    );
    return {
      ...{ id: run.id, ...this.opening, board, isPublic: run.isPublic, hasBot: run.hasBot },
      ...{ players, memberIds: [...this.players.keys()], party: run.partySize.ranked },
      ...{ ...scoreOf(view), kills: run.kills, lastTick: run.tick, outcome: view.outcome },
      isStored: this.save?.state === "saved",
    };
  }

  note(): void {
    if (this.revision !== this.controller.revision) this.notePlayers();
    this.revision = this.controller.revision;
    this.tick = this.run.tick;
  }

  finish(outcome: Ending): FinishedRun {
    const { log, result, driver } = this.run;
    const hash = result?.hash ?? driver.simulation.hash();
    return { ...this.record, outcome, endedAt: new Date().toISOString(), setup: log.setup, inputs: log.bytes, hash };
  }

  private notePlayers(): void {
    const { controller, run, players } = this;
    for (const { seat, name, bot } of controller.describe().seats) {
      const hero = run.driver.simulation.view.heroes.find(({ id }) => id === heroIdOfSeat(seat));
      const member = controller instanceof Party ? controller.seats.at(seat) : undefined;
      const known = players.get(member?.id ?? seat);
      if (!hero || (!known && players.size >= MAX_RUN_PLAYERS)) continue;
      // A weapon that is found later does not change what the player is listed with.
      const loadout = { hero: hero.kind, weapon: known?.weapon ?? hero.weapon };
      const fromTick = known?.fromTick ?? this.tick;
      players.set(member?.id ?? seat, {
        seat,
        name,
        bot: bot ?? member?.playedBy,
        ...loadout,
        fromTick,
        guest: member?.guest,
      });
    }
  }
}
