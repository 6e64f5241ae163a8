import type { GameEvent } from "../../shared/protocol/events.ts";
import type { Difficulty } from "../../shared/protocol/names.ts";
import type { RunSetup } from "../game.ts";
import type { BotSpec } from "../bots/spec.ts";
import type { CallLog } from "../sim/simulation.ts";
import { LiveRun, type SimulationDriver } from "./live-run.ts";
import type { RoomController } from "./room-controller.ts";

/** How long the demo shows the end of a run before it starts the next. */
const INTERVAL_MS = 4000;

export interface WatchedRun extends Pick<RunSetup, "mode" | "level" | "tempo" | "rules" | "seed"> {
  readonly difficulty: Difficulty;

  readonly bot: BotSpec;
  readonly party: number;
  readonly latencyMs: number;
}

export type BotRunConstructor = new (
  run: WatchedRun,
  onEvent: (event: GameEvent) => void,
  log: CallLog,
) => SimulationDriver;

export interface BotRoomOptions {
  readonly isPublic: boolean;
  /** Whether each run is followed by another, on the next seed. */
  readonly isEndless: boolean;
  /** How long the room stays open with no spectator. */
  readonly unwatchedMs: number;
}

/** Plays a `BotRun` in real time, from when the first spectator joins. It ends on the same hash as it would with no room. */
export class BotRoomController implements RoomController {
  run: LiveRun<SimulationDriver> | undefined;
  private runNumber = 0;
  private watchedMs: number;
  private playedMs = 0;

  constructor(
    private readonly BotRun: BotRunConstructor,
    private readonly setup: WatchedRun,
    private readonly options: BotRoomOptions,
    nowMs: number,
  ) {
    this.watchedMs = nowMs;
  }

  describe(): ReturnType<RoomController["describe"]> {
    const { mode, difficulty, party, bot } = this.setup;
    const seats = Array.from({ length: party }, (_, seat) => ({
      seat,
      name: "",
      bot: bot.persona,
      ready: true,
      away: false,
    }));
    const { runNumber, options, run } = this;
    const status = run?.status ?? "lobby";
    return {
      kind: "bots",
      status,
      mode,
      difficulty,
      isPublic: options.isPublic,
      isLobbyOpen: false,
      run: run && { mode, difficulty, unranked: "bot", fighters: run.result && seats },
      hostSeat: undefined,
      seats,
      runNumber,
    };
  }

  update(nowMs: number, spectators: number): boolean {
    const { run, options } = this;
    if (spectators === 0) return !(run && options.isEndless) && nowMs - this.watchedMs < options.unwatchedMs;
    this.watchedMs = nowMs;
    if (run?.status === "playing") this.playedMs = nowMs;
    else if (!run || (options.isEndless && nowMs - this.playedMs > INTERVAL_MS)) this.start(nowMs);
    return true;
  }

  private start(nowMs: number): void {
    const setup = { ...this.setup, seed: this.setup.seed + this.runNumber++ };
    this.run = new LiveRun((onEvent, log) => new this.BotRun(setup, onEvent, log), nowMs, this.options.isPublic);
  }
}
