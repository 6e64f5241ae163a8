import type { GameEvent } from "../../shared/protocol/events.ts";
import type { Difficulty, RunMode } from "../../shared/protocol/names.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import type { BotSpec } from "../bots/spec.ts";
import type { CallLog } from "../sim/simulation.ts";
import { LiveRun, type Performer } from "./live-run.ts";
import type { Show } from "./show.ts";

/** How long the demo rests on the end of a run. */
const INTERVAL_MS = 4000;

export interface WatchedRun {
  readonly mode: RunMode;
  readonly difficulty: Difficulty;
  readonly rules: Rules;
  readonly seed: number;
  readonly bot: BotSpec;
  readonly party: number;
  readonly latencyMs: number;
}

export type BotPerformer = new (run: WatchedRun, onEvent: (event: GameEvent) => void, log: CallLog) => Performer;

export interface Billing {
  readonly isPublic: boolean;
  /** Plays seed after seed. */
  readonly isEndless: boolean;
  readonly unwatchedMs: number;
}

/** A `BotRun` in real time, so it ends on the same hash as one without a room. It starts with its first spectator. */
export class BotShow implements Show {
  run: LiveRun<Performer> | undefined;
  private runNumber = 0;
  private watchedMs: number;
  private playedMs = 0;

  constructor(
    private readonly BotRun: BotPerformer,
    private readonly setup: WatchedRun,
    private readonly billing: Billing,
    nowMs: number,
  ) {
    this.watchedMs = nowMs;
  }

  describe(): ReturnType<Show["describe"]> {
    const { mode, difficulty, party, bot } = this.setup;
    const seats = Array.from({ length: party }, (_, seat) => ({
      seat,
      name: "",
      bot: bot.persona,
      ready: true,
      away: false,
    }));
    const { runNumber, billing, run } = this;
    const status = run?.status ?? "lobby";
    return {
      kind: "bots",
      status,
      mode,
      difficulty,
      isPublic: billing.isPublic,
      isLobbyOpen: false,
      run: run && { mode, difficulty, unranked: "bot", fighters: run.result && seats },
      hostSeat: undefined,
      seats,
      runNumber,
    };
  }

  tend(nowMs: number, spectators: number): boolean {
    const { run, billing } = this;
    if (spectators === 0) return !(run && billing.isEndless) && nowMs - this.watchedMs < billing.unwatchedMs;
    this.watchedMs = nowMs;
    if (run?.status === "playing") this.playedMs = nowMs;
    else if (!run || (billing.isEndless && nowMs - this.playedMs > INTERVAL_MS)) this.start(nowMs);
    return true;
  }

  private start(nowMs: number): void {
    const setup = { ...this.setup, seed: this.setup.seed + this.runNumber++ };
    this.run = new LiveRun(
      setup.rules,
      (onEvent, log) => new this.BotRun(setup, onEvent, log),
      nowMs,
      this.billing.isPublic,
    );
  }
}
