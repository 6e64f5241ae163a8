import { randomBytes } from "node:crypto";
import { TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import { isKill, type GameEvent } from "../../shared/protocol/events.ts";
import { heroIdOfSeat } from "../../shared/protocol/names.ts";
import type { PartyState } from "../../shared/protocol/party.ts";
import {
  MAX_RUN_PLAYERS,
  type Ending,
  type RunPlayer,
  type RunSummary,
  type SaveView,
} from "../../shared/protocol/runs.ts";
import { scoreOf } from "../replay/score.ts";
import type { InputLog } from "../sim/input-log.ts";
import { isPractice } from "./lobby-settings.ts";
import { Party } from "./party.ts";
import type { RoomController } from "./room-controller.ts";

/** A run that is abandoned sooner than this is a false start, and is not stored. */
const LEAST_ABANDONED_TICKS = 10 * TICKS_PER_SECOND;

export interface FinishedPlayer extends RunPlayer {
  readonly guestToken?: string | undefined;
}

/** What a room hands to storage. It is cheap to make, because other threads compress it and bake its frames. */
export interface FinishedRun extends Omit<RunSummary, "rulesVersion" | "isTuned" | "isRanked" | "seconds" | "players"> {
  readonly players: readonly FinishedPlayer[];

  readonly setup: InputLog["setup"];
  readonly inputs: Uint8Array;
  readonly lastTick: number;
  readonly hash: string;
}

export type SaveRun = (run: FinishedRun, onState: (state: SaveView["state"]) => void) => void;

/** Gathers what storage needs to know about one run besides its input log: its players and its kills. */
class RunMetadata {
  save: SaveView | undefined;
  private readonly players = new Map<unknown, FinishedPlayer>();
  private party: PartyState | undefined;
  private kills = 0;
  private tick = 0;

  constructor(
    readonly run: NonNullable<RoomController["run"]>,
    private readonly opening: PartyState,
  ) {}

  note(controller: RoomController, party: PartyState, events: readonly GameEvent[]): void {
    const { tick, heroes } = this.run.driver.simulation.view;
    for (const event of events) if (isKill(event)) this.kills++;
    for (const { seat, name, bot: owner } of party === this.party ? [] : party.seats) {
      const hero = heroes.find(({ id }) => id === heroIdOfSeat(seat));
      if (!hero) continue;
      const member = controller instanceof Party ? controller.seats.at(seat) : undefined;
      const bot = owner ?? member?.playedBy;
      const known = this.players.get(member ?? seat);
      const player = {
        seat,
        name,
        bot,
        hero: hero.kind,
        weapon: hero.weapon,
        fromTick: known?.fromTick ?? this.tick,
        guestToken: member?.guestToken,
      };
      if (known || this.players.size < MAX_RUN_PLAYERS) this.players.set(member ?? seat, player);
    }
    this.party = party;
    this.tick = tick;
  }

  finish(outcome: Ending): FinishedRun {
    const { run, opening, kills } = this;
    const { simulation } = run.driver;
    return {
      id: randomBytes(16).toString("base64url"),
      endedAt: new Date().toISOString(),
      mode: opening.mode,
      difficulty: opening.difficulty,
      daily: opening.daily,
      isPublic: run.isPublic,
      party: run.partySize.ranked,
      hasBot: run.hasBot,

      players: [...this.players.values()],
      outcome,
      ...scoreOf(simulation.view),
      kills,
      setup: run.log.setup,
      inputs: run.log.bytes,
      lastTick: run.tick,
      hash: run.result?.hash ?? simulation.hash(),
    };
  }
}

/** Watches what a room publishes, and hands each of its runs to storage exactly once. */
export class RunRecorder {
  private metadata: RunMetadata | undefined;

  constructor(
    private readonly controller: RoomController,
    private readonly keep: SaveRun,
    private readonly onChange: () => void,
  ) {}

  /** How far the saving of the room's current run has got. It is undefined until that run has ended. */
  get save(): SaveView | undefined {
    return this.metadata?.run === this.controller.run ? this.metadata?.save : undefined;
  }

  note(party: PartyState, events: readonly GameEvent[]): void {
    const { run } = this.controller;
    if (run !== this.metadata?.run) {
      this.end("abandoned");
      const { kind, isPublic } = party;
      const isKept = run && !isPractice(run.driver.simulation.spec) && (kind !== "bots" || isPublic);
      this.metadata = isKept ? new RunMetadata(run, party) : undefined;
    }
    if (this.metadata?.save) return;
    this.metadata?.note(this.controller, party, events);
    const outcome = run?.driver.simulation.view.outcome;
    if (outcome) this.end(outcome);
  }

  /** Hands the current run to storage, unless that has been done. */
  end(ending: Ending): void {
    const { metadata } = this;
    if (!metadata || metadata.save) return;
    const outcome = metadata.run.driver.simulation.view.outcome ?? ending;
    if (outcome === "abandoned" && metadata.run.tick < LEAST_ABANDONED_TICKS) return;
    const finished = metadata.finish(outcome);
    const report = (state: SaveView["state"]): void => {
      if (metadata.save?.state === state) return;
      metadata.save = { runId: finished.id, state };
      this.onChange();
    };
    report("saving");
    this.keep(finished, report);
  }
}
